import subprocess
import sys
from xml.etree import ElementTree

import pytest

import grader
from grader.assignment.course import read_exercise
from tests.support import CORRECT, replace_once


def run_pytest(directory, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    return subprocess.run(command, cwd=directory, capture_output=True, encoding="utf-8")


def collect_outcomes(directory, *arguments):
    """Run pytest in `directory`. Map each test name to "passed", or its outcome and message."""
    run_pytest(directory, "--junitxml=out.xml", *arguments)
    cases = ElementTree.parse(directory / "out.xml").iter("testcase")
    return {
        case.get("name"): f"{case[0].tag} {case[0].text}" if len(case) else "passed"
        for case in cases
    }


@pytest.fixture
def directory(tmp_path):
    return grader.start("one_vs_all", tmp_path / "work").folder


def save_submission(directory, source):
    (directory / "one_vs_all.py").write_text(source, encoding="utf-8")


def test_each_check_is_a_test_that_can_be_run_alone(directory):
    save_submission(directory, CORRECT)
    outcomes = collect_outcomes(directory)
    assert list(outcomes.values()) == [
        "passed" for part in read_exercise(directory).parts for _ in part.checks
    ]
    last = list(outcomes)[-1]
    assert collect_outcomes(directory, f"exercise.json::{last}") == {last: "passed"}


def test_a_failure_has_an_explanation_and_no_traceback(directory):
    save_submission(directory, replace_once("np.sum(w[1:] ** 2)", "np.sum(w ** 2)"))
    outcomes = collect_outcomes(directory, "-k", "lr_cost_function")
    failed = [text for text in outcomes.values() if text != "passed"]
    assert 0 < len(failed) < len(outcomes)
    assert all("theta[0]" in text and "pytest_items" not in text for text in failed)


def test_nothing_passes_for_the_stub(directory):
    outcomes = collect_outcomes(directory)
    assert "passed" not in outcomes.values()
    assert "sigmoid is not started yet" in next(iter(outcomes.values()))


def test_a_part_blocked_by_its_dependency_is_skipped(directory):
    save_submission(
        directory, replace_once("return 1 / (1 + np.exp(-z))", "raise NotImplementedError")
    )
    outcomes = collect_outcomes(directory, "-k", "lr_cost_function")
    assert {text.split()[0] for text in outcomes.values()} == {"skipped"}


@pytest.mark.parametrize("file", ["exercise.json", "cases.msgpack"])
def test_a_damaged_exercise_is_reported(directory, file):
    (directory / file).write_bytes(b"")
    process = run_pytest(directory, "-x")
    assert process.returncode in (1, 2)
    assert "damaged" in process.stdout
    assert "UsageError" not in process.stdout


def test_other_projects_and_a_courses_own_tests_are_not_affected(tmp_path):
    grader.start("one_vs_all", tmp_path / "exercises/one_vs_all")
    (tmp_path / "reference").mkdir()
    (tmp_path / "exercise.json").write_bytes(b"{}")
    (tmp_path / "test_light.py").write_bytes(
        b"import sys\n"
        b"def test_light():\n"
        b"    assert 'grader.integrations.pytest_plugin' in sys.modules\n"
        b"    assert not {'numpy', 'msgspec', 'grader.errors'} & set(sys.modules)\n"
    )
    assert collect_outcomes(tmp_path) == {"test_light": "passed"}
    assert "sigmoid" in run_pytest(tmp_path / "exercises/one_vs_all", "--collect-only").stdout
