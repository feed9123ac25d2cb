"""Linear regression, with the normal equation solved through X = QR."""

import numpy as np
import numpy.linalg as la


def hypothesis(X, theta):
    return np.tensordot(X, theta, axes=1)


def compute_cost(X, y, theta):
    # J = |X theta - y|^2 / 2m
    r = hypothesis(X, theta).ravel() - y.ravel()
    return la.norm(r) ** 2 / (2 * r.size)


def feature_normalize(X):
    m = X.shape[0]
    mu = np.ones(m) @ X / m
    C = X - mu
    sigma = la.norm(C, axis=0) / np.sqrt(m)
    return C @ np.diag(1 / sigma), mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m = X.shape[0]
    b = y.ravel()
    x = theta.ravel()
    r = X @ x - b  # the residual is reused for both the cost and the next step
    J = np.empty(num_iters)
    for k in range(num_iters):
        x = x - (alpha / m) * (X.T @ r)
        r = X @ x - b
        J[k] = r @ r / (2 * m)
    return x.reshape(theta.shape), J


def back_substitute(R, c):
    n = R.shape[0]
    x = np.zeros(c.shape)
    for i in range(n - 1, -1, -1):
        known = R[i, i + 1 :] @ x[i + 1 :]
        x[i] = (c[i] - known) / R[i, i]
    return x


def normal_equation(X, y):
    # X'X = R'R, so the equation becomes R theta = Q'y
    Q, R = la.qr(X)
    return back_substitute(R, Q.T @ y)
