"""Causes that show in the source: leftovers of the stub, unused parameters and fixed sizes."""

import pytest

from tests.support import CORRECT, find_line_number, get_part, replace_function_body, replace_once

FIXED_SIZE = """
    rows = np.ones((len(X), 3))
    rows[:, 1] = X[:, 0]
    rows[:, 2] = X[:, 1]
    return (rows @ all_theta.T).argmax(axis=1)
"""
MISORDERED = (
    replace_once(
        "lr_cost_function, np.zeros(n + 1), (X, target, lambda_), ",
        "objective, np.zeros(n + 1), args=(X, target, lambda_), method=",
    )
    + "\ndef objective(X, target, w, rate):\n    return lr_cost_function(w, X, target, rate)\n"
)
UNUSED = replace_once("lambda_ / (2 * m)", "rate / (2 * m)").replace("lambda_ / m", "rate / m")
CASES = {
    "zeros": (
        replace_function_body("sigmoid", "g = np.zeros(np.shape(z))\nreturn g"),
        "not_started",
        "g = np.zeros",
    ),
    "pass": (replace_function_body("sigmoid", "pass"), "not_started", "pass"),
    "raise": (
        replace_function_body("sigmoid", "raise NotImplementedError\nreturn 1 / (1 + np.exp(-z))"),
        "leftover_raise",
        "raise Not",
    ),
    "never stored": (
        replace_once("        all_theta[k] = best.x\n", ""),
        "placeholder",
        "all_theta = np.zeros",
    ),
    "global": ("rate = 3\n" + UNUSED, "shadowed_parameter", "rate / (2 * m)"),
    "overwritten": (
        replace_once("    m = len(y)\n", "    m = len(y)\n    lambda_ = 3\n"),
        "shadowed_parameter",
        "lambda_ = 3",
    ),
    "removed name": (replace_once("m = len(y)", "m = np.int(len(y))"), "library_change", "np.int"),
    "callback": (MISORDERED, "callback_order", "best = "),
    "size": (replace_function_body("predict_one_vs_all", FIXED_SIZE), "fixed_size", "rows = np"),
}


@pytest.mark.parametrize(("source", "kind", "line"), CASES.values(), ids=CASES)
def test_a_static_cause_has_its_kind_and_line(grade_without_known_mistakes, source, kind, line):
    result = grade_without_known_mistakes(source)
    (part,) = (part for part in result.parts if part.findings)
    finding = part.findings[0]
    # A patch may blame the line that should have filled a placeholder, and mention the other.
    location = finding.related[0] if kind == "placeholder" and finding.related else finding
    assert (finding.kind, location.line) == (kind, find_line_number(line, source))
    assert (part.verdict == "not_started") == (kind == "not_started")


def test_a_global_that_is_rightly_read_is_not_blamed_for_an_unused_parameter(check):
    source = "ONE = 1\n" + CORRECT.replace("lambda_ / ", "0 / ").replace("(1 - h)", "(ONE - h)")
    findings = get_part(check(source), "lr_cost_function").findings
    assert findings and "shadowed_parameter" not in [finding.kind for finding in findings]


def test_an_extra_parameter_is_named(check):
    source = replace_once("def sigmoid(z)", "def sigmoid(z, scale)")
    (finding,) = get_part(check(source), "sigmoid").findings
    assert "Nothing is passed for scale" in finding.message
