"""`forbid: loops` refuses a loop over the data, and no other."""

import pytest

from grader.assignment.course import load_for_checking, load_for_grading
from tests.support import ROOT, find_line_number, get_part, make_grader

HEADER = "import numpy as np\ndef hypothesis(X, theta):\n    return X @ theta\n"
COST = """\
def compute_cost(X, y, theta):
    {}
    errors = hypothesis(X, theta).ravel() - y.ravel()
    return errors @ errors / (2 * len(X))
"""
MODEL = """\
import numpy as np
class Model:
    def __init__(self, theta):
        self.theta = theta
    def predict(self, X):
        return {}
    def cost(self, X, y):
        errors = hypothesis(X, self.theta).ravel() - y.ravel()
        return {} / (2 * len(X))
def hypothesis(X, theta):
    return Model(theta).predict(X)
def compute_cost(X, y, theta):
    return Model(theta).cost(X, y)
"""
ALLOWED = {
    "over a shape": HEADER + COST.format("assert all(size > 0 for size in X.shape)"),
    "over a shape, stopping early": HEADER + COST.format("any(size == 3 for size in X.shape)"),
    "over *args": HEADER
    + "def flatten(*arrays):\n    return [np.ravel(a) for a in arrays]\n"
    + COST.format("y, theta = flatten(y, theta)"),
    "map over *args": HEADER
    + "def flatten(*arrays):\n    return map(np.ravel, arrays)\n"
    + COST.format("y, theta = flatten(y, theta)"),
    "over a dict": HEADER
    + COST.format("for name, a in dict(X=X, y=y, theta=theta).items(): assert a.size, name"),
    "over ranks": HEADER + COST.format("while y.ndim < 3: y = y[None]"),
    "never run": HEADER + COST.format("if False is X: print([row for row in X])"),
    "in the method of a used part": MODEL.format(
        "np.array([row @ self.theta for row in X])", "errors @ errors"
    ),
    "vectorised in a used part": MODEL.format(
        "np.apply_along_axis(np.dot, 1, X, self.theta)", "errors @ errors"
    ),
}
FORBIDDEN = {
    "in a shared class": MODEL.format("X @ self.theta", "sum(e * e for e in errors)  # here"),
    "map": HEADER + COST.format("y = np.array(list(map(float, y.ravel())))  # here"),
    "while": HEADER + COST.format("i = 0\n    while True:  # here\n        i += 1\n"
                                  "        if i >= len(X): break"),
    "over columns": HEADER + COST.format("X = np.array([c for c in X.T]).T  # here"),
    "of a fixed length": HEADER + COST.format("for _ in range(100): pass  # here"),
    "over *args that are rows": HEADER
    + "def stack(*rows):\n    return np.array([row for row in rows])  # here\n"
    + COST.format("X = stack(*X)"),
    "in a shared helper": "import numpy as np\n"
    "def dot(A, v):\n    return np.array([row @ v for row in A])  # here\n"
    "def hypothesis(X, theta):\n    return dot(X, theta)\n" + COST.format("dot(X, theta)"),
}  # fmt: skip


@pytest.fixture(scope="module", params=["check", "grade"])
def grade_linear(request, worker_pool):
    if request.param == "check":
        return make_grader(load_for_checking(ROOT / "exercises/linear_regression"), worker_pool)
    return make_grader(load_for_grading(ROOT, "linear_regression"), worker_pool)


@pytest.mark.parametrize("source", ALLOWED.values(), ids=ALLOWED)
def test_a_loop_that_does_not_run_over_the_data_is_free(grade_linear, source):
    assert get_part(grade_linear(source), "compute_cost").verdict == "passed"


@pytest.mark.parametrize("source", FORBIDDEN.values(), ids=FORBIDDEN)
def test_a_loop_over_the_data_is_refused(grade_linear, source):
    result = get_part(grade_linear(source), "compute_cost")
    assert result.score == 0
    assert [(f.kind, f.line) for f in result.findings] == [
        ("forbidden", find_line_number("# here", source))
    ]


def test_loops_are_counted_although_a_used_part_raises(worker_pool):
    grade = make_grader(load_for_grading(ROOT, "linear_regression"), worker_pool)
    broken = HEADER.replace("return X @ theta", "raise ValueError")
    allowed = COST.format("hypothesis(X, theta); [size for size in X.shape]")
    assert get_part(grade(broken + allowed), "compute_cost").verdict == "passed"
    assert get_part(grade(broken + allowed.replace("X.shape", "X")), "compute_cost").score == 0
