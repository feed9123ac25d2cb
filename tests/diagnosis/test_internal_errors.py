"""The grader's own exceptions reach staff, and cost the student nothing."""

import shutil
import subprocess
import sys

from grader.diagnosis.detectors.known_mistakes import KnownMistakeDetector
from grader.pipeline import grade_submission
from tests.support import ROOT, find_line_number, get_findings, make_upload, replace_once

FAULTY = replace_once("w[1:] ** 2", "w**2")


def test_a_detector_that_raises_is_reported_and_the_others_run(
    assignment, worker_pool, monkeypatch, caplog
):
    monkeypatch.setattr(KnownMistakeDetector, "detect_faults", lambda *_: 1 / 0)
    graded = grade_submission(assignment, make_upload(FAULTY), worker_pool, id="student")
    assert graded.result.score == 86
    assert get_findings(graded.result)[0].line == find_line_number("w**2", FAULTY)
    assert "KnownMistakeDetector" in graded.traceback and "ZeroDivisionError" in graded.traceback
    assert "ZeroDivisionError" in caplog.text


def test_an_exception_in_the_worker_is_reported(tmp_path):
    shutil.copytree(ROOT / "grader", tmp_path / "grader")
    shutil.copytree(ROOT / "exercises/one_vs_all", tmp_path / "exercises/one_vs_all")
    with (tmp_path / "grader/mutation/operators/arithmetic.py").open("a") as module:
        module.write("del _is_product\n")
    (tmp_path / "work.py").write_text(replace_once("lambda_ / (2 * m)", "lambda_ ** 3 / (7 * m)"))
    command = [sys.executable, "-m", "grader", "check", "work.py"]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "Mutation operator insert_factor failed" in process.stderr
    assert "NameError" in process.stderr
    assert "was expected" in process.stdout


def test_a_students_exception_is_not_an_internal_error(assignment, worker_pool):
    source = replace_once(
        "def sigmoid", "ONE = 1 / 0\ndef sigmoid", replace_once("(1 + np", "(ONE + np")
    )
    graded = grade_submission(assignment, make_upload(source), worker_pool, id="student")
    assert not graded.result.passed and not graded.traceback
