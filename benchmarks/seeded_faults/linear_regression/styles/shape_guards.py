# Got bitten by (m,) against (m, 1), so I look at ndim everywhere.
import numpy as np


def hypothesis(X, theta):
    if theta.ndim == 1:
        return np.sum(X * theta, axis=1)
    return np.sum(X * theta.T, axis=1, keepdims=True)


def compute_cost(X, y, theta):
    h = hypothesis(X, theta)
    if h.ndim == 2:
        h = h[:, 0]
    if y.ndim == 2:
        y = y[:, 0]
    err = h - y
    return np.dot(err, err) / (2 * len(err))


def feature_normalize(X):
    m = len(X)
    mu = X.sum(axis=0) / m
    X = X - mu
    sigma = np.sqrt((X**2).sum(axis=0) / m)
    X = X / sigma
    return X, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    was_column = theta.ndim == 2
    if was_column:
        theta = theta[:, 0]
    if y.ndim == 2:
        y = y[:, 0]
    J_history = np.array([])
    for _ in range(num_iters):
        err = hypothesis(X, theta) - y
        grad = err @ X / len(X)
        theta = theta - alpha * grad
        J_history = np.append(J_history, compute_cost(X, y, theta))
    if was_column:
        theta = theta[:, np.newaxis]
    return theta, J_history


def normal_equation(X, y):
    left = X.T @ X
    right = X.T @ y
    assert left.shape[0] == left.shape[1]
    return np.linalg.solve(left, right)
