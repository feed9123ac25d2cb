import numpy as np
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score


def test_distances_agree_with_scipy(solution, rng):
    X, centres = rng.normal(size=(7, 3)), rng.normal(size=(4, 3))
    assert solution.compute_distances(X, centres) == approx(cdist(X, centres, "sqeuclidean"))


def test_an_empty_cluster_keeps_its_centre(solution):
    X, centres = np.array([[1.0], [3.0]]), np.array([[0.0], [9.0]])
    assert solution.update_centres(X, np.array([0, 0]), centres).tolist() == [[2], [9]]


def test_lloyd_agrees_with_scikit_learn_before_and_after_convergence(solution, rng):
    X = rng.normal(size=(60, 2))
    for max_iterations in (1, 2, 100):
        expected = KMeans(3, init=X[:3], n_init=1, max_iter=max_iterations, tol=0).fit(X)
        centres, inertia = solution.run_lloyd(X, X[:3], max_iterations)
        assert centres == approx(expected.cluster_centers_)
        assert inertia == approx(expected.inertia_)


def test_the_model_recovers_separated_clusters_up_to_a_permutation(solution, rng):
    labels = np.repeat(np.arange(4), 10)
    X = 20 * np.eye(4)[labels] + rng.normal(size=(40, 4))
    model = solution.KMeans(4, restart_count=20)
    model.fit(X, rng)
    assert adjusted_rand_score(labels, model.predict(X)) == 1
