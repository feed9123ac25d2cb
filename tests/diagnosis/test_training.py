"""Training is analysed on truncated runs, which must give the same findings as full runs."""

import pytest

from tests.support import find_line_number, get_findings, replace_function_body, replace_once


def trainer(fit):
    """A solution whose helper `fit(A, target, lambda_)` has that body."""
    body = """
        A = np.c_[np.ones(len(X)), X]
        rows = np.zeros((num_labels, A.shape[1]))
        for label in range(num_labels):
            rows[label] = fit(A, 1.0 * (y.ravel() == label), lambda_)
        return rows
        """
    helper = "\n\ndef fit(A, target, lambda_):\n    pass\n"
    return replace_function_body("fit", fit, replace_function_body("one_vs_all", body) + helper)


def create_fixed_count_source(rate, steps):
    return trainer(f"""
        w = np.zeros(A.shape[1])
        for _ in range({steps}):
            w = w - {rate} * lr_cost_function(w, A, target, lambda_)[1]
        return w
        """)


def create_convergence_source(exit_statement):
    return trainer(f"""
        w = np.zeros(A.shape[1])
        while True:
            slope = lr_cost_function(w, A, target, lambda_)[1]
            if np.abs(slope).max() < 0.001: {exit_statement}
            w = w - 0.5 * slope
        return w
        """)


LONG, SLOW = create_fixed_count_source(0.8, 2500), create_fixed_count_source(0.1, 700)
OWN_COST = trainer("""
    w = np.zeros(A.shape[1])
    for _ in range(600):
        penalty = lambda_ * np.r_[0, w[1:]]
        w = w - 0.6 * (A.T @ (sigmoid(A @ w) - target) + penalty) / len(A)
    return w
    """)
OWN_COST_TO_SCIPY = trainer("""
    from scipy.optimize import minimize

    def cost(w):
        scores = A @ w
        return np.sum(np.logaddexp(0, scores) - target * scores) + lambda_ / 2 * w[1:] @ w[1:]

    def slope(w):
        return A.T @ (sigmoid(A @ w) - target) + lambda_ * np.r_[0, w[1:]]

    return minimize(cost, np.zeros(A.shape[1]), jac=slope, options={"maxiter": 200}).x
    """)
TRAINERS = {
    "long": LONG,
    "slow": SLOW,
    "break": create_convergence_source("break"),
    "return": create_convergence_source("return w"),
    "own cost": OWN_COST,
    "own cost to scipy": OWN_COST_TO_SCIPY,
}


@pytest.mark.parametrize("name", TRAINERS)
def test_the_training_functions_start_out_correct(grade_without_known_mistakes, name):
    assert grade_without_known_mistakes(TRAINERS[name]).passed


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("long", "return rows", "return rows.T"),
        ("long", "w - 0.8", "w + 0.8"),
        ("long", "(y.ravel() == label)", "(y.ravel() != label)"),
        ("slow", "rows[label] =", "rows[label - 1] ="),
        ("break", "slope).max() < 0.001", "slope).max() > 0.001"),
        ("break", "A, target, lambda_)[1]", "A, target, 1)[1]"),
        ("return", "A, target, lambda_)[1]", "A, target, 1)[1]"),
        ("own cost", "+ penalty)", "- penalty)"),
        ("own cost to scipy", "target) + lambda_", "target) - lambda_"),
        ("own cost to scipy", '"maxiter": 200', '"maxiter": 2'),
        ("own cost to scipy", "rows[label] =", "rows[0] ="),
    ],
)
def test_the_faulty_line_is_named(grade_without_known_mistakes, name, old, new):
    finding = get_findings(grade_without_known_mistakes(replace_once(old, new, TRAINERS[name])))[0]
    assert finding.line == find_line_number(old, TRAINERS[name])


@pytest.mark.parametrize(
    "source",
    [create_fixed_count_source(0.001, 2000), replace_once("0.6 *", "0.002 *", OWN_COST)],
    ids=["given", "own"],
)
def test_many_steps_that_are_too_small_stop_early(grade_without_known_mistakes, source):
    assert "stopped early" in get_findings(grade_without_known_mistakes(source))[0].message


@pytest.mark.parametrize(
    "source",
    [
        replace_once("rows[label] =", "rows[0] =", SLOW),
        replace_once("rows[label] =", "rows[0] =", create_fixed_count_source(0.3, 700)),
        replace_once("penalty = lambda_", "penalty = 2 * lambda_", OWN_COST),
    ],
    ids=["slow", "moderate", "own cost"],
)
def test_a_training_function_that_settles_has_not_stopped_early(
    grade_without_known_mistakes, source
):
    assert "stopped early" not in get_findings(grade_without_known_mistakes(source))[0].message
