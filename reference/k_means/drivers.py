"""Test drivers. Their results do not depend on the random draws or on the order of the clusters."""

from itertools import cycle
from unittest.mock import patch

import numpy as np


def measure_choices(submission, X, k, rng):
    samples = np.array([submission.choose_centres(X, k, rng) for _ in range(200)])
    # matches[sample, centre, row] is true where that centre equals that row of X.
    matches = (samples[:, :, np.newaxis] == X).all(axis=3)
    counts = matches.sum(axis=1)
    results = {}
    results["shape"] = list(samples.shape[1:])
    results["centres_are_rows"] = bool(matches.any(axis=2).all())
    results["rows_are_different"] = bool(counts.max() <= 1)
    results["frequency_of_each_row"] = counts.mean(axis=0)
    return results


def fit_and_predict(submission, X, k, X_new, rng):
    model = submission.KMeans(k, restart_count=12, max_iterations=4)
    model.fit(X, rng)
    labels = model.predict(X_new)
    centres = np.asarray(model.centres)
    # Sorting the centres, and replacing each label with its centre, removes the numbering.
    results = {}
    results["sorted_centres"] = np.array(sorted(centres.tolist()))
    results["inertia"] = model.inertia
    results["centre_of_each_new_point"] = centres[labels]
    return results


def fit_from_starts(submission, X, starts, max_iterations):
    model = submission.KMeans(starts.shape[1], len(starts), max_iterations)
    with patch.object(submission, "choose_centres", side_effect=cycle(starts.copy())) as choose:
        model.fit(X, np.random.default_rng(0))
    results = {}
    results["sorted_centres"] = np.array(sorted(np.asarray(model.centres).tolist()))
    results["inertia"] = model.inertia
    results["calls_of_choose_centres"] = choose.call_count
    return results


def fit_twice(submission, X, rng):
    model = submission.KMeans(1, restart_count=2, max_iterations=2)
    model.fit(X, rng)
    model.fit(100 * X, rng)
    return {"centres": model.centres, "inertia": model.inertia}
