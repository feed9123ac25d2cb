"""Every vector as a column, descent as one affine map, and a QR factorisation."""

import numpy as np


def column(vector):
    return np.reshape(vector, (-1, 1))


def hypothesis(X, theta):
    return np.einsum("ij,j...->i...", X, theta)


def compute_cost(X, y, theta):
    gaps = hypothesis(X, column(theta)) - column(y)
    return (gaps.T @ gaps).item() / 2 / len(y)


def feature_normalize(X):
    mu = np.sum(X, axis=0) / len(X)
    sigma = np.linalg.norm(X - mu, axis=0) / np.sqrt(len(X))
    return (X - mu) / (sigma + 1e-8), mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m, n = X.shape
    shrink = np.eye(n) - alpha / m * X.T @ X
    push = alpha / m * X.T @ column(y)
    path = [column(theta)]
    for _ in range(num_iters):
        path.append(shrink @ path[-1] + push)
    return path[-1].reshape(theta.shape), np.array([compute_cost(X, y, t) for t in path[1:]])


def normal_equation(X, y):
    Q, R = np.linalg.qr(X)
    return np.linalg.pinv(R) @ Q.T @ y
