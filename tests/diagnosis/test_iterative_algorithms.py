"""Findings for k-means, whose results are discrete or converged."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from grader import pipeline
from grader.assignment.course import load_for_grading
from tests.support import ROOT, get_findings, make_grader, replace_once

STYLES = ROOT / "benchmarks/seeded_faults/k_means/styles"
LOOPS = (STYLES / "explicit_loops.py").read_text(encoding="utf-8")
MASKS = (STYLES / "broadcast_masks.py").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def k_means():
    return load_for_grading(ROOT, "k_means")


@pytest.fixture(scope="module")
def grade_k_means(k_means, worker_pool):
    """Grades without known mistakes, which would hide the general detectors' diagnostics."""
    parts = tuple(replace(part, mistakes=()) for part in k_means.exercise.parts)
    exercise = replace(k_means.exercise, parts=parts)
    return make_grader(replace(k_means, exercise=exercise), worker_pool)


@pytest.mark.parametrize(
    "distances",
    [
        "compute_distances(X, run_lloyd(X, self.centres, self.max_iterations)[0])",
        "np.abs(X[:, None] - self.centres).sum(axis=2)",
    ],
    ids=["refit", "manhattan"],
)
def test_predict_must_use_the_nearest_fitted_centre(grade_k_means, monkeypatch, distances):
    monkeypatch.setattr(pipeline, "diagnose_parts", lambda *_: defaultdict(list))
    result = grade_k_means(replace_once("compute_distances(X, self.centres)", distances, MASKS))
    assert [part.name for part in result.parts if part.verdict != "passed"] == ["KMeans"]


@pytest.mark.parametrize(
    ("old", "new", "is_ignored"),
    [
        ("result = centres.copy()", "result = np.zeros_like(centres)", True),
        ("points.mean(axis=0)", "points.sum(axis=0)", False),  # no cluster of the case is empty
        ("return current, inertia", "return current, inertia**2", False),  # it has converged
    ],
)
def test_an_argument_is_only_called_ignored_if_it_is(grade_k_means, old, new, is_ignored):
    findings = get_findings(grade_k_means(replace_once(old, new, MASKS)))
    assert ("Changing centres does not change" in findings[0].message) == is_ignored


def test_a_loop_without_its_counter_update_blames_no_other_line(grade_k_means):
    [finding] = get_findings(grade_k_means(replace_once("iteration += 1", "pass", LOOPS)))
    assert finding.line is None
    assert "a later iteration replaces" in finding.message


def test_a_known_mistake_is_named_although_stress_cases_ran(k_means, worker_pool):
    source = replace_once("result = centres.copy()", "result = np.zeros_like(centres)", MASKS)
    [finding] = get_findings(make_grader(k_means, worker_pool)(source))
    assert finding.cause == "moves an empty cluster to the origin"
