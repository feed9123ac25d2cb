"""Which line the search names, when a mutant is slow or another line could be blamed."""

import pytest

from grader.assignment.course import load_for_checking
from tests.support import (
    CORRECT,
    ROOT,
    find_line_number,
    get_findings,
    make_grader,
    replace_function_body,
    replace_once,
)

ALL_AT_ONCE = replace_function_body(
    "one_vs_all",
    """
    m, n = X.shape
    Y = np.eye(num_labels)[y.ravel().astype(int)].T
    W = np.zeros((num_labels, n))
    b = np.zeros((num_labels, 1))
    rate = 1 / (0.25 * (1 + np.sum(X**2) / m) + lambda_ / m)
    for _ in range(1000):
        error = sigmoid(W @ X.T + b) - Y
        W -= rate * (error @ X + lambda_ * W) / m
        b -= rate * error.mean(axis=1, keepdims=True)
    return np.hstack([b, W])
    """,
)
STEP_BY_STEP = replace_function_body(
    "lr_cost_function",
    """
    m = len(y)
    w, y = theta.ravel(), y.ravel()
    h = sigmoid(X @ w)
    J = -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))
    grad = (X.T @ (h - y) + lambda_ * np.r_[0, w[1:]]) / m
    return J + lambda_ / 2 / m * w[1:] @ w[1:], grad.reshape(theta.shape)
    """,
)

WITH_AN_OPTIMISER = replace_function_body(
    "one_vs_all",
    """
    from scipy.optimize import minimize

    X = np.c_[np.ones(len(X)), X]
    rows = []
    for label in range(num_labels):
        found = minimize(
            lr_cost_function,
            np.zeros(X.shape[1]),
            args=(X, 1.0 * (y.ravel() == label), lambda_),
            jac=True,
            options=dict(maxiter=400),
        )
        rows.append(found.x)
    return np.array(rows)
    """,
)


@pytest.mark.parametrize("source", [ALL_AT_ONCE, STEP_BY_STEP, WITH_AN_OPTIMISER], ids=range(3))
def test_the_solutions_below_start_out_correct(grade_without_known_mistakes, source):
    assert grade_without_known_mistakes(source).passed


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        (ALL_AT_ONCE, "np.hstack([b, W])", "np.hstack([W, b])"),
        (ALL_AT_ONCE, "        b -= rate", "    b -= rate"),
        (ALL_AT_ONCE, "mean(axis=1, keepdims=True)", "mean(keepdims=True)"),
        (WITH_AN_OPTIMISER, "maxiter=400", "maxiter=1"),
        (WITH_AN_OPTIMISER, "jac=True", "jac=False"),
        (STEP_BY_STEP, "sigmoid(X @ w)", "np.tanh(X @ w)"),
        (CORRECT, "1 + np.exp(-z)", "np.exp(1 - z)"),
        (CORRECT, "lambda_ / (2 * m) * np.sum", "1 / (2 * m) * np.sum"),
        (CORRECT, "np.argmax(", "np.argMax("),
    ],
    ids=lambda text: "" if "\n" in text else text.strip(),
)
def test_the_faulty_line_is_named(grade_without_known_mistakes, source, old, new):
    finding = get_findings(grade_without_known_mistakes(replace_once(old, new, source)))[0]
    assert finding.line == find_line_number(old, source)
    assert finding.columns or "indentation" in finding.message


def test_a_name_that_holds_the_wrong_thing_tells_two_patches_apart(grade_without_known_mistakes):
    # A minus sign before the J on the last line would fix it too.
    source = replace_once("J = -np.mean", "J = np.mean", STEP_BY_STEP)
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        "J = np.mean", source
    )


def test_weights_in_the_wrong_order_are_not_called_another_optimum(grade_without_known_mistakes):
    source = replace_once("np.hstack([b, W])", "np.hstack([W, b])", ALL_AT_ONCE)
    assert "not what is returned" in get_findings(grade_without_known_mistakes(source))[0].message


def test_no_mutation_makes_a_function_call_itself(grade_without_known_mistakes):
    # With sigmoid in place of shares, each call would add an axis, and so reach the exit.
    helpers = (
        "import os\n"
        "def paired(z):\n    assert np.ndim(z) < 12 or os._exit(1)\n"
        "    return np.stack([0 * z, z], axis=-1)\n"
        "def shares(pair):\n    return np.exp(pair) / np.exp(pair).sum(axis=-1, keepdims=True)\n"
    )
    source = (
        replace_function_body("sigmoid", "both = shares(paired(z))\nreturn both[..., 1] ** 2")
        + helpers
    )
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert finding.line == find_line_number("both[..., 1]", source)


