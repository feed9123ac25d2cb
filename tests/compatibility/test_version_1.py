"""What release 0.1.0 stored still opens, whole.

version_1.zip is a course that commit 3f485b1 built, with its handed-out notebook, a Canvas
download of three students, and their results with two adjustments. Never regenerate it.
"""

import csv
import json
import shutil
import zipfile
from pathlib import Path

import nbformat
import pytest

import grader
from tests.kernel import start_kernel
from tests.support import PORTABLE

SCORES = {"4021": 100, "4022": 80, "4023": 70}
CORRECT = "download/parkada_4021_88113_numerics.py"
KNOWN_MISTAKE = "download/okafordara_4023_88115_numerics.py"


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).with_name("version_1.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


def grade_class(download, output_directory):
    return grader.grade("numerics", download, out=output_directory, jobs=1, sandbox=not PORTABLE)


def read_rows(path):
    with open(path, encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_built_exercise_checks_work():
    assert grader.check(CORRECT, "numerics").score == 100
    [finding] = grader.check(KNOWN_MISTAKE, "numerics").parts[0].findings
    assert "subtracting one mean" in finding.message


def test_the_course_grades_without_a_rebuild():
    assert grade_class("download", "fresh").scores == {"4021": 100, "4022": 100, "4023": 42}


def test_the_assignment_builds_and_verifies():
    grader.build("numerics")
    assert not [fault for proof in grader.verify("numerics") for fault in proof.faults]


def test_the_notebook_checks_work_with_only_its_embedded_cases(tmp_path):
    notebook = nbformat.read("exercises/numerics/numerics.ipynb", as_version=4)
    setup, *_, check = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    (tmp_path / "student").mkdir()
    with start_kernel(tmp_path / "student") as (_, run_cell):
        run_cell(setup)
        run_cell(Path(CORRECT).read_text(encoding="utf-8"))
        assert "100 / 100" in run_cell(check)[-1]["data"]["text/plain"]


def test_the_results_export_with_their_adjustments():
    stored = json.loads(Path("results/results.json").read_bytes())
    for directory in ("download", "reference", "exercises"):
        shutil.rmtree(directory)
    Path("gradebook.csv").write_text(
        "Student,ID,Section,Numerics (7)\nPoints Possible,,,100\n"
        '"Park, Ada",4021,A,\n"Lee, Ben",4022,A,\n"Okafor, Dara",4023,A,\n'
    )
    grader.export("canvas", "results", roster="gradebook.csv", out="upload")
    rows = [row for row in read_rows("upload/numerics-canvas.csv") if row["ID"]]
    assert {row["ID"]: float(row["Numerics (7)"]) for row in rows} == SCORES
    current = json.loads(Path("results/results.json").read_bytes())
    for before, after in zip(stored["submissions"], current["submissions"], strict=True):
        for stored_part, part in zip(before["parts"], after["parts"], strict=True):
            assert stored_part == {key: part[key] for key in stored_part}  # fields may be added


def test_the_results_keep_everyone_when_a_latecomer_is_graded():
    Path("emailed").mkdir()
    shutil.copy(CORRECT, "emailed/4024.py")
    shutil.rmtree("download")
    summary = grade_class("emailed", "results")
    assert summary.scores == SCORES | {"4024": 100}
    assert summary.result("4023").adjustments[0].reason == "Right idea"
    assert "X.mean()" in summary.result("4023").sources[0].text
    assert not Path("results/edited").exists()
