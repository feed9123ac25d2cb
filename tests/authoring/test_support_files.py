"""`files`: data and support modules."""

import os
import sys
import zipfile

import pytest

import grader
from grader.assignment.course import load_for_grading
from tests.authoring.support import get_faults, read_built_file
from tests.installing import read_zip

SPEC = """\
files: [data, utils.py]
parts:
  shift: {points: 10, recipe: sample_rows, driver: shift_twice}
"""
SOLUTION = """\
import numpy as np

import utils


def shift(x):
    return utils.scale(x) + np.loadtxt("data/offsets.csv").sum()
"""
MODULES = {
    "utils": "def scale(x):\n    return 3 * x",
    "cases": """
        import numpy as np

        def sample_rows(rng, n):
            return {"x": rng.choice(np.loadtxt("data/offsets.csv"), n) + rng.normal()}
    """,
    "drivers": """
        def shift_twice(submission, x):
            from utils import scale

            return submission.shift(scale(x))
    """,
}


@pytest.fixture
def course(write_reference):
    course = write_reference(SPEC, SOLUTION, **MODULES)
    (course / "reference/demo/data").mkdir()
    (course / "reference/demo/data/offsets.csv").write_bytes(b"1.5\n2.25\n")
    return course


def test_the_solution_recipes_and_drivers_use_the_files(course, monkeypatch):
    monkeypatch.chdir(course)
    grader.build("demo")
    assert "utils" not in sys.modules and os.path.samefile(".", course)
    assert "import utils" in read_built_file(course, "demo.py")
    assert read_built_file(course, "data/offsets.csv") == "1.5\n2.25\n"
    assert get_faults(".") == ""


@pytest.mark.parametrize(
    ("kind", "prefix"), [("student", "demo"), ("gradescope", "reference/demo")]
)
def test_both_zips_hold_the_files(course, kind, prefix):
    grader.build("demo", course)
    files = read_zip(grader.package(kind, "demo", course, course / "dist").read_bytes())
    assert {f"{prefix}/{n}" for n in ("data/offsets.csv", "utils.py", "drivers.py")} <= files.keys()
    if kind == "gradescope":
        assert sum(name.endswith("data/offsets.csv") for name in files) == 1
        with zipfile.ZipFile(course / "dist/demo-gradescope.zip") as archive:
            archive.extractall(course / "source")
        directory = load_for_grading(course / "source", "demo").files_directory
        assert directory == str(course.resolve() / "source/reference/demo")


def test_a_file_that_is_no_longer_listed_is_removed(course, write_reference):
    directory = grader.build("demo", course)
    write_reference("parts:\n  answer: {points: 1}", "answer = 1", drivers="")
    grader.build("demo", course)
    assert not any((directory / n).exists() for n in ("utils.py", "data/offsets.csv", "drivers.py"))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ("[data]", r"solution\.py, line 3: .*List utils\.py under `files`"),
        ("[data, util.py]", r"yaml, line 3: There is no file util\.py.*Did you mean utils\.py"),
        ("[./solution.py]", r"yaml, line 3: .* is secret"),
        ("[hidden_drivers.py]", r"yaml, line 3: .* is secret"),
        ("[../demo/utils.py]", r"yaml, line 3: .* is not inside"),
        ("[.]", r"yaml, line 3: .* is not inside"),
    ],
)
def test_an_error_names_its_file_and_line(course, write_reference, files, message):
    write_reference(SPEC.replace("[data, utils.py]", files), SOLUTION)
    with pytest.raises(grader.UsageError, match=message):
        grader.build("demo", course)
