"""Thinks in feature columns: short loops over the features, whole arrays over the examples."""

import math

import numpy as np


def hypothesis(X, theta):
    weights = theta.flatten()
    h = np.zeros(X.shape[0])
    for weight, feature in zip(weights, X.T, strict=True):
        h += weight * feature
    if theta.ndim == 2:
        h = h[:, np.newaxis]
    return h


def compute_cost(X, y, theta):
    fitted = np.sum(X * theta.flatten(), axis=1)
    miss = fitted - y.flatten()
    return 0.5 * np.average(miss * miss)


def feature_normalize(X):
    columns, means, spreads = [], [], []
    for feature in X.T:
        centre = feature.sum() / feature.size
        gaps = feature - centre
        spread = math.sqrt(gaps.dot(gaps) / feature.size)
        columns.append(gaps / spread)
        means.append(centre)
        spreads.append(spread)
    return np.column_stack(columns), np.array(means), np.array(spreads)


def gradient_descent(X, y, theta, alpha, num_iters):
    target = y.flatten()
    current = theta.flatten().astype(float)
    history = []
    while len(history) < num_iters:
        miss = hypothesis(X, current) - target
        for j, feature in enumerate(X.T):
            slope = np.mean(miss * feature)
            current[j] -= alpha * slope
        history.append(compute_cost(X, target, current))
    return current.reshape(theta.shape), np.array(history)


def normal_equation(X, y):
    n = X.shape[1]
    left = np.zeros((n, n))
    right = np.zeros(n)
    for j in range(n):
        left[j] = X[:, j] @ X
        right[j] = X[:, j] @ y.flatten()
    answer = np.linalg.solve(left, right)
    return answer if y.ndim == 1 else answer.reshape(n, 1)
