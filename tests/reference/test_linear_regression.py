import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler


@pytest.fixture
def data(rng):
    X = np.column_stack([np.ones(30), rng.normal(size=(30, 3))])
    return X, X @ rng.normal(size=4) + rng.normal(size=30)


def test_published_cost(solution):
    X, y = np.array([[1, 2], [1, 3], [1, 4], [1, 5]]), np.array([7, 6, 5, 4])
    assert solution.compute_cost(X, y, np.array([0.1, 0.2])) == approx(11.945)


def test_published_descent(solution):
    X, y = np.array([[1, 5], [1, 2], [1, 4], [1, 5]]), np.array([1, 6, 4, 2])
    theta, _ = solution.gradient_descent(X, y, np.zeros(2), 0.01, 1000)
    assert theta == approx(np.array([5.2148, -0.5733]), abs=1e-4)


def test_published_normal_equation(solution):
    X, y = np.array([[2, 1, 3], [7, 1, 9], [1, 8, 1], [3, 7, 4]]), np.array([2, 5, 5, 6])
    published = np.array([0.0083857, 0.5681342, 0.4863732])
    assert solution.normal_equation(X, y) == approx(published, abs=1e-7)


@pytest.mark.parametrize("shape", [(4,), (4, 1)])
def test_a_step_follows_the_gradient_and_records_the_cost_after_it(
    solution, data, rng, estimate_gradient, shape
):
    start = rng.normal(size=shape)
    expected_gradient = estimate_gradient(lambda point: solution.compute_cost(*data, point), start)
    theta, history = solution.gradient_descent(*data, start, 0.1, 1)
    assert theta == approx(start - 0.1 * expected_gradient, abs=1e-7)
    assert history.tolist() == [solution.compute_cost(*data, theta)]


def test_both_ways_to_fit_agree_with_scikit_learn(solution, data):
    X, y = data
    estimator = LinearRegression().fit(X[:, 1:], y)
    expected_weights = np.append(estimator.intercept_, estimator.coef_)
    assert solution.normal_equation(X, y) == approx(expected_weights)
    assert solution.gradient_descent(X, y, np.zeros(4), 0.3, 400)[0] == approx(expected_weights)
    assert solution.hypothesis(X, expected_weights) == approx(estimator.predict(X[:, 1:]))


def test_normalising_integers_agrees_with_scikit_learn(solution, rng):
    X = rng.integers(100, size=(7, 3))
    scaler = StandardScaler().fit(X)
    X_norm, mu, sigma = solution.feature_normalize(X)
    assert X_norm == approx(scaler.transform(X))
    assert mu == approx(scaler.mean_)
    assert sigma == approx(scaler.scale_)
