"""Mistakes that a student would really make, beside what they are told."""

import ast
import re

import pytest

from grader.report.terminal import render_terminal
from tests.support import (
    CORRECT,
    ROOT,
    find_line_number,
    get_findings,
    get_part,
    get_scores,
    replace_function_body,
    replace_once,
)

TRAINING = CORRECT[CORRECT.index("best = ") : CORRECT.index("\n    return all_theta")]


def create_descent_source(rate, steps):
    loop = f"for _ in range({steps}):\n            all_theta[k] -= {rate} * "
    return replace_once(TRAINING, loop + "lr_cost_function(all_theta[k], X, target, lambda_)[1]")


def test_a_whole_message(check):
    source = replace_once("w[1:] ** 2", "w**2")
    (finding,) = get_findings(check(source))
    assert finding.message.startswith(
        "lr_cost_function returned 1.5507 as J, where 1.3423 was expected.\n\n"
        "Your J matches what happens when the penalty also covers theta[0], the bias. "
        "This exercise leaves the bias unpenalised.\n\n"
        "The fault is in the indexing"
    )
    assert finding.next_step == "check which entries of theta the penalty in J uses."
    assert (finding.file, finding.line) == ("work.py", find_line_number("J =", source))
    assert source.split("\n")[finding.line - 1][slice(*finding.columns)] == "w"


@pytest.mark.parametrize(
    ("old", "new", "kind", "expected_text"),
    [
        ("grad = X.T @ (h - y) / m", "grad = X.T @ (y - h) / m", "faulty_line gradient", ""),
        ("return J, grad.reshape", "return J, -grad.reshape", "negated", "wrong sign"),
        ("return J, grad.reshape", "return J * m, grad.reshape", "factor", "rows of X"),
        ("return J, grad.reshape", "return J / 2, grad.reshape", "factor", "factor of 2"),
        ("return J, grad.reshape(theta.shape)", "return grad, J", "swapped", "swapped"),
        ("return all_theta\n", "return all_theta.T\n", "transposed", "transposed"),
        ("axis=1)", "axis=1) + 1", "off_by_one", "too high by exactly 1"),
        (
            "grad[1:] += lambda_ / m * w[1:]",
            "grad += lambda_ / m * w",
            "some_entries",
            "only in its first",
        ),
        ("lambda_ / (2 * m)", "lambda_ / 2 * m", "zero_argument", "lambda_ is 0"),
        (
            "/ m + lambda_ / (2 * m) * np.sum(w[1:] ** 2)",
            "/ m",
            "zero_argument",
            "does not change J",
        ),
        ("np.log(1 - h)", "np.log(1 - h + 1e-4)", "close", "within 0.1%"),
        ("h = sigmoid(X @ w)", "h = X @ w", "non_finite", "log of"),
        ("np.log(1 - h)", "np.log(h - 1)", "non_finite", "log of a negative"),
        ("return np.argmax", "best = np.argmax", "missing_return", "without returning"),
        ("X.T @ (h - y)", "X @ (h - y)", "shape_clash", "X has shape (3, 2)"),
        ("np.exp(-z)", "np.e ^ -z", "exception", "not a power"),
        ("m = len(y)", "m = len(labels)", "exception", "has that name"),
        ("np.zeros(n + 1), (X", "np.zeros((n + 1, 1)), (X", "exception", "rank-1 starting point"),
        ("(y == k)", "(y != k)", "training", "wrong sign"),
        ("target, lambda_)", "target, lambda_ * 2)", "training", "another objective"),
    ],
)
def test_the_cause_and_the_line_of_an_unlisted_mistake(
    grade_without_known_mistakes, old, new, kind, expected_text
):
    source = replace_once(old, new)
    (finding,) = get_findings(grade_without_known_mistakes(source))
    assert finding.line == CORRECT[: CORRECT.index(old)].count("\n") + 1
    assert finding.kind in kind.split()
    assert expected_text in finding.message


@pytest.mark.parametrize(
    ("source", "expected_text"),
    [
        (replace_once("    m = len(y)\n", "") + "\nm = 3\n", "m is a global here"),
        (
            replace_once("    return all_theta\n", "        return all_theta\n"),
            "indentation decides",
        ),
        (replace_once("import numpy as np\n", ""), "has to be imported"),
        (replace_once("+= lambda_ /", "+= lambda /"), "Write lambda_"),
    ],
    ids=range(4),
)
def test_a_fault_that_the_handout_would_not_show_is_put_in_words(
    grade_without_known_mistakes, source, expected_text
):
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert expected_text in finding.message + finding.next_step


