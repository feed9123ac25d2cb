"""A seeded sample of the tuning faults keeps its rates of right and wrong lines."""

import random
from collections import Counter

import pytest

from benchmarks.diagnosis import SEEDED_FAULTS, classify_findings, get_findings, read_seeded_faults
from grader.assignment.course import load_for_checking
from tests.support import ROOT, make_grader

ASSIGNMENT_NAMES = (
    "linear_regression",
    "logistic_neuron",
    "numpy_shapes",
    "one_vs_all",
    "softmax_regression",
)
SAMPLE_SIZE = 8  # for each assignment


@pytest.mark.slow
@pytest.mark.parametrize(("set_name", "min_right_count"), [("single_tuning", 32), ("tuning", 20)])
def test_the_first_finding_has_the_right_line(worker_pool, set_name, min_right_count):
    counts = Counter()
    for name in ASSIGNMENT_NAMES:
        check = make_grader(load_for_checking(ROOT / "exercises" / name), worker_pool)
        faults = list(read_seeded_faults(SEEDED_FAULTS / name, set_name))
        for fault in random.Random(0).sample(faults, SAMPLE_SIZE):
            counts.update(classify_findings(fault, get_findings(fault, check(fault.upload))))
    assert counts["right"] >= min_right_count, counts
    assert counts["wrong"] <= 3, counts
