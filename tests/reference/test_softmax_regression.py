import numpy as np
import pytest
from pytest import approx
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from grader.assignment.course import load_for_grading
from grader.scoring.case_result import load_judges
from tests.support import ROOT


@pytest.fixture
def data(rng):
    y = rng.integers(4, size=60)
    return rng.normal(size=(4, 3))[y] + rng.normal(size=(60, 3)), y


@pytest.fixture
def model(rng):
    return rng.normal(size=(3, 4)), rng.normal(size=4)


@pytest.fixture(scope="module")
def built_assignment():
    return load_for_grading(ROOT, "softmax_regression")


def test_softmax_of_distant_rows_agrees_with_scipy(solution, rng):
    Z = rng.normal(size=(3, 5)) + np.array([[-5000], [0], [5000]])
    assert solution.softmax(Z) == approx(softmax(Z, axis=1))


def test_one_hot_has_a_column_for_an_absent_class(solution):
    assert solution.one_hot(np.array([1, 0]), 3).tolist() == [[0, 1, 0], [1, 0, 0]]


@pytest.mark.parametrize("label", [-1, 3])
def test_one_hot_rejects_a_label_that_is_not_a_class(solution, label):
    with pytest.raises(ValueError, match="label"):
        solution.one_hot(np.array([0, label]), 3)


def test_cost_agrees_with_scikit_learn(solution, data, model):
    (X, y), (W, b) = data, model
    cost, _, _ = solution.cross_entropy(W, b, X, np.eye(4)[y], 0)
    assert cost == approx(log_loss(y, softmax(X @ W + b, axis=1)))


def test_gradients_match_finite_differences(solution, data, model, estimate_gradient):
    (X, y), (W, b) = data, model
    other_arguments = (X, np.eye(4)[y], 2.5)
    _, dW, db = solution.cross_entropy(W, b, *other_arguments)
    assert dW == approx(
        estimate_gradient(lambda point: solution.cross_entropy(point, b, *other_arguments)[0], W),
        abs=1e-7,
    )
    assert db == approx(
        estimate_gradient(lambda point: solution.cross_entropy(W, point, *other_arguments)[0], b),
        abs=1e-7,
    )


def test_training_agrees_with_scikit_learn(solution, data):
    X, y = data
    estimator = LogisticRegression(C=1 / 2.5, tol=1e-10).fit(X, y)
    weights, biases = solution.train(X, y, 4, 2.5)
    assert weights == approx(estimator.coef_.T, abs=2e-3)
    assert biases == approx(estimator.intercept_, abs=2e-3)
    labels = solution.predict(weights, biases, X)
    assert labels.tolist() == estimator.predict(X).tolist()
    assert solution.accuracy(labels, y[:, np.newaxis]) == approx(estimator.score(X, y))


def test_split_holds_out_the_last_of_the_shuffle_and_rounds_down(solution):
    X, y, order = np.array([[0], [10], [20], [30]]), np.arange(4), np.array([2, 0, 3, 1])
    subsets = [subset.tolist() for subset in solution.split(X, y, order, 0.4)]
    assert subsets == [[[20], [0], [30]], [2, 0, 3], [[10]], [1]]


def test_the_judge_accepts_a_common_shift_of_the_biases_and_nothing_else(built_assignment, model):
    judge, (W, b) = load_judges(built_assignment.judges)["same_model"], model
    assert judge((W + 0.02, b + 7), model, {}) is True
    assert "entry of W" in judge((W + 0.04, b), model, {})
    assert "b is shifted" in judge((W, b + np.array([0.07, 0, 0, 0])), model, {})


def test_the_descent_that_the_handout_suggests_is_enough(solution, built_assignment):
    judge = load_judges(built_assignment.judges)["same_model"]
    checks = (*built_assignment.public.parts["train"], *built_assignment.hidden.parts["train"])
    for case in (case for check in checks for case in check):
        X, y, K, lambda_ = case.inputs.values()
        W, b = np.zeros((X.shape[1], K)), np.zeros(K)
        for _ in range(500):
            _, dW, db = solution.cross_entropy(W, b, X, solution.one_hot(y, K), lambda_)
            W, b = W - 0.5 * dW, b - 0.5 * db
        assert judge((W, b), case.expected.value, case.inputs) is True