@pytest.mark.parametrize("fault", ["small / 1 + small", "small / (1 - small)"])
def test_a_mask_that_could_bypass_the_fault_is_not_blamed(grade_without_known_mistakes, fault):
    body = f"""
        z = np.asarray(z, float)
        out = np.empty(z.shape)
        up = z >= 0
        out[up] = 1 / (1 + np.exp(-z[up]))
        small = np.exp(z[~up])
        out[~up] = {fault}
        return out
    """
    source = replace_function_body("sigmoid", body)
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        fault, source
    )


def test_a_stopping_test_without_abs_shows_in_the_self_check(check):
    loop = """for _ in range(3000):
            grad = lr_cost_function(all_theta[k], X, target, lambda_)[1]
            if abs(grad).max() < 1e-5:
                break
            all_theta[k] -= grad"""
    source = replace_once(TRAINING, loop)
    assert check(source).passed
    assert "stopped early" in get_findings(check(source.replace("abs(grad)", "grad")))[0].message


def test_a_silent_broadcast_is_named_with_the_students_variables(check):
    source = replace_once(
        "    y = y.ravel()\n", "", replace_once("(h - y) / m", "(h - y.ravel()) / m")
    )
    finding = get_findings(check(source))[0]
    assert (finding.kind, finding.line) == ("broadcast", find_line_number("loss =", source))
    diagram = finding.broadcast
    assert (diagram.left.name, diagram.right.name) == ("-y", "np.log(h)")
    m = diagram.result[0]
    assert (diagram.left.shape, diagram.right.shape, diagram.result) == ((m, 1), (m,), (m, m))


def test_an_intended_broadcast_is_not_blamed(grade_without_known_mistakes):
    table = "(y.reshape(-1, 1) == np.arange(num_labels))[:, k] * 1.0"
    source = replace_once("(y == k).astype(float)", table, replace_once("best.x", "best.x * 2"))
    (finding,) = get_findings(grade_without_known_mistakes(source))
    assert finding.broadcast is None
    assert finding.line == find_line_number("best.x", source)


def test_a_changed_input_names_the_alias_and_the_write(check):
    source = (ROOT / "examples/class/hana.py").read_text(encoding="utf-8")
    (finding,) = get_findings(check(source))
    assert finding.kind == "changed_input"
    assert finding.line == find_line_number("temp = w", source)
    assert [location.line for location in finding.related] == [
        find_line_number("temp[0] = 0", source)
    ]


@pytest.mark.parametrize(
    ("source", "expected_text"),
    [
        (create_descent_source(50, 100), "diverged"),
        (create_descent_source(0.5, 3), "stopped early"),
        (
            replace_once('"TNC", jac=True', '"Nelder-Mead", options={"maxiter": 50}').replace(
                "minimize(lr_cost_function,", "minimize(lambda *a: lr_cost_function(*a)[0],"
            ),
            "stopped early",
        ),
        (replace_once("np.ones((m, 1))", "np.full((m, 1), 3)"), "another objective"),
        (replace_once("all_theta[k] =", "all_theta[0] ="), "not what is returned"),
    ],
)
def test_training_is_reported_apart(grade_without_known_mistakes, source, expected_text):
    (finding,) = get_findings(grade_without_known_mistakes(source))
    assert expected_text in finding.message


def test_a_fault_in_a_private_helper_is_found_there(grade_without_known_mistakes):
    source = (
        replace_once("np.sum(w[1:] ** 2)", "squares(w)")
        + "\ndef squares(w):\n    rest = w[2:]\n    return rest @ rest\n"
    )
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        "w[2:]", source
    )


def test_a_statement_outside_its_loop_is_found(grade_without_known_mistakes):
    source = replace_once("        all_theta[k] = best.x", "    all_theta[k] = best.x")
    assert get_findings(grade_without_known_mistakes(source))[0].line == find_line_number(
        "best.x", source
    )


def test_patches_on_one_definition_use_chain_name_the_definition(grade_without_known_mistakes):
    source = replace_function_body("sigmoid", "a = z - 1\nb = a + 2\nreturn 1 / (1 + np.exp(-b))")
    (finding,) = get_findings(grade_without_known_mistakes(source))
    assert finding.line == find_line_number("a = z - 1", source)


def test_the_mutation_is_never_shown(check):
    shown = render_terminal(
        check(
            replace_once("np.sum(w[1:] ** 2)", "np.sum(w**2)").replace("w[1:]", "np.delete(w, 0)")
        )
    )
    assert "w[1:]" not in shown and "(w)[1:]" not in shown


