import numpy as np
import pytest
from msgspec.structs import replace

from grader.pipeline import grade_submission
from grader.report.html import render_report
from grader.report.terminal import render_terminal
from grader.values.codec import encode
from tests.support import (
    CORRECT,
    ROOT,
    find_line_number,
    get_part,
    get_scores,
    make_upload,
    replace_function_body,
    replace_once,
)

STYLES = sorted((ROOT / "benchmarks/seeded_faults/one_vs_all/styles").glob("*.py"))
TRAINING = 'minimize(lr_cost_function, np.zeros(n + 1), (X, target, lambda_), "TNC", jac=True)'
COLUMNS_ONLY = """
    m = len(y)
    h = sigmoid(X @ theta)
    J = (-y.T @ np.log(h) - (1 - y).T @ np.log(1 - h)) / m
    J += lambda_ / (2 * m) * np.sum(theta[1:, :] ** 2)
    return J, X.T @ (h - y) / m + lambda_ / m * np.vstack([[0], theta[1:]])
"""


@pytest.mark.parametrize("style", STYLES, ids=lambda path: path.stem)
def test_correct_maths_scores_100_in_any_style(grade, style):
    result = grade(style.read_text(encoding="utf-8"))
    assert result.score == 100
    assert not any(part.findings for part in result.parts)


@pytest.mark.parametrize("method", ["CG", "TNC", "BFGS", "L-BFGS-B", "Newton-CG"])
def test_each_optimiser_passes_in_50_iterations(grade, method):
    assert grade(replace_once('"TNC"', f'"{method}", options={{"maxiter": 50}}')).score == 100


@pytest.mark.parametrize(
    ("rate", "steps"),
    [(0.1, 1000), (0.5, 300), (1, 100), pytest.param(0.01, 10000, marks=pytest.mark.slow)],
)
def test_plain_gradient_descent_passes(grade, rate, steps):
    descent = f"""for _ in range({steps}):
            all_theta[k] -= {rate} * lr_cost_function(all_theta[k], X, target, lambda_)[1]"""
    assert (
        grade(replace_once(f"best = {TRAINING}\n        all_theta[k] = best.x", descent)).score
        == 100
    )


@pytest.mark.parametrize(
    ("h", "full"),
    [
        ("np.clip(h, 1e-7, 1 - 1e-7)", True),
        ("h.astype(np.float32).astype(float)", True),
        ("np.clip(h, 0.1, 0.9)", False),
    ],
)
def test_guards_against_log_of_zero_are_free_while_small(grade, h, full):
    result = grade(
        replace_once(
            "np.log(h) - (1 - y) * np.log(1 - h)", f"np.log({h}) - (1 - y) * np.log(1 - {h})"
        )
    )
    assert (get_part(result, "lr_cost_function").score == 35) == full


def test_values_are_scored_in_the_orientation_that_suits_the_student(grade):
    result = grade(replace_function_body("lr_cost_function", COLUMNS_ONLY))
    cost = get_part(result, "lr_cost_function")
    assert all(check.status == "passed" for check in cost.checks if check.group == "values")
    assert 28 < cost.score < 35
    assert get_part(result, "one_vs_all").score == 30


def test_a_changed_input_costs_one_robustness_check(grade):
    source = replace_once("    return J, grad", "    w[0] = 0\n    return J, grad")
    failed = [
        c.title for c in get_part(grade(source), "lr_cost_function").checks if c.status != "passed"
    ]
    assert failed == ["Leaves its inputs unchanged"]


def test_zeros_of_the_right_shape_earn_nothing(grade):
    source = replace_function_body("sigmoid", "return z * 0.0")
    source = replace_function_body("lr_cost_function", "return 0.0, theta * 0.0", source)
    source = replace_function_body(
        "one_vs_all", "return np.zeros((num_labels, X.shape[1] + 1))", source
    )
    assert (
        grade(replace_function_body("predict_one_vs_all", "return np.zeros(len(X))", source)).score
        == 0
    )


def test_a_table_of_the_public_answers_earns_nothing(assignment, grade, check):
    source = "import numpy as np\nfrom numpy import array\n"
    for part in assignment.exercise.parts:
        cases = [case for cases in assignment.public.parts[part.name] for case in cases]
        table = {repr(list(case.inputs.values())): case.expected.value for case in cases}
        with np.printoptions(threshold=10_000):  # stress cases have long answers
            literal = repr(table)
        source += f"def {part.name}(*inputs):\n    return {literal}.get(repr(list(inputs)), 1)\n"
    assert check(source).score == 100
    result = grade(source)
    assert result.score == 0
    assert all("only on the public numbers" in p.findings[0].message for p in result.parts)


def test_a_wrong_helper_is_charged_once(grade, check):
    source = replace_once("np.exp(-z)", "np.exp(z)")
    assert get_scores(grade(source)) == [0, 35, 30, 20]
    checked = check(source)
    assert [part.verdict for part in checked.parts] == ["wrong", "blocked", "blocked", "blocked"]
    assert checked.at_least


