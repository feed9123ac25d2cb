"""Matrix products, sampling by random keys, and clusters in descending order."""

import numpy as np


def compute_distances(X, centres):
    return (X * X).sum(1)[:, None] - 2 * X @ centres.T + (centres * centres).sum(1)


def assign_clusters(X, centres):
    return compute_distances(X, centres).argmin(1)


def update_centres(X, labels, centres):
    membership = np.eye(len(centres))[labels]
    counts = membership.sum(0)[:, None]
    return np.where(counts > 0, membership.T @ X / np.maximum(counts, 1), centres)


def run_lloyd(X, centres, max_iterations):
    labels = assign_clusters(X, centres)
    for _ in range(max_iterations):
        centres = update_centres(X, labels, centres)
        previous_labels, labels = labels, assign_clusters(X, centres)
        if (labels == previous_labels).all():
            break
    return centres, ((X - centres[labels]) ** 2).sum()


def choose_centres(X, k, rng):
    return X[rng.random(len(X)).argsort()[-k:]]


class KMeans:
    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k, self.restart_count, self.max_iterations = k, restart_count, max_iterations

    def fit(self, X, rng):
        starts = [choose_centres(X, self.k, rng) for _ in range(self.restart_count)]
        runs = [run_lloyd(X, start, self.max_iterations) for start in starts]
        centres, self.inertia = min(runs, key=lambda run: run[1])
        self.centres = centres[np.argsort(-centres[:, 0])]
        return self

    def predict(self, X):
        return assign_clusters(X, self.centres)
