"""Linear regression. I turn every vector into a column first, and turn it back at the end."""

import numpy as np


def col(a):
    return np.array(a, dtype=float).reshape(-1, 1)


def hypothesis(X, theta):
    out = X.dot(col(theta))
    if theta.ndim == 1:
        out = out[:, 0]
    return out


def compute_cost(X, y, theta):
    Y = col(y)
    H = hypothesis(X, col(theta))
    E = H - Y
    sse = E.T.dot(E)
    return sse[0, 0] / (2 * Y.shape[0])


def feature_normalize(X):
    mu = X.mean(0, keepdims=True)
    sigma = X.std(0, keepdims=True)
    Z = (X - mu) / sigma
    return Z, mu[0], sigma[0]


def gradient_descent(X, y, theta, alpha, num_iters):
    Y = col(y)
    W = col(theta)
    m = Y.shape[0]
    costs = np.zeros((num_iters, 1))
    for t in range(num_iters):
        E = hypothesis(X, W) - Y
        dW = X.T.dot(E) / m
        W = W - alpha * dW
        costs[t, 0] = compute_cost(X, Y, W)
    return W.reshape(theta.shape), costs[:, 0]


def normal_equation(X, y):
    W = np.linalg.inv(X.T.dot(X)).dot(X.T).dot(col(y))
    if y.ndim == 1:
        return W[:, 0]
    return W
