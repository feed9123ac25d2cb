"""A Python enthusiast who streams everything through generators and itertools."""

from itertools import chain, islice, pairwise
from math import fsum, log
from operator import itemgetter

import numpy as np


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def surprises(probabilities, outcomes):
    for p, happened in zip(probabilities, outcomes, strict=True):
        yield -log(p if happened else 1 - p)


def gradient(w, X, outcomes, lambda_):
    shrink = np.fromiter(chain([0], w[1:]), dtype=float)
    residuals = sigmoid(X @ w) - outcomes
    return (residuals @ X + lambda_ * shrink) / len(X)


def lr_cost_function(theta, X, y, lambda_):
    w, outcomes = map(np.ravel, (theta, y))
    penalties = (lambda_ * v**2 / 2 for v in islice(w, 1, None))
    total = fsum(chain(surprises(sigmoid(X @ w), outcomes), penalties))
    return total / len(X), gradient(w, X, outcomes, lambda_).reshape(theta.shape)


def padded(X):
    for row in X:
        yield [1.0, *row]


def iterates(X, outcomes, lambda_):
    rate = len(X) / (np.sum(X**2) / 4 + lambda_)
    w = np.zeros(X.shape[1])
    while True:
        yield w
        w = w - rate * gradient(w, X, outcomes, lambda_)


def limit(sequence, tolerance=1e-6, patience=20_000):
    for before, after in islice(pairwise(sequence), patience):
        if np.linalg.norm(after - before) < tolerance:
            break
    return after


def one_vs_all(X, y, num_labels, lambda_):
    design = np.array(list(padded(X)))
    questions = (y.ravel() == k for k in range(num_labels))
    runs = (iterates(design, question, lambda_) for question in questions)
    return np.array([limit(run) for run in runs])


def winners(all_theta, rows):
    for row in rows:
        label, _ = max(enumerate(all_theta @ row), key=itemgetter(1))
        yield label


def predict_one_vs_all(all_theta, X):
    return np.fromiter(winners(all_theta, padded(X)), dtype=int)
