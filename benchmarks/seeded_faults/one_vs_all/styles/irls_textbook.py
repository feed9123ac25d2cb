"""One-vs-all, fitted by iteratively reweighted least squares (from the reading)."""

import numpy as np
from numpy.linalg import solve


def sigmoid(z):
    return np.reciprocal(1.0 + np.exp(np.negative(z)))


def design(X):
    """Phi: the inputs with a constant basis function in front."""
    return np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)


def ridge_matrix(size, strength):
    """strength * I, except that the bias is left alone."""
    R = strength * np.eye(size)
    R[0, 0] = 0.0
    return R


def lr_cost_function(theta, X, y, lambda_):
    N, M = X.shape
    w = theta.reshape(M)
    t = y.reshape(N)
    R = ridge_matrix(M, lambda_)

    p = sigmoid(np.matmul(X, w))
    likelihood = p**t * (1 - p) ** (1 - t)
    energy = -np.log(likelihood).sum() + w @ R @ w / 2
    slope = np.matmul(X.T, p - t) + R @ w

    return energy / N, slope.reshape(theta.shape) / N


def irls(Phi, t, lambda_, sweeps=25):
    R = ridge_matrix(Phi.shape[1], lambda_)
    w = np.zeros(Phi.shape[1])
    for _ in range(sweeps):
        a = Phi @ w
        p = sigmoid(a)
        r = p * (1 - p)
        lhs = (Phi.T * r) @ Phi + R
        rhs = Phi.T @ (r * a + t - p)
        w = solve(lhs, rhs)
    return w


def one_vs_all(X, y, num_labels, lambda_):
    Phi = design(X)
    T = np.eye(num_labels)[y.reshape(-1).astype(int)]
    W = [irls(Phi, T[:, k], lambda_) for k in range(num_labels)]
    return np.array(W)


def predict_one_vs_all(all_theta, X):
    activations = np.inner(design(X), all_theta)
    return activations.argmax(1)
