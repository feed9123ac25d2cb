import numpy as np


def compute_distances(X, centres):
    D = np.zeros((X.shape[0], centres.shape[0]))
    for j in range(centres.shape[0]):
        diff = X - centres[j]
        D[:, j] = np.sum(diff ** 2, axis=1)
    return D


def assign_clusters(X, centres):
    D = compute_distances(X, centres)
    labels = np.argmin(D, axis=1)
    return labels


def update_centres(X, labels, centres):
    k = centres.shape[0]
    new_centres = np.array(centres, dtype=float)
    for j in range(k):
        mask = labels == j
        count = np.sum(mask)
        if count > 0:
            new_centres[j] = np.sum(X[mask], axis=0) / count
    return new_centres


def run_lloyd(X, centres, max_iterations):
    iteration = 0
    while iteration < max_iterations:
        labels = assign_clusters(X, centres)
        new_centres = update_centres(X, labels, centres)
        if np.all(new_centres == centres):
            break
        centres = new_centres
        iteration += 1
    nearest = np.min(compute_distances(X, centres), axis=1)
    inertia = np.sum(nearest)
    return centres, inertia


def choose_centres(X, k, rng):
    order = rng.permutation(X.shape[0])
    chosen = order[:k]
    return X[chosen]


class KMeans:
    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k = k
        self.restart_count = restart_count
        self.max_iterations = max_iterations
        self.centres = None
        self.inertia = None

    def fit(self, X, rng):
        all_centres = []
        inertias = []
        for restart in range(self.restart_count):
            initial = choose_centres(X, self.k, rng)
            final, inertia = run_lloyd(X, initial, self.max_iterations)
            all_centres.append(final)
            inertias.append(inertia)
        best = np.argmin(inertias)
        self.centres = all_centres[best]
        self.inertia = inertias[best]

    def predict(self, X):
        distances = compute_distances(X, self.centres)
        return distances.argmin(axis=1)
