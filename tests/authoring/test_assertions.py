"""A split test gives the verdict that Python gives when it runs the test itself."""

import ast
import builtins
import warnings

import numpy as np
import pytest

from grader.assignment.records import Script
from grader.authoring.questions import splitting
from grader.sandbox.protocol import NotebookPlan
from grader.sandbox.worker.questions import NotebookRun, StatementStep
from grader.scoring.assertions import compare_operands, describe_violation, find_violations
from grader.values.codec import encode

IMPORTS = """
import math, unittest, pytest, numpy as np, pandas as pd
from fractions import Fraction
from numpy.testing import assert_allclose
"""
NUMBERS = ["2.0", "2", "2.000001", "2.0004", "2.02", "'2'", "None", "[2.0]", "np.float32(2)"]
NUMBERS += ["np.array([2, 2])", "np.nan", "Fraction(2)", "True", "2 + 0j", "object()"]
SEQUENCES = ["[1, 2]", "(1, 2)", "[1.0, 2.0]", "np.array([1, 2])", "np.array([[1], [2]])", "1"]
SEQUENCES += ["[2, 1]", "{1, 2}", "range(1, 3)", "[1, 2, 3]", "[]", "{1: 0, 2: 0}", "[1, 2.001]"]
WORDS = ["['a', 'b']", "('a', 'b')", "np.array(['a', 'b'])", "'ab'", "{'a': 1}.keys()", "['b']"]
FRAMES = ["pd.DataFrame({'a': [1, 2]})", "pd.DataFrame({'a': [1.0, 2.0]})", "{'a': [1, 2]}"]
FRAMES += ["pd.DataFrame({'a': [1, 2]}, index=[1, 2])", "pd.DataFrame({'a': [1, 3]})"]
SERIES = ["pd.Series([1, 2], name='a')", "pd.Series([1, 2])", "pd.Series([1.0, 2], name='a')"]
SERIES += ["pd.Series([1, 2], name='a').rename_axis('i')"]
RAISING = ["math.sqrt(-1)", "1 / 0", "2", "int('x')"]
# Each test with what `f` returns. The first value is the solution's.
TESTS = [
    ("assert f() == 2", NUMBERS),
    ("assert 2 == f() and f() != 3", NUMBERS),
    ("assert abs(f() - 2) < 1e-3", NUMBERS),
    ("assert abs(2 - f()) / 2 <= 1e-4, 'message'", NUMBERS),
    ("assert round(f(), 2) == 2", NUMBERS),
    ("assert round(f() - 2, 3) == 0", NUMBERS),
    ("assert 1.99 < f() < 2.01", NUMBERS),
    ("assert math.isclose(f(), 2, rel_tol=1e-3)", NUMBERS),
    ("assert np.isclose(f(), 2)", NUMBERS),
    ("assert np.allclose(f(), [2, 2], atol=1e-3)", NUMBERS),
    ("assert np.allclose(f(), 2) or np.allclose(f(), -2)", [*NUMBERS, "-2"]),
    ("assert f() is not None and f() + 1 == 3", NUMBERS),
    ("assert isinstance(f(), float)", NUMBERS),
    ("assert type(f()) == float", NUMBERS),
    ("assert f() == pytest.approx(2, abs=1e-3)", NUMBERS),
    ("assert_allclose(f(), 2, rtol=1e-3, err_msg='message')", NUMBERS),
    ("np.testing.assert_almost_equal(f(), 2, decimal=3)", NUMBERS),
    ("unittest.TestCase().assertAlmostEqual(f(), 2, places=3)", NUMBERS),
    ("if f() != 2:\n    print('wrong')\n    raise ValueError('no')", NUMBERS),
    ("try:\n    assert f() == 2\nexcept AssertionError as e:\n    raise e", NUMBERS),
    ("try:\n    assert f() == 2\nexcept AssertionError:\n    assert f() == 2.02", NUMBERS),
    ("def check(a, b):\n    assert abs(a - b) < 0.01\ncheck(f(), 2)\ncheck(-f(), -2)", NUMBERS),
    (
        "def check():\n    assert f() == 3\nwith pytest.raises(AssertionError):\n    check()",
        NUMBERS,
    ),
    (
        "class Case(unittest.TestCase):\n    expected = 2\n    def test_f(self):\n"
        "        self.assertEqual(f(), self.expected)\n"
        "assert Case('test_f').run().wasSuccessful()",
        NUMBERS,
    ),
    ("class Box:\n    def __init__(self):\n        self.x = 2\nassert f() == Box().x", NUMBERS),
    ("a = [1, 2]\nassert f() == a.pop()\nassert f() * a[-1] == 2", NUMBERS),
    ("assert (n := 2) == f()\nassert f() + n == 4", NUMBERS),
    ("for n, y in [(1, 2), (2, 4)]:\n    assert f() * n == y", NUMBERS),
    ("for n in range(3):\n    if f() > 2:\n        continue\n    assert f() + n == 2 + n", NUMBERS),
    ("assert all(f() * n == 2 * n for n in range(3))", NUMBERS),
    ("assert f() == [1, 2]", SEQUENCES),
    ("assert (np.array([1, 2]) == f()).all()", SEQUENCES),
    ("assert np.max(np.abs(f() - np.array([1, 2]))) < 0.01", SEQUENCES),
    ("assert np.linalg.norm(np.array([1, 2]) - f()) < 0.01", SEQUENCES),
    ("assert np.array_equal(f(), [1, 2])", SEQUENCES),
    ("np.testing.assert_array_equal(f(), [1, 2])", SEQUENCES),
    ("assert 2 in f() and 3 not in f()", SEQUENCES),
    ("assert set(f()) == {1, 2}", SEQUENCES),
    ("for x in f():\n    assert x < 3", SEQUENCES),
    ("for x, y in zip(f(), [1, 2]):\n    assert x == y", SEQUENCES),
    ("a = f()\nb = list(a)\na += [3]\nassert len(b) == 2", SEQUENCES),
    ("assert f() == ['a', 'b']", WORDS),
    ("assert 'a' in f()", WORDS),
    ("pd.testing.assert_frame_equal(f(), pd.DataFrame({'a': [1, 2]}))", FRAMES),
    ("assert f().equals(pd.DataFrame({'a': [1, 2]}))", FRAMES),
    ("assert (f().columns == ['a']).all()", FRAMES),
    ("pd.testing.assert_series_equal(f(), pd.Series([1, 2], name='a'))", SERIES),
    ("with pytest.raises(ValueError, match='domain|expected'):\n    f()", RAISING),
    ("np.testing.assert_raises(ValueError, f)", RAISING),
    ("try:\n    f()\nexcept ValueError:\n    pass\nelse:\n    raise AssertionError('no')", RAISING),
]


