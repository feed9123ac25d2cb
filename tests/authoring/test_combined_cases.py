"""One call of a training function serves several robustness checks, and hides no fault."""

import textwrap
from unittest import mock

import pytest
from msgspec.structs import replace

from grader.assignment.course import load_for_grading
from grader.pipeline import grade_submission
from grader.sandbox.session import WorkerSession
from tests.support import ROOT, make_upload

COLUMN, EDGE = "Exact shapes, with y as a column", "One feature and two labels"
INTEGERS = "Integers in X"


@pytest.fixture(scope="module")
def one_vs_all():
    return load_for_grading(ROOT, "one_vs_all")


@pytest.fixture
def grade_training(one_vs_all, worker_pool):
    """A function that returns the statuses of the lost checks, and the calls of `one_vs_all`."""

    def grade_training(prefix="", assignment=one_vs_all):
        statement = "    m, n = X.shape\n"
        source = assignment.solution.replace(
            statement, f"{textwrap.indent(prefix, '    ')}\n{statement}"
        )
        with (
            mock.patch.object(
                WorkerSession, "call_part", autospec=True, side_effect=WorkerSession.call_part
            ) as call_part,
            mock.patch.object(WorkerSession, "run_task", return_value=iter(())),
        ):
            record = grade_submission(assignment, make_upload(source), worker_pool, id="ada")
        checks = record.result.parts[2].checks
        requests = [call.args[2] for call in call_part.mock_calls if call.args[1] == "one_vs_all"]
        calls = [bytes(call) for request in requests for call in request]
        return {check.title: check.status for check in checks if check.status != "passed"}, calls

    return grade_training


def remove_combined_cases(cases):
    parts = {
        name: [[case for case in check if not case.is_combined] for check in checks]
        for name, checks in cases.parts.items()
    }
    return replace(cases, parts=parts)


def test_a_combined_case_replaces_three_public_and_three_hidden_calls(one_vs_all, grade_training):
    uncombined = replace(
        one_vs_all,
        public=remove_combined_cases(one_vs_all.public),
        hidden=remove_combined_cases(one_vs_all.hidden),
    )
    results = [grade_training(assignment=version) for version in (one_vs_all, uncombined)]
    assert [(lost, len(calls)) for lost, calls in results] == [({}, 8), ({}, 12)]


@pytest.mark.parametrize(
    ("condition", "title"),
    [
        ("y.ndim == 2", COLUMN),
        ("X.dtype.kind == 'i'", INTEGERS),
        ("X.shape[1] == 1 and num_labels == 2 and len(X) < 100", EDGE),
    ],
)
def test_a_fault_costs_only_its_own_check(grade_training, condition, title):
    assert grade_training(f"if {condition}: X = X * 2")[0] == {title: "failed"}


def test_a_combined_case_itself_costs_nothing(grade_training):
    assert grade_training("assert y.ndim == 1 or X.dtype.kind == 'f'")[0] == {}


def test_passing_only_the_public_cases_of_a_covered_check_earns_nothing(one_vs_all, grade_training):
    known = [
        c.inputs["X"].tolist() for check in one_vs_all.public.parts["one_vs_all"] for c in check
    ]
    lost, _ = grade_training(f"assert y.ndim == 1 or X.tolist() in {known}")
    assert lost == {COLUMN: "failed_hidden"}


def test_covered_checks_are_not_run_after_a_crash(grade_training):
    lost, _ = grade_training("import os; os._exit(1)")
    assert [lost[title] for title in (COLUMN, EDGE, INTEGERS)] == ["not_run"] * 3


def test_only_the_rerun_in_a_fresh_worker_repeats_a_call(grade_training):
    lost, calls = grade_training("X = X * 2")
    assert len(lost) == 6
    assert len(calls) == len(set(calls)) + 1
