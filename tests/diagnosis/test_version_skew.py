"""A failure goes to review if other versions can explain it, and an ordinary failure does not."""

import json
import shutil
import sys

import nbformat
import numpy as np
import pytest
from msgspec.structs import replace

import grader
from grader.assignment.course import load_for_grading
from grader.assignment.versions import parse_release
from grader.diagnosis.version_changes import LATEST_KNOWN_RELEASES
from tests.kernel import start_kernel
from tests.support import (
    CORRECT,
    ROOT,
    make_grader,
    make_upload,
    replace_function_body,
    replace_once,
)

NAME = "one_vs_all"
RETURN = "return 1 / (1 + np.exp(-z))"
WRONG = replace_function_body("sigmoid", "return 1 / (1 + np.exp(z))")
needs_numpy_2_4 = pytest.mark.skipif(parse_release(np.__version__) < (2, 4), reason="needs 2.4")


def list_review_notes(result):
    return [note.message for note in result.notes if note.for_staff]


def with_statement(statement):
    return replace_function_body("sigmoid", f"{statement}\n{RETURN}")


@needs_numpy_2_4
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (with_statement("np.float_(1)"), "np.float_"),
        (with_statement("np.float(1)"), "uses float,"),
        (with_statement("np.trapz([1, 2])"), "trapz"),
        (with_statement("np.ones(2).ptp()"), "ptp"),
        (with_statement("np.reshape(1, newshape=1)"), "newshape"),
        (with_statement("np.sum(x for x in [1])"), "generator"),
        (with_statement("np.array([1], copy=False)"), "copy=False"),
        (with_statement("np.uint8(1) + 300"), "too large"),
        (with_statement("v = np.ones((3, 1)); float(v.T @ v / 2)"), "one element"),
        (with_statement("float(\n    np.ones(1)\n)"), "one element"),
        (with_statement("h = np.ones(3); h[0] = np.ones((1, 1))  # cost"), "one element"),
        (with_statement("print('é %d %f' % (1, np.ones(1)))"), "one element"),
        ("from scipy.integrate import simps\n" + with_statement("simps([1, 2])"), "simps"),
        ("from numpy import product\n" + with_statement("product([1, 2])"), "product"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_library_change_is_named(grade, source, expected):
    [message] = list_review_notes(grade(source, part_name="sigmoid"))
    assert expected in message
    assert f"NumPy {np.__version__}" in message or "SciPy" in message


@pytest.mark.parametrize(
    ("statement", "release"),
    [
        ('print(f"classes {dict(k=1)["k"]}")', (3, 12)),
        ("print(1,\n      f'{', '.join([])}',\n      2)", (3, 12)),
        ("""print(f"{'\\n'.join([])}")""", (3, 12)),
        ('print(f"{1 +\n    2}")', (3, 12)),
        ("type Vector = list[float]", (3, 12)),
        ("def identity[T](x: T): return x", (3, 12)),
        ("try: pass\nexcept KeyError, ValueError: pass", (3, 14)),
    ],
)
def test_newer_syntax_passes_or_is_named(grade, statement, release):
    result = grade(with_statement(statement), part_name="sigmoid")
    assert result.passed == (sys.version_info >= release)
    expected = [] if result.passed else [True]
    assert [
        "needs Python {}.{}".format(*release) in m for m in list_review_notes(result)
    ] == expected


@pytest.mark.parametrize(
    "body",
    [
        "return 1 / (1 + np.exp(z))",
        "return 1 / (1 + np.expp(-z))",
        "return np.sigmoid(z)",
        "import math\nreturn 1 / (1 + math.exp(-z))",
        "return float(np.ones(3))",
        "h = np.ones(3)\nh[0] = (1, np.ones(1))",
        "return 1 / (1 + np.exp(-z)",
        'print(f"{z")',
        'print(f"{z}", "a", f"{z}"\nreturn z',
        "raise NotImplementedError",
    ],
)
def test_an_ordinary_failure_needs_no_review_on_another_numpy(
    assignment, worker_pool, body, monkeypatch
):
    for name in LATEST_KNOWN_RELEASES:  # whichever releases are installed
        monkeypatch.setitem(LATEST_KNOWN_RELEASES, name, (99, 0))
    versions = {"Python": "3.13", "numpy": "2.1.0", "scipy": "1.12.0"}
    exercise = replace(assignment.exercise, versions=versions)
    grade = make_grader(replace(assignment, exercise=exercise), worker_pool)
    result = grade(replace_function_body("sigmoid", body), part_name="sigmoid")
    assert not result.passed
    assert list_review_notes(result) == []


def test_a_missing_name_needs_review_if_the_build_used_an_unknown_release(assignment, worker_pool):
    exercise = replace(assignment.exercise, versions={"numpy": "99.0.0"})
    grade = make_grader(replace(assignment, exercise=exercise), worker_pool)
    [message] = list_review_notes(
        grade(with_statement("np.future_function()"), part_name="sigmoid")
    )
    assert "built with NumPy 99.0.0" in message
    assert list_review_notes(grade(WRONG, part_name="sigmoid")) == []


@pytest.fixture(scope="module")
def old_exercise(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    reference = shutil.copytree(ROOT / "reference" / NAME, course / "reference" / NAME)
    (reference / "handout.md").write_text("# An earlier handout", encoding="utf-8")
    return grader.build(NAME, course)


@pytest.mark.parametrize("suffix", [".py", ".ipynb"])
def test_work_from_another_build_needs_review_if_it_loses_points(
    old_exercise, grade, worker_pool, suffix
):
    def fill_in(source):
        text = (old_exercise / f"{NAME}{suffix}").read_text(encoding="utf-8")
        if suffix == ".py":
            return make_upload(text + source)
        notebook = nbformat.reads(text, as_version=4)
        notebook.cells.append(nbformat.v4.new_code_cell(source))
        return make_upload(nbformat.writes(notebook), "work.ipynb")

    old_assignment = load_for_grading(old_exercise.parent.parent, NAME)
    [message] = list_review_notes(grade(fill_in(WRONG)))
    assert f"started from build {old_assignment.exercise.build}" in message
    assert list_review_notes(grade(fill_in(CORRECT))) == []
    assert list_review_notes(make_grader(old_assignment, worker_pool)(fill_in(WRONG))) == []


def test_a_saved_check_records_its_versions_and_build(tmp_path, grade, assignment):
    with start_kernel(tmp_path) as (_, run_cell):
        run_cell(CORRECT)
        [output] = run_cell(f"import grader\ngrader.check('{NAME}')")
    record = output["metadata"]["array_grader"]

    def review(source, **changes):
        outputs = [{"metadata": {"array_grader": record | changes}}]
        notebook = {"cells": [{"cell_type": "code", "source": source, "outputs": outputs}]}
        return list_review_notes(grade(make_upload(json.dumps(notebook, indent=1), "work.ipynb")))

    wrong = replace_once("np.sum(w[1:] ** 2)", "np.sum(w ** 2)")
    older_numpy = record["versions"] | {"numpy": "1.25.2"}
    assert review(wrong) == []
    assert review(CORRECT, versions=older_numpy) == []
    assert review(wrong, versions=older_numpy, passed_parts=["sigmoid"]) == []
    assert review(wrong, build=7) == []
    [message] = review(wrong, versions=older_numpy)
    assert "lr_cost_function: the notebook's own check passed with NumPy 1.25.2" in message
    [message] = review(wrong, build="0" * 12)
    assert f"checked against build {'0' * 12}" in message
    assert assignment.exercise.build in message
