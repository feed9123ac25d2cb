"""The best weights are where the gradient is zero, so I solve for that directly."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import root


class Problem(NamedTuple):
    X: np.ndarray
    y: np.ndarray
    L: np.ndarray  # diagonal matrix of penalties


def sigmoid(z):
    return 1 - 1 / (1 + np.exp(z))


def make_problem(X, y, lambda_):
    L = lambda_ * np.identity(X.shape[1])
    L[0, 0] = 0
    return Problem(X, np.ravel(y), L)


def value(w, p):
    z = p.X @ w
    per_example = p.y * np.log(sigmoid(z)) + (1 - p.y) * np.log(sigmoid(-z))
    return (w @ p.L @ w / 2 - per_example.sum()) / len(p.y)


def gradient(w, p):
    residual = sigmoid(p.X @ w) - p.y
    return (p.X.T @ residual + p.L @ w) / len(p.y)


def lr_cost_function(theta, X, y, lambda_):
    p = make_problem(X, y, lambda_)
    w = np.ravel(theta)
    return value(w, p), gradient(w, p).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    augmented = np.block([np.ones((m, 1)), X])
    solutions = {}
    for k in range(num_labels):
        p = make_problem(augmented, (y == k) + 0.0, lambda_)
        solutions[k] = root(gradient, np.zeros(n + 1), args=(p,), method="lm").x
    return np.array(list(solutions.values()))


def predict_one_vs_all(all_theta, X):
    intercepts, slopes = np.hsplit(all_theta, [1])
    confidence = intercepts + np.inner(slopes, X)
    return np.argmax(confidence, axis=0)
