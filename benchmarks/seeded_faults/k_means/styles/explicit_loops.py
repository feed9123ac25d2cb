import numpy as np


def compute_distances(X, centres):
    m, n = X.shape
    k = centres.shape[0]
    D = np.zeros((m, k))
    for i in range(m):
        for c in range(k):
            total = 0.0
            for j in range(n):
                total += (X[i, j] - centres[c, j]) ** 2
            D[i, c] = total
    return D


def assign_clusters(X, centres):
    D = compute_distances(X, centres)
    labels = np.zeros(len(X), dtype=int)
    for i in range(len(X)):
        best = 0
        for c in range(1, len(centres)):
            if D[i, c] < D[i, best]:
                best = c
        labels[i] = best
    return labels


def update_centres(X, labels, centres):
    k, n = centres.shape
    sums = np.zeros((k, n))
    counts = np.zeros(k)
    for i in range(len(X)):
        sums[labels[i]] += X[i]
        counts[labels[i]] += 1
    new_centres = np.zeros((k, n))
    for c in range(k):
        if counts[c] > 0:
            new_centres[c] = sums[c] / counts[c]
        else:
            new_centres[c] = centres[c]
    return new_centres


def run_lloyd(X, centres, max_iterations):
    iteration = 0
    moved = True
    while moved and iteration < max_iterations:
        labels = assign_clusters(X, centres)
        new_centres = update_centres(X, labels, centres)
        moved = (new_centres != centres).any()
        centres = new_centres
        iteration += 1
    D = compute_distances(X, centres)
    inertia = 0.0
    for i in range(len(X)):
        inertia += min(D[i])
    return centres, inertia


def choose_centres(X, k, rng):
    chosen = []
    while len(chosen) < k:
        index = rng.integers(0, len(X))
        if index not in chosen:
            chosen.append(index)
    return X[chosen]


class KMeans:
    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k = k
        self.restart_count = restart_count
        self.max_iterations = max_iterations
        self.centres = None
        self.inertia = None

    def fit(self, X, rng):
        best_inertia = float("inf")
        best_centres = None
        for restart in range(self.restart_count):
            start = choose_centres(X, self.k, rng)
            centres, inertia = run_lloyd(X, start, self.max_iterations)
            if inertia < best_inertia:
                best_inertia = inertia
                best_centres = centres
        self.centres = best_centres
        self.inertia = best_inertia

    def predict(self, X):
        return assign_clusters(X, self.centres)
