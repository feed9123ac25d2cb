"""An assignment with only shapes in its YAML gets stress cases that valid methods pass."""

import numpy as np
import pytest

from grader.assignment.course import load_for_checking
from grader.authoring.build import build
from grader.errors import UsageError

SCORES = "{X: [m, n], w: [n], y: {shape: [m], between: [0, 1], whole: true}}"
DESCENT = "w = np.zeros(len(x))\nfor _ in range({}):\n    w = w + (x - w) / 2000\nreturn w"
CENTROIDS = "return np.array([X[y == k].mean(axis=0) for k in range({})])"


def format_source(inputs, body):
    parameters = [name for name in ("X", "x", "w", "y", "K", "steps") if f"{name}: " in inputs]
    lines = ["import numpy as np", f"def f({', '.join(parameters)}):"]
    return "\n".join(lines + [f"    {line}" for line in body.split("\n")])


def format_spec(inputs, extra=""):
    return f"parts:\n  f:\n    points: 10\n    inputs: {inputs}\n    {extra}\n"


def build_stress_cases(course):
    checks = load_for_checking(build("demo", course)).public.parts["f"]
    return [case for case in checks[0] if case.stress]


@pytest.mark.parametrize(
    ("inputs", "extra", "solution", "wrong_bodies", "valid_bodies"),
    [
        (
            "{X: [m, n]}",
            "sizes: {m: [5, 9], n: [2, 4]}\n    edges: {}",
            "return np.c_[np.ones(len(X)), X]",
            [
                "return np.c_[np.ones(len(X)), X][:1000]",
                "return np.c_[np.ones(len(X)), X[:, :100]]",
                "return np.c_[np.ones(len(X)), X.clip(-100, 100)]",
                "X = X.T if len(X) < X.shape[1] else X\nreturn np.c_[np.ones(len(X)), X]",
                "return X if np.ptp(X[:, 0]) == 0 else np.c_[np.ones(len(X)), X]",
            ],
            ["return np.array([[1, *row] for row in X])"],
        ),
        (
            "{x: [n], steps: steps}",
            "",
            DESCENT.format("steps"),
            [DESCENT.format(f"min(steps, {cap})") for cap in (10, 100, 1000)],
            ["return x * (1 - 0.9995**steps)"],
        ),
        (
            "{X: [m, n], y: {shape: [m], between: [0, K - 1], whole: true}, K: K}",
            "sizes: {m: [20, 30], K: [2, 4]}",
            CENTROIDS.format("K"),
            [CENTROIDS.format("min(K, 10)")],
            ["Y = np.eye(K)[y]\nreturn Y.T @ X / Y.sum(axis=0)[:, None]"],
        ),
        (
            "{x: [n]}",
            "",
            "return 1 / (1 + np.exp(-x))",
            [
                "return 1 / (1 + np.exp(-x.clip(-10, 10)))",
                "return (1 / (1 + np.exp(-x))).clip(.01)",
            ],
            ["return np.exp(x) / (1 + np.exp(x))", "return 1 / (1 + np.exp(-x.clip(-500, 500)))"],
        ),
        (
            "{x: [n]}",
            "",
            "return np.argsort(x)",
            ["return np.argsort(x[:1000])"],
            ["return np.argsort(-x)[::-1]"],
        ),
        (
            "{x: [n]}",
            "",
            "return (x > 0) * 1.0",
            ["return (x[:1000] > 0) * 1.0"],
            ["return (x >= 0) * 1.0"],
        ),
        (
            SCORES,
            "",
            "return np.mean(np.logaddexp(0, X @ w) - y * (X @ w))",
            ["X, y = X[:100], y[:100]\nreturn np.mean(np.logaddexp(0, X @ w) - y * (X @ w))"],
            ["h = 1 / (1 + np.exp(-X @ w))\nreturn -np.log(np.where(y, h, 1 - h) + 1e-15).mean()"],
        ),
        (
            "{X: [m, n]}",
            "sizes: {m: [4, 9]}",
            "return (X - X.mean(axis=0)) / (X.std(axis=0) + 1e-12)",
            ["return (X - X[:100].mean(axis=0)) / X.std(axis=0)"],
            [],
        ),
    ],
)
def test_wrong_programs_lose_points_and_valid_ones_do_not(
    build_grader, inputs, extra, solution, wrong_bodies, valid_bodies
):
    grade = build_grader(format_spec(inputs, extra), format_source(inputs, solution))
    for body in wrong_bodies:
        checks = grade(format_source(inputs, body)).parts[0].checks
        assert checks[0].status == "failed", body  # a public case fails, not only a hidden one
    for body in [solution, *valid_bodies]:
        assert grade(format_source(inputs, body)).score == 10, body


def test_a_solution_of_exponential_cost_gets_only_small_cases(write_reference):
    source = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)"
    cases = build_stress_cases(write_reference(format_spec("{n: n}"), source))
    assert 12 <= max(case.inputs["n"] for case in cases) <= 24


def test_declared_bounds_hold(write_reference):
    inputs = "{X: {shape: [m, n], between: [2, 5]}}"
    spec = format_spec(inputs, "max_sizes: {m: 50, n: 7}")
    cases = build_stress_cases(write_reference(spec, format_source(inputs, "return X * 2")))
    matrices = [case.inputs["X"] for case in cases]
    assert np.max([matrix.shape for matrix in matrices], axis=0)[0] == 50
    assert all(X.shape[1] <= 7 and X.min() >= 2 and X.max() <= 5 for X in matrices)


def test_declared_cases_replace_generated_ones(write_reference):
    extra = "stress: []\n    stress_cases: [{sizes: {n: 30}}, {example: {x: [1, 2000]}}]"
    course = write_reference(format_spec("{x: [n]}", extra), "def f(x):\n    return x * 2")
    assert [len(case.inputs["x"]) for case in build_stress_cases(course)] == [2, 30]


@pytest.mark.parametrize(
    "extra", ["max_sizes: {k: 9}", "stress: [big]", "stress_cases: [{sizes: {k: 9}}]"]
)
def test_an_unknown_name_is_an_error_with_its_line(write_reference, extra):
    with pytest.raises(UsageError, match="line 7"):
        build(
            "demo", write_reference(format_spec("{x: [n]}", extra), "def f(x):\n    return x * 2")
        )


@pytest.mark.parametrize(
    "body",
    [
        "return x[0] + f(x[1:]) if len(x) else 0.0",
        "for _ in range(len(x) ** 4): pass\nreturn x.sum()",
    ],
    ids=["recursive", "slow"],
)
def test_a_valid_method_may_exceed_a_limit_on_a_stress_case(build_grader, body):
    inputs = "{x: [n]}"
    grade = build_grader(
        format_spec(inputs, "seconds: 0.3"), format_source(inputs, "return x.sum()")
    )
    assert grade(format_source(inputs, body)).score == 10
    assert grade(format_source(inputs, "return x[:1000].sum()")).score < 10
