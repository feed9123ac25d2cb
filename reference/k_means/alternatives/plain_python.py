"""Loops over lists, recursion, and the standard library's generator."""

import math
import random

import numpy as np


def compute_distances(X, centres):
    rows = centres.tolist()
    return np.array([[math.dist(point, row) ** 2 for row in rows] for point in X.tolist()])


def assign_clusters(X, centres):
    return np.array([row.index(min(row)) for row in compute_distances(X, centres).tolist()])


def update_centres(X, labels, centres):
    clusters = {}
    for point, label in zip(X.tolist(), labels.tolist(), strict=True):
        clusters.setdefault(label, []).append(point)
    rows = centres.tolist()
    for label, points in clusters.items():
        rows[label] = [sum(column) / len(points) for column in zip(*points, strict=True)]
    return np.array(rows)


def run_lloyd(X, centres, max_iterations):
    moved = update_centres(X, assign_clusters(X, centres), centres)
    if max_iterations > 1 and moved.tolist() != centres.tolist():
        return run_lloyd(X, moved, max_iterations - 1)
    return moved, sum(map(min, compute_distances(X, moved).tolist()))


def choose_centres(X, k, rng):
    return np.array(random.sample(X.tolist(), k))


class KMeans:
    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k, self.restart_count, self.max_iterations = k, restart_count, max_iterations

    def fit(self, X, rng):
        centres_by_inertia = {}
        for _ in range(self.restart_count):
            centres, inertia = run_lloyd(X, choose_centres(X, self.k, rng), self.max_iterations)
            centres_by_inertia[inertia] = centres
        self.inertia = min(centres_by_inertia)
        self.centres = centres_by_inertia[self.inertia][::-1]

    def predict(self, X):
        return assign_clusters(X, self.centres)
