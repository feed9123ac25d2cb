"""k-means clustering: the reference solution."""

import numpy as np


def compute_distances(X, centres):
    """The SQUARED Euclidean distance from each point to each centre.

    X:       (m, n) points, one in each row
    centres: (k, n) centres, one in each row

    Returns shape (m, k).
    """
    differences = X[:, np.newaxis, :] - centres[np.newaxis, :, :]
    return np.sum(differences**2, axis=2)


def assign_clusters(X, centres):
    """The index of the nearest centre to each point. In a tie, the lowest index wins.

    X:       (m, n) points
    centres: (k, n) centres

    Returns (m,) integer labels, from 0 to k - 1.
    """
    return np.argmin(compute_distances(X, centres), axis=1)


def update_centres(X, labels, centres):
    """Move each centre to the mean of its points. A centre without points stays where it is.

    X:       (m, n) points
    labels:  (m,) integer labels, from 0 to k - 1
    centres: (k, n) current centres, as floats; leave this array unchanged

    Returns a new (k, n) array.
    """
    updated = centres.copy()
    for cluster in range(len(centres)):
        members = X[labels == cluster]
        if len(members) > 0:
            updated[cluster] = members.mean(axis=0)
    return updated


def run_lloyd(X, centres, max_iterations):
    """Assign the points and update the centres, max_iterations times or until no centre moves.

    X:              (m, n) points
    centres:        (k, n) initial centres, as floats; leave this array unchanged
    max_iterations: the largest number of updates, at least 1

    Returns (centres, inertia): the final centres in their initial order, and the SUM over the
    points of the squared distance to the nearest of those FINAL centres.
    """
    for _ in range(max_iterations):
        previous = centres
        centres = update_centres(X, assign_clusters(X, previous), previous)
        if np.array_equal(centres, previous):
            break
    return centres, compute_distances(X, centres).min(axis=1).sum()


def choose_centres(X, k, rng):
    """Choose k different rows of X at random. Every row is equally likely.

    X:   (m, n) points, all different; leave this array unchanged
    k:   the number of centres, from 1 to m
    rng: a NumPy Generator; any sampling method is accepted, but do not seed it again

    Returns shape (k, n), with the rows in any order.
    """
    return X[rng.choice(len(X), size=k, replace=False)]


class KMeans:
    """k-means with random restarts. The clusters may be numbered in any order."""

    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k = k
        self.restart_count = restart_count
        self.max_iterations = max_iterations
        self.centres = None
        self.inertia = None

    def fit(self, X, rng):
        """Run Lloyd's algorithm restart_count times, and keep the run with the lowest inertia.

        X:   (m, n) points
        rng: a NumPy Generator

        Each run starts from its own call of choose_centres(X, self.k, rng), and makes at most
        self.max_iterations updates. Sets self.centres, (k, n), and self.inertia, replacing
        those of any earlier fit. The return value is not used.
        """
        self.inertia = np.inf
        for _ in range(self.restart_count):
            start = choose_centres(X, self.k, rng)
            centres, inertia = run_lloyd(X, start, self.max_iterations)
            if inertia < self.inertia:
                self.centres, self.inertia = centres, inertia

    def predict(self, X):
        """The index in self.centres of the nearest centre to each row of X, as (m,) integers."""
        return assign_clusters(X, self.centres)