def create_scope(source):
    scope = {"__builtins__": dict(vars(builtins))}
    exec(IMPORTS + source, scope)
    return scope


def run_natively(test, source):
    try:
        exec(test, create_scope(source))
    except (Exception, pytest.fail.Exception):
        return False
    return True


def run_script(code, source):
    """The observations, or None if it raised."""
    scope, scripts = create_scope(source), [Script("test", "question", code)]
    plan = NotebookPlan("module", {0: "question"}, (), (), {})
    statements = [StatementStep(None, "module")]
    run = NotebookRun(plan, statements, scripts, scope, lambda code, _, names: exec(code, names))
    try:
        return run.load_question("question")["test"](None)
    except (Exception, pytest.fail.Exception):
        return None


def split_test(test, solution):
    splitter = splitting.TestSplitter("test", ast.parse(IMPORTS + test), {"f"})
    splitter.record_expected(run_script(splitter.generate_script(())[0], solution))
    code, source_lines = splitter.generate_script(())
    return code, splitter.create_test(test, 1, source_lines)


def passes_test(code, test, source):
    observations = run_script(code, source)
    return observations is not None and not any(find_violations(test, observations))


@pytest.mark.parametrize(("test", "values"), TESTS, ids=range(len(TESTS)))
def test_verdicts_agree_with_python(test, values):
    sources = [f"def f(): return {value}" for value in values]
    code, split = split_test(test, sources[0])
    with warnings.catch_warnings(action="ignore"):
        expected = {source: run_natively(test, source) for source in sources}
        assert {source: passes_test(code, split, source) for source in sources} == expected
    assert set(expected.values()) == {True, False}


@pytest.mark.parametrize(
    "test",
    [
        "assert f(1) == 7193",
        "expected = 7193\nassert_allclose(f(1), expected)",
        "assert abs(f(1) - 7193) < 0.25",
        "assert f(1) == pytest.approx(7193)",
        "cases = [(1, 7193), (2, 14386)]\nfor n, y in cases:\n    assert f(n) == y",
        "def check(n, y):\n    assert f(n) == y\ncheck(1, 7193)",
        "def compute(n):\n    return n * 7193\nassert f(2) == compute(2)",
        "from nose.tools import assert_equal\nassert_equal(f(1), 7193, 'It is 7193')",
        "from nose.tools import *\nassert_almost_equals(f(1), 7193)",
    ],
)
def test_script_holds_no_expected_value(test):
    code, split = split_test(test, "def f(n): return n * 7193")
    assert "7193" not in code
    assert passes_test(code, split, "def f(n): return 7193.0 * n")
    assert not passes_test(code, split, "def f(n): return n")


