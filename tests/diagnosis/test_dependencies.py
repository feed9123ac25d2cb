"""A failed helper hides no fault of the parts that call it."""

from grader.report.view_model import find_first_part
from tests.support import CORRECT, find_line_number, get_part, replace_once

WRONG_COST = replace_once("J = np.sum", "J = np.tanh(m) + np.cos(m) * np.sum")
RANK_1_COST = replace_once("    y = y.ravel()\n", "    assert theta.ndim == 1\n    y = y.ravel()\n")


def test_a_parts_own_exception_is_reported_beside_a_wrong_helper(check, grade):
    source = replace_once("all_theta[k] = best.x", "all_theta[k] = bset.x", WRONG_COST)
    for run in (check, grade):
        finding = get_part(run(source), "one_vs_all").findings[0]
        assert finding.line == find_line_number("bset.x", source)
        assert "NameError" in finding.message


def test_a_helper_with_right_values_blocks_nothing(check):
    source = replace_once("return all_theta\n", "return all_theta, best\n", RANK_1_COST)
    result = check(source)
    assert get_part(result, "lr_cost_function").verdict != "passed"
    part = get_part(result, "one_vs_all")
    assert part.verdict == "wrong"
    assert part.findings[0].line == find_line_number("return all_theta, best", source)
    assert find_first_part(result) is part


def test_the_first_part_to_fix_counts_the_parts_that_it_blocks(check):
    source = replace_once("np.exp(-z)", "np.exp(-2 * z)")
    source = source[: source.index("def predict_one_vs_all")]
    assert find_first_part(check(source)).name == "sigmoid"


def test_a_line_that_stops_several_parts_is_one_fault(grade):
    source = CORRECT.replace("def sigmoid", "UNIT = [1][1]\n\n\ndef sigmoid")
    source = source.replace("1 / (1 +", "UNIT / (1 +").replace("(1 - h)", "(UNIT - h)")
    result = grade(source)
    for name in ("sigmoid", "lr_cost_function"):
        (finding,) = get_part(result, name).findings
        assert finding.line == find_line_number("UNIT = ", source)
    assert "one fault" in finding.message
