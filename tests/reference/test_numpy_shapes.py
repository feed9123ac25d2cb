import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn import preprocessing


@pytest.fixture(params=[(5, 3), (4, 4), (1, 3), (5, 1)])
def X(request, rng):
    return rng.uniform(-4, 9, request.param)


def test_a_column_keeps_the_order(solution):
    assert solution.as_column(np.array([4, -1, 7])).tolist() == [[4], [-1], [7]]


def test_centring_agrees_with_scikit_learn(solution, X):
    assert solution.center_columns(X) == approx(preprocessing.scale(X, axis=0, with_std=False))
    assert solution.center_rows(X) == approx(preprocessing.scale(X, axis=1, with_std=False))


@pytest.mark.parametrize("axis", [0, 1])
def test_normalising_agrees_with_scikit_learn(solution, X, axis):
    assert solution.normalize(X, axis) == approx(preprocessing.normalize(X, axis=axis))


def test_shares_agree_with_scikit_learn(solution, X):
    assert solution.column_shares(abs(X)) == approx(preprocessing.normalize(abs(X), "l1", axis=0))


def test_the_ones_column_agrees_with_scikit_learn(solution, X):
    assert solution.add_ones_column(X) == approx(preprocessing.add_dummy_feature(X))


def test_the_outer_product_has_a_row_for_each_element_of_u(solution):
    inner, outer = solution.inner_and_outer(np.array([1, 2, 3]), np.array([4, 0, -2]))
    assert inner.tolist() == -2
    assert outer.tolist() == [[4, 0, -2], [8, 0, -4], [12, 0, -6]]


def test_distances_agree_with_scipy(solution, X, rng):
    other_points = rng.normal(size=(6, X.shape[1]))
    assert solution.pairwise_distances(X, other_points) == approx(cdist(X, other_points))
