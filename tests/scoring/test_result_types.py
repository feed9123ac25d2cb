"""A helper whose result compares equal, but has another type, is charged if it breaks a caller."""

import pytest
from msgspec.structs import replace

from grader.assignment.course import load_for_checking, load_for_grading
from tests.support import ROOT, get_part, make_grader, replace_once

STYLES = ROOT / "benchmarks/seeded_faults/k_means/styles"
LOOPS = (STYLES / "explicit_loops.py").read_text(encoding="utf-8")
MASKS = (STYLES / "broadcast_masks.py").read_text(encoding="utf-8")
FLOAT_LABELS = replace_once("np.zeros(len(X), dtype=int)", "np.zeros(len(X))", LOOPS)
LIST_LABELS = replace_once("centres), axis=1)", "centres), axis=1).tolist()", MASKS)


@pytest.fixture(scope="module")
def k_means():
    return load_for_grading(ROOT, "k_means")


def list_charged_parts(result):
    return [part.name for part in result.parts if part.verdict != "passed"]


def test_a_judge_rejects_float_labels_in_both_modes(k_means, worker_pool):
    result = make_grader(k_means, worker_pool)(FLOAT_LABELS)
    assert list_charged_parts(result) == ["assign_clusters"]
    assert "dtype float64" in get_part(result, "assign_clusters").findings[0].message
    check = make_grader(load_for_checking(ROOT / "exercises/k_means"), worker_pool)
    assert get_part(check(FLOAT_LABELS), "run_lloyd").verdict == "blocked"


@pytest.mark.parametrize(
    ("source", "type_name"),
    [(FLOAT_LABELS, "an array of floats"), (LIST_LABELS, "a list or tuple")],
    ids=["floats", "list"],
)
def test_without_a_judge_only_the_helper_is_charged(k_means, worker_pool, source, type_name):
    parts = tuple(replace(part, judge=None) for part in k_means.exercise.parts)
    unjudged = replace(k_means, exercise=replace(k_means.exercise, parts=parts))
    result = make_grader(unjudged, worker_pool)(source)
    assert list_charged_parts(result) == ["assign_clusters"]
    [finding] = get_part(result, "assign_clusters").findings
    assert f"{type_name}, where an array of integers was expected" in finding.message


def test_a_type_that_breaks_no_caller_costs_nothing(k_means, worker_pool):
    grade = make_grader(k_means, worker_pool)
    source = replace_once("    return labels\n", "    return labels.tolist()\n", LOOPS)
    assert grade(source).passed
    wrong_caller = replace_once("return centres, inertia", "return centres, -inertia", source)
    assert list_charged_parts(grade(wrong_caller)) == ["run_lloyd"]
