"""Faults that no single mutation repairs, located by first divergence or by their origin."""

import numpy as np
import pytest
from msgspec.structs import replace

from grader.assignment.case_files import pack_cases, unpack_cases
from tests.support import find_line_number, get_part, make_grader, replace_function_body

COST = """
m = len(y)
w, labels = theta.ravel(), y.ravel()
h = sigmoid(X @ w)
losses = -labels * np.log(h) - (1 - labels) * np.log(1 - h)
penalty = lambda_ / (2 * m) * np.sum(w[1:] ** 2)
J = np.sum(losses) / m + penalty
grad = X.T @ (h - labels) / m
grad[1:] += lambda_ / m * w[1:]
return J, grad.reshape(theta.shape)
"""
LOOPS = """
m, n = X.shape
w, labels = theta.ravel(), y.ravel()
J, grad = 0.0, np.zeros(n)
for i in range(m):
    h = sigmoid(X[i] @ w)
    J += -labels[i] * np.log(h) - (1 - labels[i]) * np.log(1 - h)
    error = h - labels[i]
    grad += error * X[i]
for j in range(1, n):
    J += lambda_ * w[j] ** 2 / 2
    grad[j] += lambda_ * w[j]
return J / m, (grad / m).reshape(theta.shape)
"""
LOSSES = "-labels * np.log(h) - (1 - labels) * np.log(1 - h)"
OUTER_LOSSES = "-np.outer(labels, np.log(h)) - np.outer(1 - labels, np.log(1 - h))"
PENALTY = "lambda_ / (2 * m) * np.sum(w[1:] ** 2)"


def make_source(body, *replacements):
    for old, new in replacements:
        assert body.count(old) == 1, old
        body = body.replace(old, new)
    return replace_function_body("lr_cost_function", body)


def get_first_finding(grade, source):
    return get_part(grade(source), "lr_cost_function").findings[0]


@pytest.mark.parametrize(
    ("body", "old", "new"),
    [
        (COST, LOSSES, "(h - labels) ** 2 / 2"),
        (COST, LOSSES, OUTER_LOSSES),
        (COST, "sigmoid(X @ w)", "(1 + np.tanh(np.abs(X) @ w)) / 2"),
        (COST, PENALTY, "np.abs(w).max() * lambda_"),
        (LOOPS, "h - labels[i]", "(h - labels[i]) * h * (1 - h)"),
        (LOOPS, "-labels[i] * np.log(h) - (1 - labels[i]) * np.log(1 - h)", "abs(h - labels[i])"),
        (LOOPS, " - (1 - labels[i]) * np.log(1 - h)", "  # one term"),
    ],
)
def test_wrong_formula_is_blamed_on_its_line(grade_without_known_mistakes, body, old, new):
    source = make_source(body, (old, new))
    finding = get_first_finding(grade_without_known_mistakes, source)
    assert finding.line == find_line_number(new, source)


def test_message_names_matching_values_and_kind_of_difference(grade_without_known_mistakes):
    source = make_source(COST, (LOSSES, OUTER_LOSSES))
    message = get_first_finding(grade_without_known_mistakes, source).message
    assert "your values are those of a correct solution: h." in message
    assert "gives an array of shape" in message


def test_fault_in_private_helper_is_blamed_there(grade_without_known_mistakes):
    helper = "\n\ndef compute_losses(p, t):\n    gaps = np.sqrt(np.abs(p - t))\n    return gaps\n"
    source = make_source(COST, (LOSSES, "compute_losses(h, labels)")) + helper
    finding = get_first_finding(grade_without_known_mistakes, source)
    assert finding.line == find_line_number("gaps =", source)


def test_two_wrong_terms_of_one_sum_are_both_reported(grade_without_known_mistakes):
    source = make_source(COST, (LOSSES, "np.sqrt(abs(h - labels))"), (PENALTY, "np.cos(w).prod()"))
    finding = get_first_finding(grade_without_known_mistakes, source)
    lines = {finding.line, *(location.line for location in finding.related)}
    assert finding.line
    assert lines == {find_line_number(text, source) for text in ("losses =", "penalty =")}


def test_none_is_blamed_on_the_call_that_gave_it(grade_without_known_mistakes):
    helper = "\n\ndef compute_penalty(w):\n    print(w)\n"
    source = make_source(COST, (PENALTY, "compute_penalty(w)")) + helper
    finding = get_first_finding(grade_without_known_mistakes, source)
    assert finding.line == find_line_number("penalty = compute", source)
    assert "gives None" in finding.message


def test_integer_array_is_blamed_where_it_is_created(grade_without_known_mistakes):
    gradient = "grad = np.array([0] * len(w))\ngrad[:] = X.T @ (h - labels) / m"
    source = make_source(COST, ("grad = X.T @ (h - labels) / m", gradient))
    finding = get_first_finding(grade_without_known_mistakes, source)
    assert finding.line == find_line_number("grad = np.array", source)


def test_build_without_reference_values_still_gets_a_finding(assignment, worker_pool):
    public = unpack_cases(pack_cases(assignment.public))
    for checks in public.parts.values():
        for case in (case for cases in checks for case in cases):
            case.reference_values.clear()
    grade = make_grader(replace(assignment, public=public), worker_pool)
    finding = get_first_finding(grade, make_source(COST, (LOSSES, OUTER_LOSSES)))
    assert "lr_cost_function returned" in finding.message
    assert "correct solution" not in finding.message


def test_reference_values_are_sorted_and_only_on_public_cases(assignment):
    def list_value_sets(cases):
        checks = (group for groups in cases.parts.values() for group in groups)
        return [case.reference_values for group in checks for case in group]

    assert not any(list_value_sets(assignment.hidden))
    value_sets = list(filter(None, list_value_sets(assignment.public)))
    assert value_sets
    for values in value_sets:
        sizes = [np.size(value) for value in values]
        assert sizes == sorted(sizes)
        assert sum(sizes) <= 1200


@pytest.mark.parametrize(
    ("gradient", "faulty_text"),
    [
        ("pair = np.c_[h - labels, h - labels]\ngrad = np.mean(pair * X, axis=0)", "pair ="),
        (
            "grad = np.zeros(len(w))\n"
            "grad[0] = np.mean((h - labels) * X[:, 0])\n"
            "grad[1] = np.mean((h - labels) * X[:, -1]) + lambda_ / m * w[-1]",
            "grad[0] =",
        ),
    ],
)
def test_code_for_one_size_is_blamed_where_the_size_is_fixed(
    grade_without_known_mistakes, gradient, faulty_text
):
    original = "grad = X.T @ (h - labels) / m\ngrad[1:] += lambda_ / m * w[1:]"
    source = make_source(COST, (original, gradient))
    finding = get_first_finding(grade_without_known_mistakes, source)
    assert finding.line == find_line_number(faulty_text, source)
