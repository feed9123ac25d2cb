"""A finding describes one case, in the student's own types, and claims only what is known."""

import re

from tests.support import get_part, replace_function_body, replace_once


def test_the_exception_and_the_shapes_come_from_one_case(check):
    source = replace_function_body("predict_one_vs_all", "return np.dot(X, all_theta.T).max(1)")
    (finding,) = get_part(check(source), "predict_one_vs_all").findings
    quoted = re.search(r"shapes \((\d+),(\d+)\)", finding.message)
    assert f"X has shape ({quoted[1]}, {quoted[2]})" in finding.message


def test_a_crash_without_a_patch_is_not_called_the_cause(check):
    source = replace_function_body("sigmoid", "return {}['slope']")
    (finding,) = get_part(check(source), "sigmoid").findings
    assert "The code stopped at this line" in finding.message


def test_a_list_is_not_called_an_array(check):
    source = replace_function_body("predict_one_vs_all", "return [len(X)] * 31")
    (finding,) = get_part(check(source), "predict_one_vs_all").findings
    assert "a list or tuple of length 31" in finding.message


def test_a_robustness_failure_first_says_that_the_values_are_right(check):
    source = replace_once("grad.reshape(theta.shape)", "grad")
    finding = get_part(check(source), "lr_cost_function").findings[0]
    assert finding.message.startswith("The values of lr_cost_function are right")


def test_a_robustness_check_that_fails_for_wrong_values_says_so(check):
    part = get_part(check(replace_once("np.exp(-z)", "np.exp(z)")), "sigmoid")
    failed = [result for result in part.checks if result.failure]
    assert {result.group for result in failed} == {"values", "robustness"}
    for result in failed:
        assert ("check of values" in result.failure.summary) == (result.group == "robustness")


def test_a_changed_input_is_mentioned_beside_wrong_values(check):
    source = replace_once(
        "grad[1:] += lambda_ / m * w[1:]", "w[1] = 0\n    grad += lambda_ / m * w"
    )
    findings = get_part(check(source), "lr_cost_function").findings
    assert "the caller's theta" in " ".join(finding.message for finding in findings)
