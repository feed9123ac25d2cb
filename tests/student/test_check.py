import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import grader
from grader.assignment.case_files import pack_cases, unpack_cases
from grader.student.locate import locate_submission
from grader.student.reading import read_submission
from tests.support import CORRECT, ROOT, replace_once, run_grader

SIGMOID = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))\n"


def write_file(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file


def test_the_stub_fails_and_a_correct_submission_gets_the_full_score(exercise_directory):
    process = run_grader("check", cwd=exercise_directory.parent)
    assert process.returncode == 1
    assert "sigmoid is not started yet" in process.stdout
    assert "Note" not in process.stdout

    write_file(exercise_directory / "one_vs_all.py", CORRECT)
    process = run_grader("check", "--json", "out/result.json", cwd=exercise_directory)
    assert (process.returncode, process.stderr) == (0, "")
    assert "Note" not in process.stdout
    [entry] = json.loads((exercise_directory / "out/result.json").read_bytes())["submissions"]
    assert entry["score"] == 100
    assert "100 / 100" in (exercise_directory / "out" / entry["report"]).read_text(encoding="utf-8")


def test_checking_a_single_part(exercise_directory):
    write_file(exercise_directory / "one_vs_all.py", "import numpy as np\n" + SIGMOID)
    result = grader.check(exercise_directory, part="sigmoid")
    assert (result.passed, result.score, result.max_score) == (True, 15, 15)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["one_vs_al.py"], "Did you mean one_vs_all.py?"),
        (["nowhere/work.py"], "There is no file or directory nowhere"),
        (["--assignment", "one_vs_al"], "Did you mean one_vs_all?"),
        (["--part", "sigmod"], "Did you mean sigmoid?"),
        (["--part", "sigmod", "--watch"], "Did you mean sigmoid?"),
        (["--report", "one_vs_all.py"], "may hold your work"),
        (["--json", "ex3.ipynb.json"], "may hold your work"),
        (["--json", "exercise.json"], "belongs to the exercise"),
        (["--json", "grader-report.html"], "cannot both"),
        (["--report", "."], "is a directory"),
    ],
)
def test_invalid_arguments_print_one_line_and_change_nothing(
    exercise_directory, arguments, message
):
    before = {file: file.read_bytes() for file in exercise_directory.iterdir()}
    process = run_grader("check", *arguments, cwd=exercise_directory, timeout=60)
    assert (process.returncode, process.stderr.count("\n")) == (2, 1)
    assert message in process.stderr
    assert {file: file.read_bytes() for file in exercise_directory.iterdir()} == before


@pytest.mark.parametrize(
    ("file", "message"), [("exercise.json", "is damaged"), ("cases.msgpack", "start one_vs_all")]
)
def test_a_damaged_exercise_is_reported(exercise_directory, file, message):
    (exercise_directory / file).write_bytes((exercise_directory / file).read_bytes()[:500])
    with pytest.raises(grader.UsageError, match=message):
        grader.check(exercise_directory)


def test_cases_from_another_build_are_reported(exercise_directory):
    build = json.loads((exercise_directory / "exercise.json").read_bytes())["build"].encode()
    exercise_file, cases_file = (
        exercise_directory / "exercise.json",
        exercise_directory / "cases.msgpack",
    )
    exercise_file.write_bytes(exercise_file.read_bytes().replace(build, b"0" * len(build)))
    cases = replace(unpack_cases(cases_file.read_bytes()), build="0" * len(build))
    cases_file.write_bytes(pack_cases(cases))
    assert [note.kind for note in grader.check(exercise_directory).notes] == ["other_build"]


def test_an_unwritable_report_falls_back_to_a_temporary_directory(exercise_directory, tmp_path):
    if os.name == "nt":
        pytest.skip("needs a symbolic link")
    # Unlike a read-only directory, this stops root too.
    (exercise_directory / "grader-report.html").symlink_to(
        exercise_directory / "missing/report.html"
    )
    process = run_grader(
        "check", cwd=exercise_directory, env=os.environ | {"TMPDIR": str(tmp_path)}
    )
    assert (process.returncode, process.stderr) == (1, "")
    report_path = Path(re.search("Report: (.*)", process.stdout)[1])
    assert "not started" in report_path.read_text(encoding="utf-8")


def test_a_file_is_checked_with_its_imports_and_not_unrelated_files(exercise_directory):
    write_file(exercise_directory / "utils.py", "import numpy as np\n" + SIGMOID)
    write_file(exercise_directory / "one_vs_all.py", replace_once("np.exp(-z)", "np.exp(z)"))
    submission_path = write_file(
        exercise_directory / "mine.py", replace_once(SIGMOID, "from utils import sigmoid\n")
    )
    result = grader.check(submission_path)
    assert (result.score, result.notes) == (100, ())


@pytest.mark.parametrize(
    ("code", "expected_names"),
    [
        ("import numpy as np\nimport utils", ["deeper.py", "utils.py"]),
        ("from lib.maths import sigmoid", ["lib/maths.py"]),
        ("from deeper import old, utils", ["deeper.py"]),
        ("import os; import math as old, deeper", ["deeper.py"]),
        ("from . import deeper", ["deeper.py"]),
        ("import grader", []),
        ("%run other.ipynb", ["other.ipynb"]),
        ("W = np.loadtxt('data/my weights.csv')", ["data/my weights.csv"]),
        ("# I did not import utils", []),
    ],
)
def test_the_dependencies_of_a_notebook_are_read(tmp_path, code, expected_names):
    write_file(tmp_path / "utils.py", "import deeper, utils")
    write_file(tmp_path / "grader/cli.py", "")
    for name in ("deeper.py", "lib/maths.py", "other.ipynb", "data/my weights.csv", "old.py"):
        write_file(tmp_path / name, "")
    cell = {"cell_type": "code", "source": code, "outputs": ["plot" * 2**21]}
    submission_path = write_file(tmp_path / "work.ipynb", json.dumps({"cells": [cell]}))
    assert [file.name for file in read_submission(submission_path).files] == [
        *expected_names,
        "work.ipynb",
    ]


def test_a_standalone_file_is_identified_by_its_functions(tmp_path):
    assert locate_submission(write_file(tmp_path / "hw3.py", CORRECT), None)[1].name == "one_vs_all"
    with pytest.raises(grader.UsageError, match="Add --assignment with one of"):
        locate_submission(write_file(tmp_path / "hw4.py", "x = 1"), None)


def test_a_directory_with_no_code_or_with_several_exercises(exercise_directory):
    Path("empty").mkdir()
    with pytest.raises(grader.UsageError, match="no Python file or notebook in empty"):
        locate_submission(Path("empty"), None)
    grader.start("one_vs_all", "second")
    write_file(Path("notes.py"), "")
    with pytest.raises(grader.UsageError, match="Say which one"):
        locate_submission(Path(), None)


@pytest.mark.parametrize("assignment", [None, "homework"])
def test_a_course_directory_is_not_checked_as_a_submission(tmp_path, assignment):
    write_file(tmp_path / "reference/homework/assignment.yaml", "")
    with pytest.raises(grader.UsageError, match="is a course"):
        locate_submission(tmp_path, assignment)


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["start", "one_vs_all"]])
def test_quick_commands_import_no_numpy(tmp_path, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "grader", *arguments]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert b" click" in process.stderr
    assert b" numpy" not in process.stderr


def test_everything_in_the_api_can_be_imported():
    assert [getattr(grader, name).__name__ for name in grader.__all__] == grader.__all__
    assert (ROOT / "grader/py.typed").is_file()
