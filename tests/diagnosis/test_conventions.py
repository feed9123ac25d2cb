"""Functions that are correct under another convention than the exercise's."""

import pytest

from tests.support import find_line_number, get_part, replace_function_body, replace_once

ONES = "X = np.column_stack([np.ones(len(X)), X])\n"
PREDICT_HEADER = "def predict_one_vs_all(all_theta, X):"


def create_predictor(body, parameters="all_theta, X"):
    source = replace_function_body("predict_one_vs_all", body)
    return replace_once(PREDICT_HEADER, f"def predict_one_vs_all({parameters}):", source)


@pytest.mark.parametrize(
    ("source", "line", "expected_texts"),
    [
        (
            create_predictor("scores = X @ all_theta.T\nreturn scores.argmax(1)"),
            "scores = X @",
            ["expects X to start with a column of ones"],
        ),
        (
            create_predictor("scores = X @ all_theta\nreturn scores.argmax(1) + 1"),
            "def predict",
            ["all_theta transposed", "column of ones", "counts labels from 1"],
        ),
        (
            create_predictor("return (data @ rows.T).argmax(1) + 1", "data, rows"),
            "def predict",
            ["its data receives all_theta", "column of ones", "counts labels from 1"],
        ),
        (
            create_predictor(ONES + "p = (X @ all_theta.T).argmax(1)\np[p == 0] = 77\nreturn p"),
            "p[p == 0]",
            ["returns 77 in place of 0"],
        ),
        (
            create_predictor(ONES + "s = X @ all_theta.T\nreturn s, s.argmax(1) + 1"),
            "return s, s",
            ["returns 2 values", "counts labels from 1"],
        ),
        (
            create_predictor("s = all_theta[:, 0] + all_theta[:, 1:] * X.T\nreturn s.argmax(0).A1"),
            "s = all_theta",
            ["np.matrix"],
        ),
        (
            replace_once("(y == k)", "(y == (k or 10))"),
            "(k or 10)",
            ["label 0 in y to be stored as 10"],
        ),
        (
            replace_once("return all_theta\n", "return all_theta.T\n").replace("== k", "== k + 1"),
            "== k + 1",
            ["labels in y to start at 1", "returns all_theta transposed"],
        ),
    ],
    ids=["ones", "three", "order", "mapped", "extra", "matrix", "stored", "trainer"],
)
def test_a_convention_is_named_with_its_line(
    grade_without_known_mistakes, source, line, expected_texts
):
    result = grade_without_known_mistakes(source)
    (finding,) = (finding for part in result.parts for finding in part.findings)
    assert finding.line == find_line_number(line, source)
    assert [text for text in expected_texts if text not in finding.message] == []


def test_a_wrong_formula_is_not_called_a_convention(check):
    source = create_predictor("return (X @ all_theta.T).argmin(1)")
    findings = get_part(check(source), "predict_one_vs_all").findings
    assert findings and not any("values are right" in finding.message for finding in findings)


@pytest.mark.parametrize(
    ("returned", "expected_score"),
    [("J", 14), ("(J,)", 14), ("2 * J", 0), ("grad", 14), ("J, grad, m", 0)],
)
def test_a_result_that_is_returned_alone_earns_its_own_points(
    check, grade, returned, expected_score
):
    source = replace_once("return J, grad.reshape(theta.shape)", f"return {returned}")
    for run in (check, grade):
        result = run(source, part_name="lr_cost_function")
        assert get_part(result, "lr_cost_function").score == expected_score


def test_a_separate_function_for_a_missing_result_is_named(grade):
    source = replace_once("return J, grad.reshape(theta.shape)", "return J")
    source += "\ndef find_gradient(theta):\n    return theta\n"
    (finding,) = get_part(grade(source), "lr_cost_function").findings
    assert finding.line == find_line_number("return J", source)
    assert "only J, without grad" in finding.message and "find_gradient" in finding.message