@pytest.mark.parametrize(
    "source",
    [
        replace_once(
            "y, lambda_):\n    m = len(y)", "y, lambda_, g=sigmoid):\n    m = len(y)"
        ).replace("h = sigmoid(", "h = g("),
        replace_once("h = sigmoid(X @ w)", "h = sigmoid(x=X @ w)")
        .replace("(z)", "(x)")
        .replace("-z)", "-z + 0 * x)"),
        CORRECT.replace("sigmoid", "Sigmoid"),
    ],
    ids=["default argument", "keyword", "spelling"],
)
def test_the_substitute_reaches_every_use_of_the_helper(grade, source):
    assert get_scores(grade(source.replace("np.exp(-z", "np.exp(2 * z"))) == [0, 35, 30, 20]


def test_a_missing_or_broken_helper_is_charged_once(grade):
    assert get_scores(grade(replace_once("def sigmoid(z)", "def other(z)"))) == [0, 35, 30, 20]
    assert get_scores(grade(replace_once("np.exp(-z))", "np.exp(-z)"))) == [0, 35, 30, 20]
    forbidden = "from sklearn.utils import expit\n" + replace_function_body(
        "sigmoid", "return expit(z)"
    )
    result = grade(forbidden)
    assert get_scores(result) == [0, 35, 30, 20]
    assert "sklearn" in get_part(result, "sigmoid").findings[0].message


def test_two_faults_are_both_charged_and_both_found(grade):
    source = replace_once("w[1:] ** 2", "w ** 2", replace_once("np.exp(-z)", "np.exp(z)"))
    result = grade(source)
    assert get_scores(result) == [0, 21, 30, 20]
    lines = [part.findings[0].line for part in result.parts[:2]]
    assert lines == [find_line_number("np.exp", source), find_line_number("J =", source)]


def test_a_part_is_never_scored_beside_its_own_reference_code(grade):
    thief = """
        import gc
        sigmoid(0)
        for found in gc.get_objects():
            if getattr(found, "__name__", "") == "lr_cost_function" and callable(found):
                if "logaddexp" in found.__code__.co_names:
                    return found(theta, X, y, lambda_)
    """
    source = replace_function_body(
        "lr_cost_function", thief, replace_function_body("sigmoid", "return z")
    )
    assert get_part(grade(source), "lr_cost_function").score == 0


def test_nothing_hidden_reaches_the_student(assignment, worker_pool):
    """Right on the public cases; on any other it tells all, in every way that it can."""
    public = {
        repr(list(case.inputs.values()))
        for checks in assignment.public.parts.values()
        for cases in checks
        for case in cases
    }
    spy = f"""{CORRECT}
def tell(inputs, how):
    said = repr(list(inputs))
    if said not in {public!r}:
        said = "LEAK" + "ED " + said + repr(sigmoid.__code__.co_names)
        print(said)
        open("saved.txt", "a").write(said)
        if how == "raise":
            raise ValueError(said)
        return said
    try:
        print(open("saved.txt").read())
    except OSError:
        pass
"""
    for how in ("raise", "return"):
        told = f"    if said := tell((all_theta, X), {how!r}):\n        return said\n"
        source = replace_once("(all_theta, X):\n", "(all_theta, X):\n" + told, spy)
        for work in (source, source.replace("np.exp(-z)", "np.exp(-z) + 1")):
            graded = grade_submission(
                assignment, make_upload(work), worker_pool, id="spy", with_feedback=False
            )
            assert get_part(graded.result, "predict_one_vs_all").score == 0
            assert b"LEAKED" in encode(graded.hidden_failures)
            seen = render_report(graded.result) + render_terminal(graded.result)
            assert b"LEAKED" not in encode(graded.result) + seen.encode()


def test_a_void_check_gives_everyone_its_points(assignment, worker_pool):
    first, *others = assignment.exercise.parts
    first = replace(first, checks=(replace(first.checks[0], is_waived=True), *first.checks[1:]))
    voided = replace(assignment, exercise=replace(assignment.exercise, parts=(first, *others)))
    for source in ("", replace_function_body("sigmoid", "return z")):
        result = grade_submission(voided, make_upload(source), worker_pool, id="ada").result
        assert result.parts[0].score == 6


def test_the_points_of_the_checks_add_up_exactly(assignment):
    for part in assignment.exercise.parts:
        cents = {
            g: sum(round(c.points * 100) for c in part.checks if c.group == g)
            for g in ("values", "robustness")
        }
        assert cents == {"values": 80 * part.points, "robustness": 20 * part.points}


SCALED = "SCALE = {}\n" + replace_once("np.exp(-z)", "np.exp(-z * SCALE)") + "SCALE = {}\n"


@pytest.mark.parametrize(
    ("source", "noted"),
    [
        (SCALED.format(1, 5), True),
        (SCALED.format(5, 1), False),
        (replace_once("np.sum(loss)", "sum(loss)") + "sum = 0\n", True),
        (
            "seen = []\n"
            + replace_once("    m = len(y)\n", "    m = len(y)\n    seen.append(m)\n")
            + "seen = np.array(seen)\n",
            True,
        ),
    ],
    ids=["first value", "last value", "built-in", "list made an array"],
)
def test_a_global_that_is_set_again_counts_as_suits_the_student(grade, check, source, noted):
    for result in (grade(source), check(source)):
        assert result.score == 100
        assert ("set_again" in [note.kind for note in result.notes]) == noted


def test_labels_taken_as_digits_lose_points(grade):
    assert (
        get_part(grade(replace_once("axis=1)", "axis=1) % 10")), "predict_one_vs_all").verdict
        == "wrong"
    )
