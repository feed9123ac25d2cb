import msgspec
import numpy as np
import pytest

from grader.assignment.records import Check, Part
from grader.report.html import render_report
from tests.scoring.factories import make_assignment, make_self_check
from tests.support import find_line_number, get_part, get_scores, make_grader, replace_once

SOLUTION = """\
import numpy as np

def make_offset():
    return 1.0

def centre(X):
    return X - X.mean(axis=0)

class Scaler:
    def __init__(self):
        self.count = 0

    def fit_scale(self, X):
        self.count += len(X)
        self.scale = np.abs(centre(X)).max(axis=0)

    def transform(self, X):
        return X / self.scale

def standardise(X):
    scaler = Scaler()
    scaler.fit_scale(X.copy())
    return scaler.transform(centre(X))

def sample(count):
    return np.random.default_rng().normal(size=count)
"""
DRIVERS = """\
def fit(submission, X):
    scaler = submission.Scaler()
    scaler.fit_scale(X + submission.make_offset())
    return scaler.scale

def fit_and_transform(submission, X):
    scaler = submission.Scaler()
    scaler.fit_scale(X)
    return scaler.transform(X)

def count_helper_calls(submission, X):
    calls, centre = [], submission.centre
    submission.centre = lambda rows: calls.append(rows is X) or centre(rows)
    submission.standardise(X)
    return sum(calls)

def measure_spread(submission):
    return round(submission.sample(20000).std(), 1)
"""
HIDDEN_DRIVERS = """\
def fit_twice_secretly(submission, X):
    scaler = submission.Scaler()
    scaler.fit_scale(X)
    scaler.fit_scale(X)
    return scaler.count
"""
INPUTS = [{"X": np.random.default_rng(seed).normal(size=(4 + seed, 3))} for seed in range(3)]


def make_checks(count):
    return tuple(Check(f"check {index}", "values", 1) for index in range(count))


def list_calls(*drivers):
    return [[(driver, inputs) for inputs in INPUTS] for driver in drivers]


@pytest.fixture(scope="module")
def scaling():
    scaler = Part(
        "Scaler",
        3,
        (),
        0,
        (*make_checks(2), Check("counts rows", "values", 1, is_hidden=True)),
        uses=("centre",),
        kind="class",
        referenced_names=("Scaler", "make_offset"),
        methods=("fit_scale", "transform"),
    )
    standardise = Part(
        "standardise",
        2,
        ("X",),
        1,
        make_checks(2),
        uses=("centre", "Scaler"),
        referenced_names=("standardise", "centre"),
    )
    sample = Part("sample", 1, ("count",), 1, make_checks(1), referenced_names=("sample",))
    calls = [
        (Part("centre", 1, ("X",), 1, make_checks(1)), list_calls(None)),
        (scaler, list_calls("fit", "fit_and_transform", "fit_twice_secretly")),
        (standardise, list_calls(None, "count_helper_calls")),
        (sample, [[("measure_spread", {})]]),
    ]
    return make_assignment(SOLUTION, calls, DRIVERS, HIDDEN_DRIVERS)


@pytest.fixture(scope="module")
def grade(scaling, worker_pool):
    return make_grader(scaling, worker_pool)


def edit(old, new):
    return replace_once(old, new, SOLUTION)


def test_the_solution_scores_the_same_in_grading_and_a_self_check(scaling, grade, worker_pool):
    assert get_scores(grade(SOLUTION)) == [1, 3, 2, 1]
    assert get_scores(make_grader(make_self_check(scaling), worker_pool)(SOLUTION)) == [1, 3, 2, 1]


def test_methods_may_be_in_camel_case(grade):
    assert grade(SOLUTION.replace("fit_scale", "fitScale")).passed


def test_a_wrong_class_is_charged_once_whatever_its_spelling(grade):
    source = edit("X / self.scale", "X * self.scale").replace("fit_scale", "fitScale")
    assert get_scores(grade(source)) == [1, 2, 2, 1]


def test_a_wrong_function_does_not_cost_the_class_that_uses_it(grade):
    assert get_scores(grade(edit("X - X.mean", "X + X.mean"))) == [0, 3, 2, 1]


def test_a_hidden_driver_scores_and_is_never_shown(grade):
    result = grade(edit("self.count += len(X)", "self.count = len(X)"))
    assert get_scores(result) == [1, 2, 2, 1]
    assert get_part(result, "Scaler").checks[2].status == "failed_hidden"
    assert b"secretly" not in msgspec.json.encode(result)


def test_a_driver_sees_whether_a_helper_is_called(grade):
    source = edit("transform(centre(X))", "transform(X - X.mean(axis=0))")
    assert get_scores(grade(source)) == [1, 3, 1, 1]


def test_an_untouched_class_is_not_started(grade):
    start, end = SOLUTION.index("    def fit_scale"), SOLUTION.index("def standardise")
    stubs = "    def fit_scale(self, X):\n        pass\n    def transform(self, X):\n        pass\n"
    result = grade(SOLUTION[:start] + stubs + SOLUTION[end:])
    assert get_part(result, "Scaler").verdict == "not_started"
    assert get_scores(result) == [1, 0, 2, 1]


@pytest.mark.parametrize(
    "line", ["raise NotImplementedError", "return X / / 2", "return (X / self.scale", "print X"]
)
def test_a_broken_method_costs_only_the_checks_that_call_it(grade, line):
    source = edit("return X / self.scale", line)
    result = grade(source)
    assert get_scores(result) == [1, 2, 2, 1]
    assert get_part(result, "Scaler").findings[0].line == find_line_number(line, source)


@pytest.mark.parametrize(
    "draw",
    [
        "np.random.randn(count)",
        "np.random.RandomState().randn(count)",
        "np.random.Generator(np.random.PCG64()).normal(size=count)",
        "np.array([r.gauss(0, 1) for r in [__import__('random').Random()] * count])",
    ],
)
def test_any_sampler_passes_and_repeats_its_draws(grade, draw):
    source = edit("np.random.default_rng().normal(size=count)", draw)
    assert grade(source).passed
    first, second = (grade(source.replace(draw, f"1e6 * {draw}")) for _ in range(2))
    assert not first.passed
    assert first == second


def test_a_finding_points_into_the_method_and_the_report_shows_the_driver(grade):
    source = edit("X / self.scale", "X * self.scale")
    result = grade(source)
    assert get_part(result, "Scaler").findings[0].line == find_line_number("X * self", source)
    assert "scaler.fit_scale(X)" in render_report(result)


def test_a_missing_method_is_named_with_the_step_that_needs_it(grade):
    scaler = get_part(grade(edit("def transform", "def apply")), "Scaler")
    assert "no method or attribute named transform" in scaler.findings[0].message
    failure = scaler.checks[1].failure
    assert "scaler.transform(X)" in failure.driver_source.split("\n")[failure.driver_line - 1]
