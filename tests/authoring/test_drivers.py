"""Test drivers: classes, state, caches, in-place functions and hidden checks."""

import re

import pytest

import grader
from grader.assignment.course import load_for_grading
from tests.authoring.support import get_faults, read_built_file

SCALER = '''\
import numpy as np


class Scaler:
    """Standardises columns."""

    def __init__(self, offset=0.0):
        self.offset = offset

    def fit(self, X):
        """Store each column's mean."""
        self.mean = self._compute_mean(X)

    def transform(self, X):
        return X - self.mean + self.offset

    def _compute_mean(self, X):
        return X.sum(axis=0) / len(X)
'''
SCALER_SPEC = """\
given: [Scaler.__init__]
parts:
  Scaler:
    points: 10
    driver: fit_and_transform
    inputs: {X: [m, n], X_test: [k, n]}
"""
SCALER_DRIVERS = """\
def fit_and_transform(submission, X, X_test):
    scaler = submission.Scaler(offset=0.5)
    scaler.fit(X)
    return scaler.transform(X_test)


def fit_only(submission, X):
    scaler = submission.Scaler()
    scaler.fit(X)
    return scaler.mean
"""
LAYER = """\
import numpy as np


def forward(x, state):
    mean = x.mean(axis=0)
    state["running"] = 0.9 * state["running"] + 0.1 * mean
    return (x - mean) ** 2, (x, mean)


def backward(dout, cache):
    centred = cache[0] - cache[1]
    return 2 * (dout * centred - (dout * centred).mean(axis=0))
"""
LAYER_SPEC = """\
parts:
  forward:
    points: 10
    driver: run_forward
    returns: [out, running]
    inputs: {x: [m, n], running: [n]}
  backward:
    points: 10
    driver: run_backward
    inputs: {x: [m, n], dout: [m, n]}
"""
LAYER_DRIVERS = """\
def run_forward(submission, x, running):
    state = {"running": running.copy()}
    out, _ = submission.forward(x, state)
    return out, state["running"]


def run_backward(submission, x, dout):
    _, cache = submission.forward(x, {"running": 0.0})
    return submission.backward(dout, cache)
"""


def test_the_stub_of_a_class_has_method_stubs_and_the_steps(write_reference):
    course = write_reference(SCALER_SPEC, SCALER, drivers=SCALER_DRIVERS)
    grader.build("demo", course)
    stub = read_built_file(course, "demo.py")
    assert "self.offset = offset" in stub and "Store each column's mean." in stub
    assert stub.count("raise NotImplementedError") == 2 and "_compute_mean" not in stub
    assert read_built_file(course, "drivers.py") == SCALER_DRIVERS
    [example] = re.findall(r"```python\n(.*?)```", read_built_file(course, "README.md"), re.S)
    names = {}
    exec(SCALER + example, names)
    printed = eval(example.partition("# result is ")[2].replace("#", ""), names)
    assert names["result"] == pytest.approx(printed, abs=1e-3)


def test_a_long_dict_in_the_steps_has_a_line_for_each_entry(write_reference):
    entries = [f"'scaled by {n}': submission.double(x) * {n}" for n in range(4)]
    course = write_reference(
        "parts: {double: {points: 1, driver: scale, checks: [{title: a, examples: [{x: 1}]}]}}",
        "def double(x):\n    return 2 * x\n",
        drivers=f"def scale(submission, x):\n    return {{{', '.join(entries)}}}\n",
    )
    grader.build("demo", course)
    assert "result = {\n    'scaled by 0': double(x) * 0,\n" in read_built_file(course, "README.md")


def test_a_class_is_graded_through_its_driver(build_grader):
    grade = build_grader(SCALER_SPEC, SCALER, drivers=SCALER_DRIVERS)
    assert grade(SCALER.replace("self.mean", "self.centre")).score == 10
    assert grade(SCALER.replace("X - self.mean", "X - X.mean(axis=0)")).score == 0
    in_place = SCALER.replace("return X - self.mean", "X -= self.mean\n        return X")
    assert grade(in_place).score == 9


def test_each_check_passes_its_driver_only_the_inputs_that_it_takes(build_grader):
    checks = "    checks: [{title: Fits, driver: fit_only}, {title: Transforms}]\n"
    grade = build_grader(SCALER_SPEC + checks, SCALER, drivers=SCALER_DRIVERS)
    assert grade(SCALER).score == 10
    assert grade(SCALER.replace("+ self.offset", "")).score == 4


def test_verify_covers_the_mistakes_alternatives_and_mutants_of_a_class(write_reference):
    mistakes = '''
        import solution
        from grader import mistake

        @mistake("Scaler", "centres on the test data")
        class Refitting(solution.Scaler):
            """Your result matches using the mean of X_test."""

            def transform(self, X):
                return X - X.mean(axis=0) + self.offset
    '''
    course = write_reference(SCALER_SPEC, SCALER, drivers=SCALER_DRIVERS, mistakes=mistakes)
    (course / "reference/demo/alternatives").mkdir()
    (course / "reference/demo/alternatives/other.py").write_text(SCALER.replace(".mean", ".mu"))
    grader.build("demo", course)
    proofs = grader.verify("demo", course)
    assert [proof.faults for proof in proofs if proof.faults] == []
    assert proofs[-2].claim.endswith(": 1")
    killed_count, total_count = map(int, re.search(r"(\d+) of (\d+)", proofs[-1].claim).groups())
    # No single method yields half as many, so this fails if only one method is mutated.
    assert killed_count == total_count > 300


