"""One fault is charged once, however the student's other functions reach it."""

import pytest

from grader.sandbox.session import WorkerSession
from tests.support import CORRECT, get_part, get_scores, replace_function_body, replace_once

SIGMOID = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))\n"
MIRRORED = "1 / (1 + np.exp(z))"
CALLS_G = CORRECT.replace("= sigmoid(", "= g(").replace("(sigmoid(", "(g(")
OTHER_NAMES = {
    "alias": f"def g(z):\n    return {MIRRORED}\nsigmoid = g\n",
    "wrapper": f"def g(z):\n    return {MIRRORED}\ndef sigmoid(z):\n    return g(z)\n",
    "lambda": f"g = lambda v: {MIRRORED}\ndef sigmoid(z):\n    return g(np.asarray(z))\n",
    "raises": "def g(z):\n    return 1 / (1 + e**-z)\ndef sigmoid(z):\n    return g(z)\n",
    "static method": (
        f"class U:\n    @staticmethod\n    def f(z):\n        return {MIRRORED}\n"
        "g = U.f\ndef sigmoid(z):\n    return U.f(z)\n"
    ),
    "bound method": (
        f"class U:\n    def f(self, z):\n        return {MIRRORED}\n"
        "u = U()\ng = u.f\nsigmoid = u.f\n"
    ),
}
BIAS_PENALISED = replace_once("w[1:] ** 2", "w**2")
HEAD = "def lr_cost_function(theta, X, y, lambda_):"
TRAINING = 'minimize(lr_cost_function, np.zeros(n + 1), (X, target, lambda_), "TNC", jac=True)'


def trained(source, head, training):
    return replace_once(TRAINING, training, replace_once(HEAD, head, source))


@pytest.mark.parametrize("sigmoid", OTHER_NAMES.values(), ids=OTHER_NAMES)
def test_a_sigmoid_under_another_name(grade, check, sigmoid):
    source = replace_once(SIGMOID, sigmoid, CALLS_G)
    assert get_scores(grade(source)) == [0, 35, 30, 20]
    assert get_part(check(source), "lr_cost_function").blocked_by == ("sigmoid",)


def test_a_separate_cost_and_gradient(grade):
    head = (
        "def cost(X, y, theta, l):\n    return both(theta, X, y, l)[0]\n"
        "def slope(X, y, theta, l=0):\n    return both(theta, X, y, l)[1]\n"
        f"{HEAD}\n    return cost(X, y, theta, lambda_), slope(X, y, theta, l=lambda_)\n"
        "def both(theta, X, y, lambda_):"
    )
    training = (
        "minimize(lambda t: cost(X, target, t, lambda_), np.zeros(n + 1), "
        "jac=lambda t: slope(X, target, t, lambda_))"
    )
    assert get_scores(grade(trained(BIAS_PENALISED, head, training))) == get_scores(
        grade(BIAS_PENALISED)
    )


def test_an_option_that_asks_for_the_cost_alone(grade):
    source = replace_once(
        "return J, grad.reshape(theta.shape)",
        "return (J, grad.reshape(theta.shape)) if both else J",
        BIAS_PENALISED,
    )
    training = "minimize(lr_cost_function, np.zeros(n + 1), (X, target, lambda_, False))"
    source = trained(source, HEAD.replace("):", ", both=True):"), training)
    assert get_scores(grade(source)) == get_scores(grade(BIAS_PENALISED))


def test_parameters_in_another_order(grade):
    training = (
        "minimize(lambda t: lr_cost_function(X, target, t, lambda_), np.zeros(n + 1), jac=True)"
    )
    result = grade(trained(CORRECT, "def lr_cost_function(X, y, theta, lambda_):", training))
    assert get_scores(result) == [15, 0, 30, 20]
    (finding,) = get_part(result, "lr_cost_function").findings
    assert (finding.kind, finding.line) == (
        "signature",
        9,
    ) and "X receives theta" in finding.message


def test_a_sibling_file_that_was_not_handed_in(grade):
    source = replace_once(SIGMOID, "import utils\n", CALLS_G).replace("= g(", "= utils.sigmoid(")
    assert get_scores(grade(source.replace("(g(", "(utils.sigmoid("))) == [0, 35, 30, 20]


def test_a_fault_of_its_own_is_still_charged(grade):
    source = replace_once(
        "axis=1)", "axis=1) + 1", replace_once(SIGMOID, OTHER_NAMES["wrapper"], CALLS_G)
    )
    assert get_scores(grade(source)) == [0, 35, 30, 0]


def test_a_self_check_trains_only_once_on_a_wrong_cost(check, monkeypatch):
    trainings, run = [], WorkerSession.call_part

    def counted(session, name, calls, *limits, **options):
        trainings.extend(calls if name == "one_vs_all" else [])
        return run(session, name, calls, *limits, **options)

    monkeypatch.setattr(WorkerSession, "call_part", counted)
    result = check(replace_once("np.exp(-z)", "np.exp(z)"))
    assert get_part(result, "one_vs_all").verdict == "blocked"
    assert len(trainings) == 1


def test_a_training_function_that_needs_only_the_gradient_passes_beside_a_wrong_cost(check):
    descent = """
        X = np.c_[np.ones(len(X)), X]
        rate = 1 / (np.sum(X**2) / 4 + lambda_) * len(X)
        W = np.zeros((num_labels, X.shape[1]))
        for label, w in enumerate(W):
            for _ in range(1000):
                w -= rate * lr_cost_function(w, X, 1.0 * (y.ravel() == label), lambda_)[1]
        return W
        """
    result = check(replace_function_body("one_vs_all", descent, BIAS_PENALISED))
    assert [part.verdict for part in result.parts] == ["passed", "wrong", "passed", "passed"]
