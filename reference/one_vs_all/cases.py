"""Recipes for the cases. Scores stay moderate, so that all valid ways to take a log agree."""

from pathlib import Path

import numpy as np


def draw_spread_scores(rng, m):
    return {"z": np.round(rng.permutation(np.linspace(-7, 7, m)) + rng.uniform(-1, 1, m), 1)}


def draw_nonzero(rng, low, high, shape):
    """Numbers of either sign, with one decimal, with a magnitude between `low` and `high`."""
    return np.round(rng.choice([-1, 1], shape) * rng.uniform(low, high, shape), 1)


def draw_regularised_inputs(rng, m, n):
    while True:
        theta = draw_nonzero(rng, 0.6, 1.9, n)
        X = np.column_stack([np.ones(m), draw_nonzero(rng, 0.1, 1.7, (m, n - 1))])
        scores = np.concatenate([X @ theta, np.round(X) @ np.round(theta)])
        # Equal weights would hide a penalty on the wrong entries.
        if abs(scores).max() <= 4 and len(set(abs(theta))) == n:
            break
    # Unequal numbers of each label, so that swapping them changes the output.
    y = rng.permutation(np.arange(m) % 3 != rng.integers(2)).astype(float)
    return {"theta": theta, "X": X, "y": y, "lambda_": float(rng.choice([1.6, 2.7, 3.4]))}


def draw_moderate_scores(rng, m, n):
    """Weights that shrink as n grows, so that scores stay moderate at any size."""
    theta = np.round(draw_nonzero(rng, 0.5, 1.4, n) / np.sqrt(n), 3)
    X = np.column_stack([np.ones(m), draw_nonzero(rng, 0.1, 1.7, (m, n - 1))])
    return {"theta": theta, "X": X, "y": (np.arange(m) % 3 != 0).astype(float), "lambda_": 2.7}


def draw_overlapping_classes(rng, m, n, K):
    """Unbalanced classes on standardised features: easy for any optimiser, with real intercepts."""
    fractions = np.cumsum(np.linspace(2.2, 1, K))
    y = rng.permutation(np.searchsorted(fractions / fractions[-1], (np.arange(m) + 0.5) / m))
    X = rng.normal(size=(K, n))[y] + rng.normal(size=(m, n))
    # Off centre, so that the intercepts depend on the other weights.
    X = (X - X.mean(axis=0)) / X.std(axis=0) + draw_nonzero(rng, 0.2, 0.4, n)
    # A stronger penalty would mask a step size that ignores the features' correlation.
    return {"X": np.round(X, 1), "y": y, "num_labels": K, "lambda_": float(rng.choice([1.6, 1.8]))}


def draw_every_label(rng, m, n, K):
    y = rng.permutation(np.arange(m) % K)
    return {"X": draw_nonzero(rng, 0.1, 1.5, (m, n)), "y": y, "num_labels": K, "lambda_": 2.5}


def sort_by_label(rng, m, n, K):
    """The last rows all have one label, so leaving them out moves the intercepts."""
    inputs = draw_overlapping_classes(rng, m, n, K)
    order = np.argsort(inputs["y"], kind="stable")
    return inputs | {"X": inputs["X"][order], "y": inputs["y"][order], "lambda_": m / 8}


def draw_classifiers(rng, m, n, K):
    """Unrounded weights, which never tie. The last label wins the first example."""
    all_theta, X = rng.normal(size=(K, n + 1)), draw_nonzero(rng, 0.1, 2, (m, n))
    all_theta /= np.linalg.norm(all_theta, axis=1, keepdims=True)
    all_theta[-1] = np.r_[1, X[0]] / np.linalg.norm(np.r_[1, X[0]])
    return {"all_theta": all_theta, "X": X}


def draw_untied_classifiers(rng, m, n, K):
    """Maximum scores with a clear margin, and intercepts that decide some of them."""
    while True:
        all_theta = draw_nonzero(rng, 0.2, 2, (K, n + 1))
        X = draw_nonzero(rng, 0.1, 2, (m, n))
        linear_terms = X @ all_theta[:, 1:].T
        # Often every score is negative, and the argmax must still be returned.
        all_theta[:, 0] -= np.round(
            np.median((linear_terms + all_theta[:, 0]).max(axis=1)) + 0.1, 1
        )
        scores = linear_terms + all_theta[:, 0]
        negative_winners = scores[scores.max(axis=1) < 0].argmax(axis=1)
        second, best = np.sort(scores, axis=1)[:, -2:].T
        bias_decides = scores.argmax(axis=1) != linear_terms.argmax(axis=1)
        has_margin = (best - second).min() > 0.05 and abs(scores).max() < 12
        if has_margin and bias_decides.any() and len(set(negative_winners)) >= min(m, 2):
            return {"all_theta": all_theta, "X": X}


def make_sigmoid_axis(rng):
    return {"z": np.linspace(-8, 8, 81)}


def load_digits(rng):
    table = np.loadtxt(Path(__file__).with_name("digits.csv"), delimiter=",", dtype=np.uint8)
    table = rng.permutation(table)
    return {"images": table[:, :-1], "labels": table[:, -1]}
