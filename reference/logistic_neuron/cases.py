"""Recipes for the cases. Scores stay moderate, so that all valid ways to take a log agree."""

import numpy as np
from solution import sigmoid


def draw_nonzero(rng, low, high, shape):
    """Numbers of either sign, with one decimal, with a magnitude between `low` and `high`."""
    return np.round(rng.choice([-1, 1], shape) * rng.uniform(low, high, shape), 1)


def draw_neuron(rng, m, n):
    while True:
        w, b = draw_nonzero(rng, 0.3, 1.4, (n, 1)), float(draw_nonzero(rng, 0.4, 1.2, ()))
        X = draw_nonzero(rng, 0.1, 1.8, (n, m))
        if abs(w.T @ np.hstack([X, np.round(X)])).max() + abs(b) <= 4:
            return {"w": w, "b": b, "X": X}


def draw_labelled(rng, m, n):
    # Unequal numbers of each label, so that swapping them changes the output.
    Y = rng.permutation(np.arange(m) % 3 != rng.integers(2)).astype(float)
    return draw_neuron(rng, m, n) | {"Y": Y.reshape(1, m)}


def draw_unlabelled(rng, m, n):
    """Weights that shrink as n grows, so that scores stay moderate at any size."""
    w = np.round(draw_nonzero(rng, 0.5, 1.4, (n, 1)) / np.sqrt(n), 3)
    return {"w": w, "b": 0.2345, "X": draw_nonzero(rng, 0.1, 1.8, (n, m))}


def draw_moderate_scores(rng, m, n):
    return draw_unlabelled(rng, m, n) | {"Y": (np.arange(m) % 3 != 0).astype(float).reshape(1, m)}


def add_confident_errors(rng, m, n):
    """Two wrong scores of 10.6. Clipping them changes the cost, and adding 1e-8 does not."""
    inputs = draw_moderate_scores(rng, m, n)
    w = inputs["w"]
    inputs["X"][:, :2] = np.round(w / np.sum(w**2) * (np.array([10.6, -10.6]) - inputs["b"]), 2)
    return inputs


def draw_descent_inputs(rng, m, n, steps):
    rate = float(rng.choice([0.12, 0.15, 0.23]))
    return draw_labelled(rng, m, n) | {"num_iterations": steps, "learning_rate": rate}


def draw_decision_inputs(rng, m, n, threshold):
    """No probability is near the threshold, and the bias decides some label."""
    while True:
        inputs = draw_neuron(rng, m, n)
        linear_terms = inputs["w"].T @ inputs["X"]
        margins = sigmoid(linear_terms + inputs["b"]) - threshold
        bias_decides = (margins > 0) != (sigmoid(linear_terms) > threshold)
        if abs(margins).min() > 0.01 and bias_decides.any():
            return inputs


def draw_default_threshold_inputs(rng, m, n):
    return draw_decision_inputs(rng, m, n, 0.5)


def draw_threshold_tie(rng, m, n):
    """Halves add up without rounding, so one score is exactly 0 in any order of summing."""
    w, X = (np.round(2 * draw_nonzero(rng, 0.4, 1.6, shape)) / 2 for shape in [(n, 1), (n, m)])
    return {"w": w, "b": float(-np.sort(w[:, 0] @ X)[m // 2]), "X": X}


def draw_custom_threshold_inputs(rng, m, n):
    """The threshold, too, decides some label."""
    while True:
        threshold = float(rng.choice([0.25, 0.35, 0.65, 0.8]))
        inputs = draw_decision_inputs(rng, m, n, threshold)
        probabilities = sigmoid(inputs["w"].T @ inputs["X"] + inputs["b"])
        if ((probabilities > threshold) != (probabilities > 0.5)).any():
            return inputs | {"threshold": threshold}


def draw_two_clusters(rng):
    Y = (rng.random((1, 200)) < 0.4).astype(float)
    return {"X": rng.normal(size=(2, 200)) + np.array([[1.8], [-1.1]]) * (Y - 0.3), "Y": Y}
