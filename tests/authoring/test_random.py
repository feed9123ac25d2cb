"""A driver returns statistics of a random function, and any correct sampler passes."""

import re

import pytest

import grader
from grader.assignment.course import load_for_grading
from tests.authoring.support import get_faults

HEADER = "import random\nimport numpy as np\ndef drop(x, p, rng):\n    "
GLOBAL, UNSEEDED, PASSED = (
    f"{HEADER}return x * ({source}.random(len(x)) < p) / p"
    for source in ("np.random", "np.random.default_rng()", "rng")
)
SPEC = """\
parts:
  drop:
    points: 10
    driver: measure
    inputs: {p: {between: [0.6, 0.9]}, rng: {generator: true}}
    tolerance: {absolute: 0.08}
"""
DRIVERS = """\
import numpy as np

def measure(submission, p, rng):
    out = submission.drop(np.ones(5000), p, rng)
    return {"kept": np.mean(out != 0), "mean": out.mean()}
"""


def test_any_correct_sampler_passes(build_grader):
    grade = build_grader(SPEC, PASSED, drivers=DRIVERS)
    by_entry = HEADER + "return np.array([v / p * (random.random() > 1 - p) for v in x])"
    assert [grade(source).score for source in (GLOBAL, UNSEEDED, PASSED, by_entry)] == [10] * 4
    assert grade(PASSED.replace(" / p", "")).score == grade(PASSED.replace("<", ">")).score == 0


@pytest.mark.parametrize(
    ("solution", "extra"),
    [
        (GLOBAL, ""),
        (UNSEEDED, ""),
        (PASSED, ""),
        (UNSEEDED.replace("rng()", "rng(7)"), "    random: true\n"),
    ],
    ids=["global", "unseeded", "passed", "fixed seed"],
)
def test_the_expected_statistic_is_less_noisy_than_one_run(write_reference, solution, extra):
    course = write_reference(SPEC + "    twins: 20\n" + extra, solution, drivers=DRIVERS)
    built_cases = (grader.build("demo", course) / "cases.msgpack").read_bytes()
    squared_errors = [
        (case.expected.value["kept"] - p) ** 2 / (p * (1 - p) / 5000)  # 1 on average for one run
        for case in load_for_grading(course, "demo").hidden.parts["drop"][0]
        for p in [case.inputs["p"]]
    ]
    assert sum(squared_errors) / len(squared_errors) < 0.25
    assert (grader.build("demo", course) / "cases.msgpack").read_bytes() == built_cases


def test_verify_rejects_a_tight_tolerance_and_accepts_the_one_that_it_suggests(write_reference):
    course = write_reference(SPEC.replace("0.08", "0.02"), PASSED, drivers=DRIVERS)
    grader.build("demo", course)
    suggested = re.search(r"needs tolerance: {absolute: ([\d.]+)}", get_faults(course))[1]
    grader.build("demo", write_reference(SPEC.replace("0.08", suggested), PASSED))
    assert get_faults(course) == ""


def test_verify_reruns_the_alternatives(write_reference):
    course = write_reference(SPEC, PASSED, drivers=DRIVERS)
    (course / "reference/demo/alternatives").mkdir()
    in_blocks = HEADER + "return x * np.resize(rng.random(150) < p, len(x)) / p"
    (course / "reference/demo/alternatives/blocks.py").write_text(in_blocks)
    grader.build("demo", course)
    assert "drop in blocks.py" in get_faults(course)