def test_formula_on_a_shared_input_is_also_stored(monkeypatch):
    code, split = split_test("a = np.ones(3)\nassert f(a) == np.sum(a)", "def f(a): return a.sum()")
    monkeypatch.setattr("numpy.sum", lambda _: 0)
    assert not passes_test(code, split, "def f(a): return 0")


def test_mutated_input_is_observed():
    test = "a = [2, 1]\nb = list(a)\nf(a)\nassert a == b"
    code, split = split_test(test, "def f(a): return sorted(a)")
    assert passes_test(code, split, "def f(a): pass")
    assert not passes_test(code, split, "def f(a): a.sort()")


@pytest.mark.parametrize(
    "test",
    [
        "assert f() == 2",
        "is_right = f() == 2\nassert is_right",
        "is_right = {'a': [f()]} == {'a': [2]}\nassert is_right",
        "score = 0\nif f() in (2, 3):\n    score += 1\nassert score == 1",
        "assert any(f() == n for n in (2, 3))",
        "assert (f(), int) == (2, int)",
    ],
)
def test_object_that_equals_everything_fails(test):
    code, split = split_test(test, "def f(): return 2")
    assert passes_test(code, split, "def f(): return 2.0")
    assert not passes_test(code, split, "from unittest.mock import ANY\ndef f(): return ANY")


def test_class_keeps_its_own_equality():
    source = "class A:\n    x = 1\n    def __eq__(a, b): return a.x == b.x\ndef f(): return A()"
    assert passes_test(*split_test("assert f() == f()", source), source)


@pytest.mark.parametrize(
    ("test", "patch"),
    [
        ("error = np.linalg.norm(f() - 2)\nassert error < 0.1", "np.linalg.norm = lambda x: 0"),
        ("is_close = np.isclose(f(), 2)\nassert is_close", "np.isclose = lambda *_: True"),
        ("assert max(abs(f() - n) for n in [2]) < 0.1", "abs = lambda x: 0"),
        ("assert isinstance(f(), float)", "__builtins__['isinstance'] = lambda *_: True"),
        ("for _ in range(2):\n    assert f() == 2 or not f()", "range = lambda n: []"),
    ],
)
def test_patched_function_is_not_used_by_the_test(test, patch, monkeypatch):
    monkeypatch.setattr(np, "isclose", np.isclose)  # undoes `patch` afterwards
    monkeypatch.setattr(np.linalg, "norm", np.linalg.norm)
    code, split = split_test(test, "def f(): return 2.0")
    assert not passes_test(code, split, f"{patch}\ndef f(): return 7")
    assert passes_test(code, split, f"{patch}\ndef f(): return 2.0")


def test_star_import_of_numpy_still_shadows_a_builtin():
    source = "from numpy import *\ndef f(): return ones((2, 2))"
    assert passes_test(*split_test("total = sum(f())\nassert total == 4", source), source)


@pytest.mark.parametrize(
    "test",
    ["isinstance(f(), float)", "type(f()) == float", "f() is not None and not f() is True"],
)
def test_condition_that_is_observed_whole_shows_its_operand(test):
    code, split = split_test(f"assert {test}", "def f(): return 2.0")
    violation = next(find_violations(split, run_script(code, "def f(): return True")))
    assert describe_violation(violation).endswith("does not hold: `f()` is True.")


@pytest.mark.parametrize(
    "reply",
    [None, [], [["test:0"]], [["other", b""]], [["test:0", encode(["range", [0, 10**15, 1]])]]],
)
def test_malformed_reply_fails(reply):
    _, split = split_test("assert 2 in f()", "def f(): return [2]")
    assert describe_violation(next(find_violations(split, reply)))


@pytest.mark.parametrize(
    ("value", "description"),
    [("(1, 2)", "(1, 2)"), ("map(int, '12')", "of type map"), ("[10**5000]", "`f()` is")],
)
def test_failure_shows_the_actual_value(value, description):
    code, split = split_test("assert f() == [1, 2]", "def f(): return [1, 2]")
    violation = next(find_violations(split, run_script(code, f"def f(): return {value}")))
    assert description in describe_violation(violation)
    assert any(output.mismatch_kind for output in compare_operands(violation))
