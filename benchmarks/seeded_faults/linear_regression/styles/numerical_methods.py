"""Fresh from a numerical methods course: residuals, norms and Gaussian elimination by hand."""

import numpy as np
from numpy.linalg import norm


def hypothesis(X, theta):
    return np.matmul(X, theta)


def residual(A, x, b):
    """r = b - Ax, as a flat vector."""
    return np.ravel(b) - hypothesis(A, np.ravel(x))


def compute_cost(X, y, theta):
    r = residual(X, theta, y)
    return 0.5 * norm(r) ** 2 / r.size


def feature_normalize(X):
    m = X.shape[0]
    mu = X.sum(axis=0) / m
    D = X - mu
    sigma = norm(D, axis=0) / np.sqrt(m)
    return D @ np.diag(1 / sigma), mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    omega = alpha / len(X)
    x = theta.flatten()
    J_history = np.empty(num_iters)
    r = residual(X, x, y)
    for k in range(num_iters):
        direction = X.T @ r
        x = x + omega * direction
        r = residual(X, x, y)
        J_history[k] = r @ r / (2 * len(X))
    return x.reshape(theta.shape), J_history


def eliminate(A, b):
    """Reduce [A | b] to upper triangular form. X'X is positive definite, so no pivoting."""
    M = np.column_stack((A, b)).astype(float)
    n = len(M)
    for k in range(n - 1):
        for i in range(k + 1, n):
            factor = M[i, k] / M[k, k]
            M[i] -= factor * M[k]
    return M[:, :n], M[:, n]


def back_substitute(U, c):
    n = len(c)
    x = np.zeros(n)
    for i in range(n - 1, -1, -1):
        known = U[i, i + 1 :] @ x[i + 1 :]
        x[i] = (c[i] - known) / U[i, i]
    return x


def normal_equation(X, y):
    U, c = eliminate(X.T @ X, X.T @ y)
    theta = back_substitute(U, c)
    if y.ndim == 2:
        theta = theta[:, np.newaxis]
    return theta
