"""The forms of inputs and checks, and the types of value, that courses need."""

import re

import pytest

import grader
from grader.assignment.course import load_for_grading
from tests.authoring.support import get_faults

HEADER = "import numpy as np\n"
WORDS = "def create(rng, n):\n    return {'x': [str(w) for w in rng.choice(list('abcd'), n)]}"
NUMBERS = "def create(rng, n):\n    return {'x': rng.integers(9, size=n).tolist()}"
TABLE = """
    import pandas as pd

    def create(rng, n):
        prices, towns = rng.integers(9, size=n + 4), rng.choice(["a", "b"], n + 4)
        return {"x": pd.DataFrame({"price": prices, "town": towns})}
"""
# By name: the part's keys, its parameters, cases.py, the solution's, a right and a wrong value.
NEEDS = {
    "size arithmetic": (
        "inputs: {w: [h * (n + 1)], h: h, k: 2 * n}",
        "w, h, k",
        "",
        ("w.reshape(h, k // 2 + 1)", "w.reshape(h, -1)", "w.reshape(-1, h)"),
    ),
    "a size that no shape uses": (
        "inputs: {x: [n], steps: k, mode: up}",
        "x, steps, mode",
        "",
        ("x * 2**steps * (mode == 'up')", "np.ldexp(x, steps)", "x * 2 * steps"),
    ),
    "a lambda of two parameters": (
        'inputs: {g: {function: ["lambda t, y: t - 2 * y"]}, y: [n]}',
        "g, y",
        "",
        ("y + g(0.5, y)", "g(0.5, y) + y", "y + g(y, 0.5)"),
    ),
    "NaN": (
        "inputs: {x: [n]}",
        "x",
        "",
        ("np.where(x < 0, np.nan, x)", "np.sqrt(x) ** 2", "np.maximum(x, 0)"),
    ),
    "infinity": (
        "inputs: {x: [n]}",
        "x",
        "",
        ("np.where(x < 0, -np.inf, x)", "x + np.log(1.0 * (x >= 0))", "np.where(x < 0, -1e9, x)"),
    ),
    "a set": ("recipe: create", "x", WORDS, ("set(x)", "{*x[::-1]}", "set(x[:1])")),
    "a dict": (
        "recipe: create",
        "x",
        WORDS,
        ("{w: x.count(w) for w in x}", "__import__('collections').Counter(x)", "{w: 1 for w in x}"),
    ),
    "a list in an example": (
        "recipe: create, checks: [{title: Joins, examples: [{x: [1, 2]}]}]",
        "x",
        NUMBERS,
        ("x + x", "x.__class__(x * 2)", "[2 * v for v in x]"),
    ),
    "a generator": (
        "inputs: {x: [n], rng: {generator: true}}",
        "x, rng",
        "",
        ("rng.choice(x, 9)", "x[rng.integers(len(x), size=9)]", "np.resize(x, 9)"),
    ),
    "a sparse matrix": (
        "inputs: {n: n}",
        "n",
        "",
        tuple(f"sparse.{call}" for call in ("eye(n, k=1)", "csc_array(np.eye(n, k=1))", "eye(n)")),
    ),
    "a DataFrame": (
        "recipe: create, checks: [{title: Rows, examples: [{x: {price: [1, 7], town: [a, b]}}]}]",
        "x",
        TABLE,
        ("x[x['price'] > 3]", "x.query('price >= 4')", "x[x['price'] < 3]"),
    ),
}


@pytest.mark.parametrize("name", NEEDS)
def test_a_correct_result_passes_and_a_wrong_one_fails(build_grader, tmp_path, name):
    keys, parameters, cases, results = NEEDS[name]
    header = HEADER + "from scipy import sparse\n" * ("sparse" in name)
    packages = "numpy" + ", scipy" * ("sparse" in name) + ", pandas" * ("pandas" in cases)
    solution, correct, wrong = (f"{header}def f({parameters}):\n    return {r}" for r in results)
    spec = f"packages: [{packages}]\nparts:\n  f: {{points: 10, {keys}}}"
    grade = build_grader(spec, solution, cases=cases)
    assert grade(correct).score == 10
    assert grade(wrong).score < 2
    assert set(packages.split(", ")) <= set(load_for_grading(tmp_path, "demo").exercise.preload)


def test_lists_of_functions_of_one_length_are_drawn_together(write_reference):
    inputs = (
        "{f: {function: [x**2, x**3, np.sin(x)]}, df: {function: [2 * x, 3 * x**2, np.cos(x)]}}"
    )
    spec = f"parts:\n  step: {{points: 10, twins: 12, inputs: {inputs}}}"
    course = write_reference(spec, "def step(f, df):\n    return 1 - f(1.0) / df(1.0)")
    grader.build("demo", course)
    for case in load_for_grading(course, "demo").hidden.parts["step"][0]:
        f, df = case.inputs.values()
        assert (f(1.5 + 1e-7) - f(1.5)) / 1e-7 == pytest.approx(df(1.5), abs=1e-4)


def test_a_check_may_be_a_fixed_list_or_hidden(build_grader, tmp_path):
    spec = """
        parts:
          join:
            points: 10
            checks:
              - {title: Empty, hidden: true, examples: [{a: [], b: [7]}]}
              - {title: Joins, examples: [{a: [1, 2], b: [3]}, {a: [4], b: [5, 6]}]}
    """
    grade = build_grader(spec, "def join(a, b):\n    return a + b")
    public = load_for_grading(tmp_path, "demo").public.parts["join"]
    assert [[case.inputs["a"] for case in cases] for cases in public] == [[[1, 2], [4]], []]
    assert grade("def join(a, b):\n    return [*a, *b]").score == 10
    assert grade("def join(a, b):\n    return a and a + b").score == 5
    assert get_faults(tmp_path) == ""


def test_a_part_without_inputs_may_draw_no_public_case(build_grader):
    grade = build_grader("parts:\n  f: {points: 10, draws: 0, twins: 1}", "def f():\n    return 3")
    assert [grade(f"def f():\n    return {option}").score for option in (3, 2)] == [10, 0]


@pytest.mark.parametrize(
    ("keys", "result", "message"),
    [
        ("inputs: {x: {function: [t - y]}}", "x(1, 2)", '"lambda t, y: t - y"'),
        ("inputs: {x: {function: [lambda t, y: t]}}", "x(1, 2)", "Quote each lambda"),
        ("inputs: {x: [n / 2]}", "x", "n // 2"),
        ("inputs: {x: [n]}, checks: [{title: A, hidden: true}]", "x", "is not hidden"),
        ("inputs: {x: [n]}, checks: [{title: A, examples_only: true}]", "x", "has no cases"),
        ("inputs: {x: [n]}", "0 * x / 0", "set allow_nan"),
    ],
)
def test_an_error_says_what_to_write(write_reference, keys, result, message):
    course = write_reference(
        f"parts:\n  f: {{points: 1, {keys}}}", f"def f(x):\n    return {result}"
    )
    with pytest.raises(grader.UsageError, match=rf"line \d: .*{re.escape(message)}"):
        grader.build("demo", course)
