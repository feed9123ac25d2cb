import numpy as np
import pytest
from pytest import approx
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

THETA = np.array([-2.0, -1, 1, 2])


def test_sigmoid_agrees_with_scipy(solution, rng):
    z = rng.normal(0, 5, (2, 3, 4))
    assert solution.sigmoid(z) == approx(expit(z))


def test_published_cost_of_five_examples(solution):
    X = np.column_stack([np.ones(5), np.arange(1, 16).reshape(3, 5).T / 10])
    cost, grad = solution.lr_cost_function(THETA, X, np.array([1.0, 0, 1, 0, 1]), 3)
    assert cost == approx(2.534819, abs=1e-6)
    assert grad == approx(np.array([0.146561, -0.548558, 0.724722, 1.398003]), abs=1e-6)


def test_published_cost_of_the_magic_square(solution):
    X = np.array([[1, 8, 1, 6], [1, 3, 5, 7], [1, 4, 9, 2]])
    cost, grad = solution.lr_cost_function(THETA, X, np.array([1.0, 0, 1]), 3)
    assert cost == approx(7.6832, abs=1e-4)
    assert grad == approx(np.array([0.3172, -0.1277, 2.6481, 4.2379]), abs=1e-4)


def test_published_predictions(solution):
    all_theta = np.array([[1, -6, 3], [-2, 4, -3]])
    X = np.array([[1, 7], [4, 5], [7, 8], [1, 4]])
    assert solution.predict_one_vs_all(all_theta, X).tolist() == [0, 1, 1, 0]


@pytest.mark.parametrize("shape", [(4,), (4, 1)])
def test_gradient_matches_finite_differences(solution, rng, estimate_gradient, shape):
    X = np.column_stack([np.ones(7), rng.normal(size=(7, 3))])
    theta, y = rng.normal(size=shape), rng.integers(2, size=7)
    expected_gradient = estimate_gradient(
        lambda point: solution.lr_cost_function(point, X, y, 2.5)[0], theta
    )
    assert solution.lr_cost_function(theta, X, y, 2.5)[1] == approx(expected_gradient, abs=1e-7)


def test_training_agrees_with_scikit_learn(solution, rng):
    y = rng.integers(4, size=60)
    X = rng.normal(size=(4, 2))[y] + rng.normal(size=(60, 2))
    estimator = OneVsRestClassifier(LogisticRegression(C=1 / 2.5, tol=1e-10)).fit(X, y)
    expected_weights = np.array(
        [np.append(classifier.intercept_, classifier.coef_) for classifier in estimator.estimators_]
    )
    assert solution.one_vs_all(X, y, 4, 2.5) == approx(expected_weights, abs=2e-3)
    assert (
        solution.predict_one_vs_all(expected_weights, X).tolist() == estimator.predict(X).tolist()
    )
