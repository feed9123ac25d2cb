"""One-vs-all, from small functions glued together with partial and map."""

from functools import partial

import numpy as np
from scipy import optimize


def sigmoid(z):
    return np.reciprocal(1.0 + np.exp(np.negative(z)))


def prepend(value, array):
    return np.insert(array, 0, value, axis=-1)


def log_loss(h, y):
    return -np.average(np.log(np.where(y == 1, h, 1 - h)))


def objective(X, y, lambda_, w):
    h = sigmoid(np.dot(X, w))
    strength = lambda_ / len(y)
    slopes = prepend(0, w[1:])
    value = log_loss(h, y) + strength / 2 * np.dot(slopes, slopes)
    return value, np.dot(h - y, X) / len(y) + strength * slopes


def lr_cost_function(theta, X, y, lambda_):
    value, slope = objective(X, y.ravel(), lambda_, theta.ravel())
    return value, slope.reshape(theta.shape)


def fit(X, y, lambda_, label):
    f = partial(objective, X, np.equal(y, label) * 1.0, lambda_)
    return optimize.minimize(f, np.zeros_like(X[0]), jac=True, method="CG").x


def one_vs_all(X, y, num_labels, lambda_):
    fit_label = partial(fit, prepend(1, X * 1.0), y.ravel(), lambda_)
    return np.array(list(map(fit_label, range(num_labels))))


def predict_one_vs_all(all_theta, X):
    scores = map(partial(np.dot, all_theta), prepend(1, X))
    return np.fromiter(map(np.argmax, scores), dtype=int)
