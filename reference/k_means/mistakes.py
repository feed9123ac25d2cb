"""Common mistakes. Only their outputs and explanations are handed out."""

import numpy as np
import solution

from grader import mistake


@mistake("compute_distances", "takes the square root")
def take_square_root(X, centres):
    """Your result matches the Euclidean distances themselves, not their squares.

    Next: compare your result for (3, 4) and (0, 0) with the handout.
    """
    return np.sqrt(solution.compute_distances(X, centres))


@mistake("compute_distances", "sums the differences before squaring")
def square_the_sum(X, centres):
    """Your result matches squaring the sum of the differences, in which opposite signs cancel.

    Next: check the order of the sum and the square.
    """
    return (X.sum(axis=1, keepdims=True) - centres.sum(axis=1)) ** 2


@mistake("assign_clusters", "chooses the farthest centre")
def choose_farthest(X, centres):
    """Your result matches the index of the largest distance in each row.

    Next: check which end of the distances you select.
    """
    return solution.compute_distances(X, centres).argmax(axis=1)


@mistake("assign_clusters", "finds the nearest point to each centre")
def reduce_over_points(X, centres):
    """Your result matches one index for each centre. There should be one for each point.

    Next: check which axis of the distances runs over the centres.
    """
    return solution.compute_distances(X, centres).argmin(axis=0)


@mistake("update_centres", "moves an empty cluster to the origin")
def zero_empty_clusters(X, labels, centres):
    """Your result matches a centre of zeros for each cluster without points.

    Next: check what your result holds before any mean is stored in it.
    """
    return solution.update_centres(X, labels, np.zeros(centres.shape))


@mistake("update_centres", "takes the mean of an empty cluster")
def average_empty_clusters(X, labels, centres):
    """Your result matches dividing by a count of zero, which gives NaN.

    Next: check what the docstring says about a centre without points.
    """
    return solution.update_centres(X, labels, np.full(centres.shape, np.nan))


@mistake("run_lloyd", "averages the squared distances")
def average_inertia(X, centres, max_iterations):
    """Your centres are right, but your inertia matches the mean over the points.

    Next: compare your inertia with its definition in the handout.
    """
    centres, inertia = solution.run_lloyd(X, centres, max_iterations)
    return centres, inertia / len(X)


@mistake("run_lloyd", "computes the inertia from outdated labels")
def use_outdated_labels(X, centres, max_iterations):
    """Your inertia matches the labels from before the last update, which can change them.

    Next: work through the handout's example with max_iterations = 1.
    """
    previous, _ = solution.run_lloyd(X, centres, max_iterations - 1)
    labels = solution.assign_clusters(X, previous)
    final = solution.update_centres(X, labels, previous)
    return final, np.sum((X - final[labels]) ** 2)


@mistake("run_lloyd", "stops after one update")
def stop_after_one_update(X, centres, max_iterations):
    """Your result matches a single update, whatever max_iterations is.

    Next: check that your test for convergence compares two different arrays.
    """
    return solution.run_lloyd(X, centres, 1)


@mistake("choose_centres", "samples with replacement")
def sample_with_replacement(X, k, rng):
    """Your result matches drawing each row independently, so two centres can be equal.

    Next: check whether your sampling function can return an index twice.
    """
    return X[rng.integers(len(X), size=k)]


@mistake("KMeans", "keeps the last restart")
class KeepsLastRestart(solution.KMeans):
    """Your result matches the last run, even where an earlier run has a lower inertia.

    Next: check that the lowest inertia so far is updated, and not reset, inside the loop.
    """

    def fit(self, X, rng):
        for _ in range(self.restart_count):
            start = solution.choose_centres(X, self.k, rng)
            self.centres, self.inertia = solution.run_lloyd(X, start, self.max_iterations)


@mistake("KMeans", "fits again in predict")
class RefitsInPredict(solution.KMeans):
    """Your labels match centres that were moved towards the new points first.

    Next: check that predict uses the centres exactly as fit left them.
    """

    def predict(self, X):
        centres, _ = solution.run_lloyd(X, self.centres, self.max_iterations)
        return solution.assign_clusters(X, centres)
