"""A variable with a wrong value gets a cause and a line in grading, and its value stays secret."""

import msgspec
import numpy as np
import pytest

import grader
from grader.assignment.course import load_for_grading
from grader.authoring.verify import verify
from grader.diagnosis.variables.relations import find_relation
from grader.values.tolerance import Tolerance
from tests.scoring.factories import make_self_check
from tests.support import get_part, get_scores, make_grader, replace_once

SOLUTION = """\
import numpy as np

prices = np.array([3.5, 1.25, 8.0, 4.125, -1.0, 6.3, 0.7])
valid = prices[prices > 1]

total = valid.sum()
mean_price = total / len(valid)

spread = valid.max() - valid.min()

distances = np.abs(prices - 4)
nearest = int(distances.argmin())
"""
SPEC = """\
seed: 0123456789abcdef0123456789abcdef
title: Prices
given: [prices]
parts:
  mean_price: {points: 2}
  spread: {points: 1}
  nearest: {points: 1}
"""
MISTAKES = '''\
import solution
from grader import mistake

@mistake("mean_price", "includes the invalid prices")
def average_all():
    """Your value matches the mean of every price."""
    return solution.prices.mean()
'''


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    directory = course / "reference/prices"
    directory.mkdir(parents=True)
    files = {"solution.py": SOLUTION, "assignment.yaml": SPEC, "mistakes.py": MISTAKES}
    for name, text in files.items():
        (directory / name).write_text(text)
    grader.build("prices", course)
    return course


@pytest.fixture(scope="module")
def grade(course, worker_pool):
    return make_grader(load_for_grading(course, "prices"), worker_pool)


def edit(old, new):
    return replace_once(old, new, SOLUTION)


@pytest.mark.parametrize(
    ("old", "new", "part_name", "line", "cause"),
    [
        ("valid.sum()", "valid.max()", "mean_price", 6, "returns a wrong value"),
        ("/ len(valid)", "/ len(valid) * 100", "mean_price", 7, "uses another unit"),
        ("total / len(valid)", "round(total / len(valid), 1)", "mean_price", 7, "is rounded"),
        ("total / len(valid)", "prices.mean()", "mean_price", 7, "includes the invalid prices"),
        ("prices - 4", "prices + 4", "nearest", 11, "returns a wrong value"),
        ("argmin", "argmax", "nearest", 12, "returns a wrong value"),
    ],
)
def test_the_finding_has_the_cause_and_the_line(grade, old, new, part_name, line, cause):
    result = grade(edit(old, new) + "\nmean_price = 0\n")
    [finding] = get_part(result, part_name).findings
    assert (finding.line, finding.cause) == (line, cause)
    assert b"4.63" not in msgspec.json.encode(result)


def test_no_line_is_blamed_without_evidence(grade):
    source = edit("valid.sum()", "np.exp(valid).std()").replace("total / len(valid)", "total**0.3")
    [finding] = get_part(grade(source), "mean_price").findings
    assert (finding.line, [location.line for location in finding.related]) == (None, [6, 7])


def test_a_fault_in_a_shared_step_is_charged_once(grade):
    result = grade(edit("prices > 1", "prices < 1"))
    assert get_scores(result) == [0, 1, 1]
    assert get_part(result, "mean_price").findings[0].line == 4


def test_staff_review_a_wrong_answer_that_is_assigned_again(course, grade, worker_pool):
    source = edit("= total / len(valid)", "= total") + "\nmean_price = valid.mean()\n"
    check = make_grader(make_self_check(load_for_grading(course, "prices")), worker_pool)
    for result, for_staff in ((grade(source), True), (check(source), False)):
        [note] = [note for note in result.notes if note.kind == "reused_name"]
        assert note.for_staff == for_staff and "line 14" in note.message


def test_verify_lists_a_mutant_that_still_gets_the_answer(course):
    proofs = verify("prices", course)
    assert not any(proof.faults for proof in proofs)
    assert "Known mistakes are caught and told apart: 1" in [proof.claim for proof in proofs]
    assert any("line 11" in remark for remark in proofs[-1].remarks)


@pytest.mark.parametrize(
    ("actual", "expected", "cause"),
    [
        (0.75, 0.25, "counts the other cases"),
        (-2.5, 2.5, "has the wrong sign"),
        (np.array([3.5, 1.5]), np.array([1.5, 3.5]), "is in another order"),
        (0.0, 0.25, None),
        (300, 3, None),
        ("a", "b", None),
    ],
)
def test_relations(actual, expected, cause):
    relation = find_relation(actual, expected, Tolerance())
    assert (relation and relation.cause) == cause
