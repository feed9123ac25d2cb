"""Met SVMs first: recodes the labels as -1 and +1, and writes everything with margins."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def to_signs(Y):
    return 2 * Y - 1


def decision_function(w, b, X):
    return np.sum(w * X, axis=0, keepdims=True) + b


def log_loss(margin):
    """log(1 + e^-margin), which does not overflow."""
    return np.logaddexp(0, -margin)


def initialize(n):
    return np.full((n, 1), 0.0), 0.0


def propagate(w, b, X, Y):
    signs = to_signs(Y)
    margins = signs * decision_function(w, b, X)
    cost = log_loss(margins).mean()
    # A sample pulls as hard as the probability of the wrong label.
    p_wrong = sigmoid(-margins)
    slope = -signs * p_wrong
    grads = {
        "dw": (X * slope).mean(axis=1, keepdims=True),
        "db": slope.mean(),
    }
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    eta = learning_rate
    risk = np.zeros(num_iterations)
    for t in range(num_iterations):
        g, risk[t] = propagate(w, b, X, Y)
        w, b = w - eta * g["dw"], b - eta * g["db"]
    return {"w": w, "b": b}, risk


def predict(w, b, X, threshold=0.5):
    p_positive = sigmoid(decision_function(w, b, X))
    side = np.sign(p_positive - threshold)
    return np.maximum(side, 0).astype(int)
