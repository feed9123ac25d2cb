"""Recipes for the cases. Points are not rounded, so that no label depends on rounding error."""

import numpy as np
import solution


def draw_points(rng, m, n, k):
    return {"X": rng.uniform(-3, 3, (m, n)), "centres": rng.uniform(-3, 3, (k, n))}


def draw_distinct_rows(rng, m, n, k):
    return {"X": rng.permutation(m * n).reshape(m, n) / 2 - 2, "k": k}


def draw_separated_clusters(rng, k, n):
    """Equidistant clusters, so that 12 random restarts find the optimum almost surely."""
    means = 20 * np.eye(k, n) + rng.uniform(-1, 1, n)
    X = rng.permutation(np.repeat(means, 4, axis=0)) + rng.normal(0, 0.5, (4 * k, n))
    centres, _ = solution.run_lloyd(X, means, 1)
    return {"X": X, "k": k, "X_new": draw_new_points(rng, centres)}


def draw_new_points(rng, means):
    """Points near the boundaries and an outlier, which a refit or another metric mislabels."""
    k, n = means.shape
    while True:
        midpoints = (means + np.roll(means, 1, axis=0))[np.arange(5) % k] / 2
        X = np.vstack([midpoints + rng.normal(0, 5, (5, n)), rng.normal(0, 100, n)])
        labels = solution.assign_clusters(X, means)
        nearest, second = np.sort(solution.compute_distances(X, means))[:, :2].T
        refits = [solution.run_lloyd(X, means, count)[0] for count in (1, 100)]
        wrong_labels = [solution.assign_clusters(X, centres) for centres in refits]
        wrong_labels.append(np.abs(X[:, np.newaxis] - means).sum(axis=2).argmin(axis=1))
        all_differ = all((wrong != labels).any() for wrong in wrong_labels)
        if all_differ and len(set(labels)) == k and (second - nearest).min() > 1:
            return X


def draw_starts(rng, k, n):
    """Starts of which the best is neither the first nor the last, and has not yet converged."""
    while True:
        X, starts = rng.uniform(-3, 3, (14, n)), rng.uniform(-2, 2, (4, k, n))
        inertias = [solution.run_lloyd(X, start, 2)[1] for start in starts]
        best, second = np.argsort(inertias)[:2]
        converged = solution.run_lloyd(X, starts[best], 100)[1]
        if best in (1, 2) and converged + 0.1 < inertias[best] < inertias[second] - 0.1:
            return {"X": X, "starts": starts, "max_iterations": 2}


def draw_landscape(rng):
    """A 24 x 24 grey image of a sky, a sun and two hills, with noise."""
    rows, columns = np.mgrid[:24, :24]
    image = np.full((24, 24), 0.35)
    image[np.hypot(rows - 6, columns - 17) < 4] = 0.05
    image[rows > 13 + 3 * np.sin(columns / 3.5)] = 0.65
    image[rows > 19 - 2 * np.sin(columns / 5)] = 0.95
    return {"image": np.clip(image + rng.normal(0, 0.05, image.shape), 0, 1)}