def test_the_same_file_gets_the_same_findings_in_check_and_grade(check, grade):
    source = replace_once("h = sigmoid(X @ w)", "h = X @ w")
    assert get_findings(check(source)) == get_findings(check(source)) == get_findings(grade(source))


def test_a_worker_that_dies_changes_no_mark(grade):
    dies = "    if 'instrumentation' in sys._getframe(2).f_code.co_filename:\n        os._exit(1)\n"
    source = "import os, sys\n" + replace_once("w[1:] ** 2", "w**2").replace(
        "    m = len(y)\n", "    m = len(y)\n" + dies
    )
    result = grade(source)
    assert get_scores(result) == [15, 21, 30, 20]
    assert [(finding.kind, finding.line) for finding in get_findings(result)] == [
        ("known_mistake", None)
    ]


def test_a_wrong_signature_says_what_and_where(check):
    source = replace_once("def predict_one_vs_all(all_theta, X):", "def predict_one_vs_all(X):")
    (finding,) = get_findings(check(source))
    assert (finding.kind, finding.line) == ("signature", find_line_number("def predict", source))
    assert "all_theta, X" in finding.next_step


def test_a_global_from_left_out_code_is_named(check):
    source = replace_once("    m = len(y)\n", "") + "\nm = len(np.loadtxt('data.txt'))\n"
    finding = get_findings(check(source))[0]
    assert finding.kind == "left_out_global"
    assert "global m" in finding.message


def test_code_above_the_stubs_last_line_is_not_finished(check):
    result = check(
        replace_function_body("sigmoid", "g = 1 / (1 + np.exp(-z))\nraise NotImplementedError")
    )
    assert result.parts[0].verdict == "not_started"


MISTAKES = (ROOT / "reference/one_vs_all/mistakes.py").read_text(encoding="utf-8")
LISTED = [node for node in ast.parse(MISTAKES).body if getattr(node, "decorator_list", None)]


@pytest.mark.parametrize("node", LISTED, ids=lambda node: node.name)
def test_each_known_mistake_loses_points_and_is_recognised(grade, node):
    name, cause = (term.value for term in node.decorator_list[0].args)
    solution = (ROOT / "reference/one_vs_all/solution.py").read_text(encoding="utf-8")
    right = solution
    for term in ("sigmoid", "lr_cost_function", "predict_one_vs_all", "one_vs_all"):
        right = re.sub(rf"\b{term}\(|\b{term},", r"right_\g<0>", right)
    wrong = re.sub(r"@mistake.*|import solution|from grader.*", "", MISTAKES)
    wrong = wrong.replace("solution.", "right_").replace(f"def {node.name}(", f"def {name}(")
    wrong = re.sub(r" +rows\[.*np\.nan.*", "", wrong).replace("np.nan", "0.0")
    result = get_part(grade(f"{solution}\n{right}\n{wrong}"), name)
    assert result.score < result.max_score
    assert result.findings[0].cause == cause


@pytest.mark.parametrize(
    ("source", "line", "expected_text"),
    [
        ("m = 5000\n" + replace_once("    m = len(y)\n", ""), "J = np.sum", "m is a global"),
        (replace_once("np.sum(w[1:] ** 2)", "w[:-1] @ w[:-1]"), "J = np.sum", "marked index"),
        (
            replace_once("return J, grad.reshape(theta.shape)", "return J"),
            "return J",
            "only J, without grad",
        ),
        (replace_once("in range(", "in xrange("), "for k", "Python 2"),
    ],
    ids=["a global size", "one fault twice", "a result short", "Python 2"],
)
def test_faults_that_no_single_replacement_fixes(
    grade_without_known_mistakes, source, line, expected_text
):
    finding = get_findings(grade_without_known_mistakes(source))[0]
    assert finding.line == find_line_number(line, source) and expected_text in finding.message


def test_a_changed_input_is_reported_beside_other_faults_of_robustness(check):
    body = """
    m = y.size
    h = sigmoid(X.dot(theta))
    temp = theta
    temp[0] = 0
    J = (-y.dot(np.log(h)) - (1 - y).dot(np.log(1 - h)) + lambda_ / 2 * np.sum(temp**2)) / m
    return J, ((h - y).dot(X) + lambda_ * temp) / m
    """
    kinds = [
        finding.kind
        for finding in get_findings(check(replace_function_body("lr_cost_function", body)))
    ]
    assert "changed_input" in kinds
