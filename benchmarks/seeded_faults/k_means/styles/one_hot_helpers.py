import numpy as np


def compute_distances(X, centres):
    columns = []
    for centre in centres:
        columns.append(np.square(X - centre).sum(axis=1))
    return np.column_stack(columns)


def assign_clusters(X, centres):
    dist = compute_distances(X, centres)
    nearest = dist.argmin(axis=1)
    return nearest


def update_centres(X, labels, centres):
    k = centres.shape[0]
    one_hot = np.eye(k)[labels]
    sizes = one_hot.sum(axis=0).reshape(-1, 1)
    totals = one_hot.T @ X
    means = totals / np.maximum(sizes, 1)
    return np.where(sizes == 0, centres, means)


def compute_inertia(X, centres):
    dist = compute_distances(X, centres)
    return float(dist.min(axis=1).sum())


def run_lloyd(X, centres, max_iterations):
    for step in range(1, max_iterations + 1):
        updated = update_centres(X, assign_clusters(X, centres), centres)
        shift = np.abs(updated - centres).max()
        centres = updated
        if shift == 0:
            break
    return centres, compute_inertia(X, centres)


def choose_centres(X, k, rng):
    m = len(X)
    order = rng.permutation(m)
    return X[order[:k], :]


class KMeans:
    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k = k
        self.restart_count = restart_count
        self.max_iterations = max_iterations
        self.centres = None
        self.inertia = None

    def fit(self, X, rng):
        all_centres = []
        all_inertias = []
        for _ in range(self.restart_count):
            centres = choose_centres(X, self.k, rng)
            centres, inertia = run_lloyd(X, centres, self.max_iterations)
            all_centres.append(centres)
            all_inertias.append(inertia)
        best = np.argmin(all_inertias)
        self.centres = all_centres[best]
        self.inertia = all_inertias[best]

    def predict(self, X):
        labels = assign_clusters(X, self.centres)
        return labels
