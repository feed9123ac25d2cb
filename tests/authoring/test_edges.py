"""A generated edge case never makes a valid method fail."""

import pytest

from grader.assignment.course import load_for_grading
from grader.authoring.build import build

HEADER = "import numpy as np\n"
DISTINCT_ROWS = """
import numpy as np

def check_rows(actual, expected, inputs):
    return len(np.unique(actual, axis=0)) == len(actual)
"""


def format_spec(inputs, sizes="{}", extra=""):
    return f"parts:\n  f:\n    points: 10\n    inputs: {inputs}\n    sizes: {sizes}\n{extra}"


def get_titles(course):
    build("demo", course)
    return [check.title for check in load_for_grading(course, "demo").exercise.parts[0].checks]


@pytest.mark.parametrize("sizes", ["{m: [8, 12]}", "{m: [8, 12], K: [2, 9]}"])
def test_no_more_distinct_rows_are_requested_than_exist(build_grader, sizes):
    grade = build_grader(
        format_spec("{X: [m, n], K: K}", sizes, "    judge: check_rows\n"),
        HEADER + "def f(X, K):\n    return X[np.random.permutation(len(X))[:K]]",
        judges=DISTINCT_ROWS,
    )
    method = "def f(X, K):\n    return np.random.default_rng(0).choice(X, K, replace=False)"
    assert grade(HEADER + method).score == 10


@pytest.mark.parametrize(
    ("inputs", "sizes", "parameters", "solution", "method"),
    [
        (
            "{x: [n], k: k}",
            "{n: [6, 12], k: [2, 6]}",
            "x, k",
            "np.sort(x)[:k].mean()",
            "np.partition(x, k - 1)[:k].mean()",
        ),
        (
            "{X: [m, n], y: [m]}",
            "{m: [8, 12], n: [2, 4]}",
            "X, y",
            "np.linalg.lstsq(X, y, rcond=None)[0]",
            "np.linalg.solve(X.T @ X, X.T @ y)",
        ),
        (
            "{x: [n], kernel: [w]}",
            "{n: [8, 12], w: [2, 4]}",
            "x, kernel",
            "np.correlate(x, kernel)",
            "np.lib.stride_tricks.sliding_window_view(x, len(kernel)) @ kernel",
        ),
    ],
)
def test_a_valid_method_gets_full_points(build_grader, inputs, sizes, parameters, solution, method):
    signature = f"{HEADER}def f({parameters}):\n    return "
    grade = build_grader(format_spec(inputs, sizes), signature + solution)
    assert grade(signature + method).score == 10


def test_an_edge_on_which_an_alternative_disagrees_is_dropped(write_reference):
    course = write_reference(format_spec("{x: [n]}"), "def f(x):\n    return x.max() - x.min() + 1")
    assert "With n = 1" in get_titles(course)
    directory = course / "reference/demo/alternatives"
    directory.mkdir()
    (directory / "pairs.py").write_bytes(b"def f(x):\n    return max(*x) - min(*x) + 1")
    assert "With n = 1" not in get_titles(course)


def test_edges_stay_for_the_axes_of_a_matrix_and_a_count_of_steps(write_reference):
    spec = format_spec("{X: [m, n], steps: steps}", "{m: [5, 9], n: [2, 4], steps: [10, 14]}")
    titles = get_titles(
        write_reference(spec, "def f(X, steps):\n    return X.sum(axis=0) * 0.9**steps")
    )
    assert {"With m = 1", "With n = 1", "With steps = 1", "With m = n = steps"} <= set(titles)
