"""k-means clustering

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def compute_distances(X, centres):
    """The SQUARED Euclidean distance from each point to each centre.

    X:       (m, n) points, one in each row
    centres: (k, n) centres, one in each row

    Returns shape (m, k).

    Example:
        X = np.array([[0.0, 0.0],
                      [3.0, 4.0],
                      [1.0, -1.0]])
        centres = np.array([[0.0, 0.0],
                            [3.0, 0.0]])
        distances = compute_distances(X, centres)
        # distances is np.array([[0.0, 9.0],
        #                        [25.0, 16.0],
        #                        [2.0, 5.0]])
    """
    raise NotImplementedError


def assign_clusters(X, centres):
    """The index of the nearest centre to each point. In a tie, the lowest index wins.

    X:       (m, n) points
    centres: (k, n) centres

    Returns (m,) integer labels, from 0 to k - 1.

    Example:
        X = np.array([[0.0, 0.0],
                      [2.0, 0.0],
                      [4.0, 0.0]])
        centres = np.array([[1.0, 0.0],
                            [3.0, 0.0]])
        labels = assign_clusters(X, centres)
        # labels is np.array([0, 0, 1])
    """
    raise NotImplementedError


def update_centres(X, labels, centres):
    """Move each centre to the mean of its points. A centre without points stays where it is.

    X:       (m, n) points
    labels:  (m,) integer labels, from 0 to k - 1
    centres: (k, n) current centres, as floats; leave this array unchanged

    Returns a new (k, n) array.

    Example:
        X = np.array([[0.0, 0.0],
                      [2.0, 4.0],
                      [7.0, 1.0]])
        labels = np.array([0, 0, 2])
        centres = np.array([[1.0, 1.0],
                            [9.0, 8.0],
                            [5.0, 0.0]])
        centres = update_centres(X, labels, centres)
        # centres is np.array([[1.0, 2.0],
        #                      [9.0, 8.0],
        #                      [7.0, 1.0]])
    """
    raise NotImplementedError


def run_lloyd(X, centres, max_iterations):
    """Assign the points and update the centres, max_iterations times or until no centre moves.

    X:              (m, n) points
    centres:        (k, n) initial centres, as floats; leave this array unchanged
    max_iterations: the largest number of updates, at least 1

    Returns (centres, inertia): the final centres in their initial order, and the SUM over the
    points of the squared distance to the nearest of those FINAL centres.

    Example:
        X = np.array([[0.0],
                      [1.0],
                      [3.0],
                      [7.0],
                      [12.0]])
        centres = np.array([[0.0],
                            [1.0]])
        max_iterations = 1
        centres, inertia = run_lloyd(X, centres, max_iterations)
        # centres is np.array([[0.0],
        #                      [5.75]])
        # inertia is 49.188
    """
    raise NotImplementedError


def choose_centres(X, k, rng):
    """Choose k different rows of X at random. Every row is equally likely.

    X:   (m, n) points, all different; leave this array unchanged
    k:   the number of centres, from 1 to m
    rng: a NumPy Generator; any sampling method is accepted, but do not seed it again

    Returns shape (k, n), with the rows in any order.

    Example:
        X = np.array([[1.0, -1.0],
                      [-0.5, 3.0],
                      [-1.5, 2.0],
                      [0.5, 3.5],
                      [0.0, -2.0],
                      [1.5, 2.5]])
        k = 4
        rng = np.random.default_rng()
        samples = np.array([choose_centres(X, k, rng) for _ in range(200)])
        matches = (samples[:, :, np.newaxis] == X).all(axis=3)
        counts = matches.sum(axis=1)
        results = {}
        results['shape'] = list(samples.shape[1:])
        results['centres_are_rows'] = bool(matches.any(axis=2).all())
        results['rows_are_different'] = bool(counts.max() <= 1)
        results['frequency_of_each_row'] = counts.mean(axis=0)
        result = results
        # result is about {'shape': [4, 2],
        #                  'centres_are_rows': True,
        #                  'rows_are_different': True,
        #                  'frequency_of_each_row': np.array([0.68, 0.66, 0.67, 0.665, 0.675,
        #                                                     0.66])}
    """
    raise NotImplementedError


class KMeans:
    """k-means with random restarts. The clusters may be numbered in any order.

    Example:
        model = KMeans(k, restart_count=12, max_iterations=4)
        model.fit(X, rng)
        labels = model.predict(X_new)
        centres = np.asarray(model.centres)
        results = {}
        results['sorted_centres'] = np.array(sorted(centres.tolist()))
        results['inertia'] = model.inertia
        results['centre_of_each_new_point'] = centres[labels]
        result = results
    """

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
        raise NotImplementedError

    def predict(self, X):
        """The index in self.centres of the nearest centre to each row of X, as (m,) integers."""
        raise NotImplementedError


# Exercise k_means, build e498f2df07a4
