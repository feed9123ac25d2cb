"""Scoring continues in the worker of the trial import."""

import logging

import pytest

from grader.assignment.records import Check, Part
from tests.scoring.factories import make_assignment
from tests.support import PORTABLE, get_findings, make_grader

SOLUTION = "total = sum(range(5))\n"


@pytest.fixture(scope="module")
def grade_total(worker_pool):
    part = Part("total", 1, (), 0, (Check("value", "values", 1),), kind="variable")
    return make_grader(make_assignment(SOLUTION, [(part, [[(None, {})]])]), worker_pool)


@pytest.mark.parametrize(
    ("prefix", "worker_count"), [("", 1), ("1 / 0\n", 1), ("import os\nos._exit(1)\n", 2)]
)
def test_only_a_removed_statement_costs_another_worker(
    grade_total, worker_pool, caplog, prefix, worker_count
):
    with caplog.at_level(logging.DEBUG, "grader"):
        assert grade_total(prefix + SOLUTION).passed
    assert caplog.text.count("Started worker") == worker_count
    assert not worker_pool.workers


@pytest.mark.skipif(PORTABLE, reason="only the sandbox denies anything")
def test_a_denial_that_top_level_code_catches_is_reported(grade_total):
    source = "import os\ntry:\n    total = os.fork()\nexcept OSError:\n    total = 0\n"
    assert "sandbox" in [finding.kind for finding in get_findings(grade_total(source))]