def test_a_constant_that_serves_another_part_well_is_not_blamed(grade_without_known_mistakes):
    body = "X = np.c_[np.ones(len(X)), X]\nreturn np.argmax(X @ all_theta.T, axis=DOWN)"
    source = replace_function_body("predict_one_vs_all", body) + "DOWN = 0\nACROSS = 1\n"
    source = replace_once(
        "    m, n = X.shape\n", "    m, n = X.shape[DOWN], X.shape[ACROSS]\n", source
    )
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        "axis=DOWN", source
    )


@pytest.mark.parametrize("step", ["    ++row", "    row -= 0", "row += 1"])
def test_the_count_that_keeps_a_loop_going_is_named(grade_without_known_mistakes, step):
    body = (
        "scores, labels, row = X @ all_theta[:, 1:].T + all_theta[:, 0], np.zeros(len(X)), 0\n"
        "while row < len(X):\n"
        "    best = scores[row].argmax()\n"
        "    labels[row] = best\n"
        f"{step}\n"
        "return labels.astype(int)"
    )
    source = replace_function_body("predict_one_vs_all", body)
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        step.strip(), source
    )


@pytest.mark.parametrize(
    "head",
    [
        "SIZES = {}\nSIZES['one'] = 1\ndef same(z):\n    return z * SIZES['one']\n",
        "Table = np.ndarray\ndef same(z: Table) -> Table:\n    return z\n",
        "ONE = 2 - 1\ndef same(z, *, factor=ONE):\n    return z * factor\n",
        "keep = lambda function: function\n@keep\ndef same(z):\n    return z\n",
    ],
    ids=["entry", "annotation", "default", "decorator"],
)
def test_what_only_another_part_needs_does_not_end_the_search(grade_without_known_mistakes, head):
    source = replace_once("def sigmoid", f"{head}def sigmoid")
    source = replace_once("X @ all_theta.T", "same(X) @ all_theta.T", source)
    faulty = replace_once("w[1:] ** 2", "w**2", source)
    assert get_findings(grade_without_known_mistakes(faulty))[0].line == find_line_number(
        "w[1:] ** 2", source
    )


@pytest.mark.parametrize(
    "head",
    [
        "def flipped(z):\n    return-z\n",
        "def flipped(z):\n    return (minus := -1) * z if z is not None else minus\n",
        "def flipped(z):\n    minus, same = -1, z\n    return minus * same\n",
        "def flipped(z):\n    while True:\n        for _ in'ab': break\n        return-z\n",
    ],
    ids=["no space", "walrus", "bare tuple", "ways out of loops"],
)
def test_code_that_is_tightly_written_can_be_watched(grade_without_known_mistakes, head):
    source = replace_function_body("sigmoid", "return 1 / (1 - np.exp(flipped(z)))") + head
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        "1 - np.exp", source
    )


def test_the_result_of_append_is_not_kept(grade_without_known_mistakes):
    source = replace_once("rows.append(", "rows = rows.append(", WITH_AN_OPTIMISER)
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert finding.line == find_line_number("rows.append(", source)
    assert "works in place and returns None" in finding.message


@pytest.fixture(scope="module")
def diagnose_linear_regression(worker_pool):
    """The first finding on the reference with one function's body replaced, and that source."""
    checked = make_grader(load_for_checking(ROOT / "exercises/linear_regression"), worker_pool)
    solution = (ROOT / "reference/linear_regression/solution.py").read_text(encoding="utf-8")

    def check(function, body):
        source = replace_function_body(function, body, solution)
        return get_findings(checked(source))[0], source

    return check


def test_an_array_that_is_only_filled_in_is_blamed_for_the_answers_shape(
    diagnose_linear_regression,
):
    body = """
        w = 1.0 * theta.ravel()
        history = np.zeros((num_iters, 1))
        for step in range(num_iters):
            w = w - alpha / len(X) * X.T @ (X @ w - y.ravel())
            history[step] = compute_cost(X, y, w)
        return w.reshape(theta.shape), history
        """
    finding, source = diagnose_linear_regression("gradient_descent", body)
    assert finding.line == find_line_number("history = np.zeros((", source)


def test_a_broadcast_that_several_lines_could_fix_is_drawn_but_not_blamed(
    diagnose_linear_regression,
):
    body = """
        guesses = hypothesis(X, theta)
        targets = y.reshape(len(X), 1)
        gaps = guesses - targets
        return np.sum(gaps**2) / (2 * len(X))
        """
    finding, source = diagnose_linear_regression("compute_cost", body)
    assert finding.broadcast and finding.line is None
    candidate_lines = {location.line for location in finding.related}
    assert candidate_lines >= {
        find_line_number("targets = y", source),
        find_line_number("gaps = guesses", source),
    }


def test_a_subscript_as_a_comprehension_iterable_is_mutated(grade_without_known_mistakes):
    body = "return [1 / (1 + np.exp(row)) for row in [z, z][0:1]][0]"
    source = replace_function_body("sigmoid", body)
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert finding.line == find_line_number("for row in", source)
