import numpy as np
import pytest
from pytest import approx
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss


@pytest.fixture
def data(rng):
    Y = rng.integers(2, size=(1, 60))
    return rng.normal(size=(3, 60)) + 0.6 * Y, Y


def test_cost_agrees_with_scikit_learn(solution, data, rng):
    (X, Y), w = data, rng.normal(size=(3, 1))
    expected_cost = log_loss(Y[0], expit(X.T @ w[:, 0] - 0.7))
    assert solution.propagate(w, -0.7, X, Y)[1] == approx(expected_cost)


def test_gradients_match_finite_differences(solution, data, rng, estimate_gradient):
    w, b = rng.normal(size=(3, 1)), rng.normal()
    grads, _ = solution.propagate(w, b, *data)
    expected_dw = estimate_gradient(lambda point: solution.propagate(point, b, *data)[1], w)
    expected_db = estimate_gradient(lambda point: solution.propagate(w, point, *data)[1], b)
    assert grads["dw"] == approx(expected_dw, abs=1e-7)
    assert grads["db"] == approx(expected_db, abs=1e-7)


def test_costs_begin_before_the_first_step(solution, data):
    _, costs = solution.optimize(*solution.initialize(3), *data, 5, 0.5)
    assert costs.shape == (5,)
    assert costs[0] == approx(np.log(2))
    assert (np.diff(costs) < 0).all()


def test_training_agrees_with_scikit_learn(solution, data):
    X, Y = data
    estimator = LogisticRegression(C=1e12, tol=1e-10).fit(X.T, Y[0])
    params, _ = solution.optimize(*solution.initialize(3), X, Y, 500, 1.0)
    assert params["w"] == approx(estimator.coef_.T, abs=1e-4)
    assert params["b"] == approx(estimator.intercept_[0], abs=1e-4)
    assert solution.predict(**params, X=X).tolist() == [estimator.predict(X.T).tolist()]


def test_a_probability_has_to_be_above_the_threshold(solution):
    w, X = np.ones((1, 1)), np.array([[-0.5, 0, 0.5, 2]])
    assert solution.predict(w, 0, X).tolist() == [[0, 0, 1, 1]]
    assert solution.predict(w, 0, X, threshold=0.7).tolist() == [[0, 0, 0, 1]]
