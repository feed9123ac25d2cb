"""A numerical methods student: norms, a running variance and Gaussian elimination by hand."""

import numpy as np
from numpy.linalg import norm


def residual(A, x, b):
    return np.ravel(b) - A.dot(np.ravel(x))


def gauss(A, b):
    n = len(b)
    M = np.c_[A, b].astype(float)
    # A is positive definite, so no pivoting is needed
    for k in range(n - 1):
        for i in range(k + 1, n):
            factor = M[i, k] / M[k, k]
            M[i, k:] -= factor * M[k, k:]
    x = np.zeros(n)
    for i in range(n - 1, -1, -1):
        known = M[i, i + 1 : n] @ x[i + 1 :]
        x[i] = (M[i, n] - known) / M[i, i]
    return x


def hypothesis(X, theta):
    return np.matmul(X, theta)


def compute_cost(X, y, theta):
    r = residual(X, theta, y)
    return norm(r) ** 2 / (2 * r.size)


def feature_normalize(X):
    mu = np.zeros(X.shape[1])
    squares = np.zeros_like(mu)
    for count, row in enumerate(X, start=1):
        delta = row - mu
        mu = mu + delta / count
        squares += delta * (row - mu)
    sigma = (squares / count) ** 0.5
    return (X - mu) / sigma, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    tau = alpha / len(X)
    iterates = np.empty((num_iters + 1, theta.size))
    iterates[0] = theta.ravel()
    for k in range(num_iters):
        direction = X.T.dot(residual(X, iterates[k], y))
        iterates[k + 1] = iterates[k] + tau * direction
    J_history = np.array([compute_cost(X, y, x) for x in iterates[1:]])
    return iterates[-1].reshape(theta.shape), J_history


def normal_equation(X, y):
    A = X.T.dot(X)
    b = X.T.dot(y.ravel())
    theta = gauss(A, b)
    if y.ndim > 1:
        theta = np.expand_dims(theta, 1)
    return theta
