"""Private helpers, a while loop and a QR factorisation."""

import numpy as np


def _flat(v):
    return np.asarray(v, dtype=float).reshape(-1)


def _residual(X, y, w):
    return _flat(hypothesis(X, w)) - _flat(y)


def _slope(X, y, w):
    weighted = X * _residual(X, y, w)[:, None]
    return weighted.mean(axis=0)


def hypothesis(X, w):
    intercept, slopes = w[0], w[1:]
    return intercept + X[:, 1:] @ slopes


def compute_cost(X, y, w):
    r = _residual(X, y, w)
    return 0.5 * np.linalg.norm(r) ** 2 / r.size


def feature_normalize(X):
    Z = X.astype(float)
    centre, scale = Z.mean(axis=0), np.sqrt(Z.var(axis=0))
    Z -= centre
    Z /= scale
    return Z, centre, scale


def gradient_descent(X, y, w0, lr, steps):
    w = _flat(w0)
    costs = []
    while len(costs) < steps:
        w = w - lr * _slope(X, y, w)
        costs.append(compute_cost(X, y, w))
    return w.reshape(w0.shape), np.asarray(costs)


def normal_equation(X, y):
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)