def test_any_cache_passes_and_a_missing_running_update_does_not(build_grader):
    grade = build_grader(LAYER_SPEC, LAYER, drivers=LAYER_DRIVERS)
    other_cache = LAYER.replace("(x, mean)", "lambda: x - mean")
    assert grade(other_cache.replace("cache[0] - cache[1]", "cache()")).score == 20
    forward, backward = grade(LAYER.replace('state["running"] = ', "")).parts
    assert (forward.score, backward.score) == (4, 10)


def test_an_in_place_function_must_change_its_argument(build_grader):
    solution = "def normalise(X):\n    X /= abs(X).sum(axis=1, keepdims=True)\n"
    spec = "parts:\n  normalise: {points: 10, driver: run, inputs: {X: [m, n]}}"
    drivers = "def run(submission, X):\n    submission.normalise(X)\n    return X"
    grade = build_grader(spec, solution, drivers=drivers)
    assert grade(solution).score == 10
    assert grade(solution.replace("X /= ", "return X / ")).score == 0


def test_a_driver_can_require_a_call_of_the_students_helper(build_grader):
    solution = "def square(x):\n    return x * x\ndef norm(x):\n    return square(x).sum() ** 0.5\n"
    spec = """
        parts:
          square: {points: 10, inputs: {x: [n]}}
          norm: {points: 10, driver: replace_square, inputs: {x: [n]}}
    """
    drivers = """
        from unittest.mock import patch

        def replace_square(submission, x):
            with patch.object(submission, "square", abs):
                return submission.norm(x)
    """
    grade = build_grader(spec, solution, drivers=drivers)
    assert grade(solution).score == 20
    assert grade(solution.replace("square(x).sum", "(x * x).sum")).score == 10


def test_a_hidden_driver_is_not_handed_out(build_grader, tmp_path):
    hidden_drivers = """
        def fit_twice(submission, X, X_test):
            refitted_scaler = submission.Scaler()
            refitted_scaler.fit(X_test)
            refitted_scaler.fit(X)
            return refitted_scaler.transform(X)
    """
    checks = "    checks: [{title: Refits, driver: fit_twice}, {title: Transforms}]\n"
    grade = build_grader(
        SCALER_SPEC + checks, SCALER, drivers=SCALER_DRIVERS, hidden_drivers=hidden_drivers
    )
    for path in (tmp_path / "exercises/demo").iterdir():
        assert b"fit_twice" not in path.read_bytes() and b"refitted" not in path.read_bytes()
    assert get_faults(tmp_path) == ""
    assert grade(SCALER).score == 10
    sticky = SCALER.replace("= self._compute_mean(X)", '= vars(self).get("mean", X.mean(axis=0))')
    assert grade(sticky).score == 6


def test_verify_finds_solution_code_in_a_driver(write_reference):
    drivers = SCALER_DRIVERS + "def expect(self, X):\n    return X - self.mean + self.offset\n"
    course = write_reference(SCALER_SPEC, SCALER, drivers=drivers)
    grader.build("demo", course)
    assert "drivers.py holds line 15 of solution.py" in get_faults(course)


def test_names_that_a_helper_of_the_driver_reads_are_recorded(write_reference):
    drivers = LAYER_DRIVERS.replace('submission.forward(x, {"running": 0.0})', "go(submission, x)")
    drivers += 'def go(module, x):\n    return module.forward(x, {"running": 0.0})\n'
    course = write_reference(LAYER_SPEC, LAYER, drivers=drivers)
    grader.build("demo", course)
    part = load_for_grading(course, "demo").exercise.get_part("backward")
    assert (part.uses, set(part.referenced_names)) == (("forward",), {"forward", "backward"})
    assert "run_backward(submission, x, dout)" in read_built_file(course, "README.md")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("driver: fit_and_transform", "twins: 2", r"yaml, line 5: Scaler is a class"),
        ("  Scaler:", "  Scaler.fit:", r"yaml, line 5: A part names a whole class"),
        (": fit_and_transform", ": fit_transform", r"line 7: .*Did you mean fit_and_transform"),
        ("X_test: [", "Z: [", r"yaml, line 8: Z is not a parameter of fit_and_transform"),
        ("Scaler.__init__", "Scaler.__int__", r"yaml, line 3: .*Did you mean Scaler.__init__"),
        ("submission.Scaler(o", "submission.Scalar(o", r"drivers.py, line 2: Scalar is neither"),
        ("return scaler.transform", "scaler.transform", r"drivers.py, line 1: .*returns None"),
        ("scaler.transform(X_test)", "scaler", r"drivers.py, line 1: .*not plain data"),
        ("(submission, X, X_test)", "(*arguments)", r"drivers.py, line 1: A driver takes"),
        ("def fit_only", "import solution\ndef f", r"drivers.py, line 7: .*cannot be imported"),
        ("scaler.fit(X)", "scaler.train(X)", r"drivers.py, line 3: AttributeError"),
    ],
)
def test_an_error_names_its_file_and_line(write_reference, old, new, message):
    spec, drivers = SCALER_SPEC.replace(old, new), SCALER_DRIVERS.replace(old, new)
    with pytest.raises(grader.UsageError, match=message):
        grader.build("demo", write_reference(spec, SCALER, drivers=drivers))
