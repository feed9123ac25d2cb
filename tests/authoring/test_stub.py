"""Solution regions and variables: what the stub keeps, and what it must not."""

import pytest

import grader
from tests.authoring.support import get_faults, read_built_file

SPEC = "parts:\n  centre: {points: 10, inputs: {x: [n]}}\n"
SOLUTION = '''\
import numpy as np


def centre(x):
    """Subtract the mean."""
    count = len(x)  # of entries
    if count:
        # BEGIN SOLUTION
        # A secret remark.
        out = x - np.sum(x) / count
        # END SOLUTION
    return out
'''
VARIABLES_SPEC = """\
given: [prices]
parts:
  mean_price: {points: 10}
  deviations: {points: 10, prompt: Each price less the mean.}
"""
VARIABLES = """\
import numpy as np

prices = np.array([3.17, 4.25, 9.01])

# Question 1: the mean price.
total = prices.sum()
# A secret remark.
mean_price = total / len(prices)

# BEGIN SOLUTION
# Another secret remark.
deviations = prices - mean_price
# END SOLUTION
"""


@pytest.mark.parametrize("marker", ["# ", "### "])
def test_scaffolding_stays_and_the_region_goes(build_grader, tmp_path, marker):
    solution = SOLUTION.replace("# BEGIN", f"{marker}BEGIN").replace("# END", f"{marker}END")
    grade = build_grader(SPEC, solution)
    stub = read_built_file(tmp_path, "demo.py")
    assert "    count = len(x)  # of entries\n    if count:\n" in stub and "return out" in stub
    assert "Example:" in stub and "secret" not in stub and "np.sum" not in stub
    assert grade(stub).parts[0].verdict == "not_started"
    assert grade(stub.replace("raise NotImplementedError", "out = x - x.mean()")).score == 10
    assert get_faults(tmp_path) == ""


def test_a_class_with_regions_keeps_its_other_methods(write_reference):
    solution = """
        class Counter:
            def __init__(self):
                self.total_of_all_added_values = 0.0

            @property
            def doubled(self):
                # BEGIN SOLUTION
                return 2 * self.total_of_all_added_values + 1
                # END SOLUTION

            # BEGIN SOLUTION
            def _helper(self):
                return 1
            # END SOLUTION
    """
    course = write_reference(
        "parts:\n  Counter: {points: 10, driver: run}",
        solution,
        drivers="def run(submission):\n    return submission.Counter().doubled",
    )
    grader.build("demo", course)
    stub = read_built_file(course, "demo.py")
    assert "values = 0.0" in stub and "@property" in stub
    assert "2 *" not in stub and "_helper" not in stub
    assert get_faults(course) == ""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("# END SOLUTION", "", "line 8: This BEGIN SOLUTION has no END"),
        ("# BEGIN SOLUTION", "", "line 11: This END SOLUTION has no BEGIN"),
        ("count\n        # END", "count  # END", "line 10: .* on a line of its own"),
        (
            "        # BEGIN SOLUTION\n",
            "        out = (\n# BEGIN SOLUTION\n0)\n",
            "line 9: Without",
        ),
    ],
)
def test_a_misplaced_marker_is_an_error_with_its_line(write_reference, old, new, message):
    with pytest.raises(grader.UsageError, match=rf"solution\.py, {message}"):
        grader.build("demo", write_reference(SPEC, SOLUTION.replace(old, new)))


def test_a_variable_is_a_prompt_and_an_ellipsis(build_grader, tmp_path):
    grade = build_grader(VARIABLES_SPEC, VARIABLES)
    stub = read_built_file(tmp_path, "demo.py")
    assert "# Question 1: the mean price.\n# The self-check tests only the type and shape" in stub
    assert "\nmean_price = ...\n" in stub and "# Each price less the mean.\n" in stub
    assert "secret" not in stub and "total" not in stub
    assert "only its type and shape" in read_built_file(tmp_path, "README.md")
    assert (grade(stub).score, grade(VARIABLES).score) == (0, 20)
    assert grade(VARIABLES.replace("prices - mean_price", "mean_price - prices")).score == 10
    assert get_faults(tmp_path) == ""


@pytest.mark.parametrize("is_public", [False, True])
def test_the_self_check_tests_the_value_only_if_the_author_opts_in(write_reference, is_public):
    spec = f"parts:\n  answer: {{points: 10, public_answer: {is_public}}}"
    directory = grader.build("demo", write_reference(spec, "answer = 6 * 7"))
    scores = []
    for value in ("42", "41", "[42, 42]"):
        (directory / "demo.py").write_text(f"answer = {value}")
        scores.append(grader.check(directory / "demo.py").score)
    assert scores == [10, 0 if is_public else 10, 0]


def test_verify_finds_a_rounded_answer_in_a_prompt(write_reference):
    course = write_reference(VARIABLES_SPEC, VARIABLES.replace("mean price.", "mean, 5.4767."))
    grader.build("demo", course)
    assert "demo.py holds the answer of mean_price" in get_faults(course)
