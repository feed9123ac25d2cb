import numpy as np


def compute_distances(X, centres):
    diff = X[:, None, :] - centres[None, :, :]  # (m, k, n)
    return np.sum(diff**2, axis=2)


def assign_clusters(X, centres):
    return np.argmin(compute_distances(X, centres), axis=1)


def update_centres(X, labels, centres):
    result = centres.copy()
    for c in range(len(centres)):
        points = X[labels == c]
        if len(points) > 0:
            result[c] = points.mean(axis=0)
    return result


def run_lloyd(X, centres, max_iterations):
    current = centres.copy()
    for _ in range(max_iterations):
        previous = current
        labels = assign_clusters(X, current)
        current = update_centres(X, labels, current)
        if np.array_equal(current, previous):
            break
    # The last update can change the nearest centre.
    labels = assign_clusters(X, current)
    inertia = np.sum((X - current[labels]) ** 2)
    return current, inertia


def choose_centres(X, k, rng):
    idx = rng.choice(X.shape[0], size=k, replace=False)
    return X[idx]


class KMeans:
    def __init__(self, k, restart_count=10, max_iterations=100):
        self.k = k
        self.restart_count = restart_count
        self.max_iterations = max_iterations
        self.centres = None
        self.inertia = None

    def fit(self, X, rng):
        self.inertia = None
        for _ in range(self.restart_count):
            initial = choose_centres(X, self.k, rng)
            centres, inertia = run_lloyd(X, initial, self.max_iterations)
            if self.inertia is None or inertia < self.inertia:
                self.centres = centres
                self.inertia = inertia
        return self

    def predict(self, X):
        distances = compute_distances(X, self.centres)
        return distances.argmin(axis=1)
