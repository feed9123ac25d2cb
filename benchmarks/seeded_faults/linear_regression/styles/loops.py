"""Sums written out as loops, wherever a loop is allowed."""

import math

import numpy as np


def hypothesis(X, theta):
    m, n = X.shape
    h = np.zeros((m, *theta.shape[1:]))
    for i in range(m):
        for j in range(n):
            h[i] += X[i, j] * theta[j]
    return h


def compute_cost(X, y, theta):
    m = len(y)
    diff = np.dot(X, theta).flatten() - y.flatten()
    return 1 / (2 * m) * np.sum(diff * diff)


def feature_normalize(X):
    m, n = X.shape
    X_norm = np.zeros((m, n))
    mu = np.zeros(n)
    sigma = np.zeros(n)
    for j in range(n):
        mu[j] = sum(X[:, j]) / m
        spread = 0
        for i in range(m):
            spread += (X[i, j] - mu[j]) ** 2
        sigma[j] = math.sqrt(spread / m)
        X_norm[:, j] = (X[:, j] - mu[j]) / sigma[j]
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m, n = X.shape
    targets = y.flatten()
    current = theta.astype(float).flatten()
    history = np.zeros(num_iters)
    for it in range(num_iters):
        temp = current.copy()
        for j in range(n):
            total = 0
            for i in range(m):
                total += (np.dot(X[i], current) - targets[i]) * X[i, j]
            temp[j] = current[j] - alpha * total / m
        current = temp
        history[it] = compute_cost(X, y, current)
    return current.reshape(theta.shape), history


def normal_equation(X, y):
    n = X.shape[1]
    A = np.zeros((n, n))
    for r in range(n):
        for c in range(n):
            A[r, c] = np.sum(X[:, r] * X[:, c])
    rhs = np.array([np.dot(X[:, r], y) for r in range(n)])
    return np.linalg.solve(A, rhs)
