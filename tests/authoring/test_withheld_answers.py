"""The answer of a function without inputs is never handed out."""

import msgspec
import pytest

import grader
from grader.assignment.case_files import pack_cases
from grader.assignment.course import load_for_grading
from grader.pipeline import grade_submission
from tests.authoring.support import get_faults
from tests.support import make_upload

SPEC = "parts:\n  count_seconds: {points: 10}\n  get_pair: {points: 10, returns: [a, b]}\n"
SOLUTION = """\
import numpy as np
def count_seconds():
    return 3652 * 86400
def get_pair():
    return np.arange(3) / 8, "c"
"""


def test_what_is_handed_out_does_not_depend_on_the_answers(write_reference):
    def build_files(solution):
        course = write_reference(SPEC, solution)
        directory = grader.build("demo", course)
        assignment = load_for_grading(course, "demo")
        cases = pack_cases(msgspec.structs.replace(assignment.public, build=""))
        texts = [(directory / name).read_bytes() for name in ("demo.py", "README.md")]
        texts = [text.replace(assignment.exercise.build.encode(), b"") for text in texts]
        return cases, assignment.exercise.parts, texts

    other_solution = SOLUTION.replace("3652", "3650").replace("/ 8", "/ 4").replace('"c"', '"d"')
    assert build_files(SOLUTION) == build_files(other_solution)


@pytest.mark.parametrize(
    ("answer", "check_score", "grade_score"), [("3652", 20, 20), ("3650", 20, 10), ("x", 10, 10)]
)
def test_only_grading_tests_the_value(
    write_reference, worker_pool, answer, check_score, grade_score
):
    course = write_reference(SPEC, SOLUTION)
    grader.build("demo", course)
    assignment, upload = (
        load_for_grading(course, "demo"),
        make_upload(SOLUTION.replace("3652", answer)),
    )
    public_only = msgspec.structs.replace(assignment, hidden=None, solution=None)
    assert grade_submission(public_only, upload, worker_pool, id="ada").result.score == check_score
    result = grade_submission(assignment, upload, worker_pool, id="ada").result
    assert result.score == grade_score and "315532800" not in repr(result)


def test_verify_finds_an_answer_in_a_docstring_and_in_the_public_cases(write_reference):
    course = write_reference(SPEC, SOLUTION)
    directory = grader.build("demo", course)
    assert get_faults(course) == ""
    hidden_cases = (course / "reference/demo/hidden.msgpack").read_bytes()
    (directory / "cases.msgpack").write_bytes(hidden_cases)
    assert "cases.msgpack" in get_faults(course)
    write_reference(
        SPEC, SOLUTION.replace("    return 3652", '    "It is 315532800."\n    return 3652')
    )
    grader.build("demo", course)
    for name in ("demo.py", "demo.ipynb"):
        assert f"{name} holds the answer of count_seconds" in get_faults(course)


def test_reference_values_omit_literals_and_parts_that_use_a_withheld_answer(write_reference):
    checks = "{points: 10, inputs: {x: [n]}, checks: [{title: Values}]}"
    spec = f"parts:\n  get_rate: {{points: 10}}\n  scale: {checks}\n  shift: {checks}\n"
    solution = (
        "def get_rate():\n    return 0.375\n"
        "def scale(x):\n    return (x + get_rate()) ** 2\n"
        "def shift(x):\n    offset = 3 / 16\n    return (x + offset) ** 2\n"
    )
    course = write_reference(spec, solution)
    grader.build("demo", course)
    parts = load_for_grading(course, "demo").public.parts

    def list_values(name):
        return [value for cases in parts[name] for case in cases for value in case.reference_values]

    assert not list_values("scale")
    assert list_values("shift")
    assert all(value.size > 1 for value in list_values("shift"))
