"""Several faults in one function, and patches that only cancel a fault."""

import pytest

from tests.support import find_line_number, get_findings, replace_function_body, replace_once

SOURCE = replace_function_body(
    "lr_cost_function",
    """
    m = len(y)
    w, y = theta.ravel(), y.ravel()
    h = sigmoid(X @ w)
    losses = -y * np.log(h) - (1 - y) * np.log(1 - h)
    penalty = lambda_ / (2 * m) * np.sum(w[1:] ** 2)
    J = np.sum(losses) / m + penalty
    errors = h - y
    grad = X.T @ errors / m
    grad[1:] += lambda_ / m * w[1:]
    return J, grad.reshape(theta.shape)
    """,
)
WRONG_SIGN = ("- (1 - y) * np.log(1 - h)", "+ (1 - y) * np.log(1 - h)")
PENALISED_BIAS = ("np.sum(w[1:] ** 2)", "np.sum(w ** 2)")
SWAPPED_OPERANDS = ("errors = h - y", "errors = y - h")
MISSING_TRANSPOSE = ("X.T @ errors", "X @ errors")
MISSING_DIVISION = ("+= lambda_ / m * w[1:]", "+= lambda_ * w[1:]")
UNDEFINED_NAME = ("sigmoid(X @ w)", "sigmoid(x @ w)")
FAULT_SETS = {
    "one output": [WRONG_SIGN, PENALISED_BIAS],
    "two outputs": [PENALISED_BIAS, SWAPPED_OPERANDS],
    "two sets of entries": [SWAPPED_OPERANDS, MISSING_DIVISION],
    "behind an exception": [MISSING_TRANSPOSE, MISSING_DIVISION],
    "three": [UNDEFINED_NAME, PENALISED_BIAS, SWAPPED_OPERANDS],
}


def seed_faults(faults):
    """Return SOURCE with `faults`, and their line numbers."""
    source = SOURCE
    for old, new in faults:
        source = replace_once(old, new, source)
    return source, {find_line_number(new, source) for _, new in faults}


def test_the_source_starts_out_correct(grade_without_known_mistakes):
    assert grade_without_known_mistakes(SOURCE).passed


@pytest.mark.parametrize("faults", FAULT_SETS.values(), ids=FAULT_SETS)
def test_each_of_several_faults_gets_one_finding(grade_without_known_mistakes, faults):
    source, lines = seed_faults(faults)
    findings = get_findings(grade_without_known_mistakes(source))
    assert sorted(finding.line for finding in findings if finding.line) == sorted(lines)


def test_a_part_is_diagnosed_on_a_helper_that_needs_two_patches(grade):
    source, _ = seed_faults(FAULT_SETS["one output"])
    source = replace_once("range(num_labels)", "range(1, num_labels)", source)
    lines = [finding.line for finding in get_findings(grade(source))]
    assert find_line_number("range(1, num_labels)", source) in lines


def test_a_fault_repeated_on_several_lines_is_one_finding(grade_without_known_mistakes):
    body = """
        m = len(y)
        w, y = theta.ravel(), y.ravel()
        h = sigmoid(X @ w)
        J = -y @ np.log(h) / len(X.T)
        J -= (1 - y) @ np.log(1 - h) / len(X.T)
        J += lambda_ / 2 * np.sum(w[1:] ** 2) / len(X.T)
        return J, ((X.T @ (h - y) + lambda_ * np.r_[0, w[1:]]) / m).reshape(theta.shape)
        """
    source = replace_function_body("lr_cost_function", body)
    finding = get_findings(grade_without_known_mistakes(source))[0]
    first_line = find_line_number("J = -y", source)
    assert finding.line == first_line
    assert {location.line for location in finding.related} == {first_line + 1, first_line + 2}


def test_a_variable_that_every_use_corrects_is_blamed_at_its_definition(
    grade_without_known_mistakes,
):
    source = replace_once("range(num_labels)", "range(1, num_labels + 1)")
    source = replace_once("all_theta[k]", "all_theta[k - 1]", source)
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert finding.line == find_line_number("for k in", source)


def test_findings_do_not_vary_between_runs(grade_without_known_mistakes):
    source, _ = seed_faults(FAULT_SETS["one output"])
    first, second = (get_findings(grade_without_known_mistakes(source)) for _ in range(2))
    assert first == second


def test_a_mutant_that_hangs_does_not_lose_the_patch_before_it(grade_without_known_mistakes):
    # Assertions are never mutated. Once a run has been right, the next wrong one hangs in `sum`.
    body = """
        exponent = -z
        result = 1 / (1 - np.exp(exponent))
        assert (
            (np.allclose(result, np.tanh(z / 2) / 2 + 0.5) and not RIGHT_RUNS.append(z))
            or not RIGHT_RUNS
            or sum(itertools.count())
        )
        return result
        """
    source = "import itertools\nRIGHT_RUNS = []\n" + replace_function_body("sigmoid", body)
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert finding.line == find_line_number("1 - np.exp", source)
