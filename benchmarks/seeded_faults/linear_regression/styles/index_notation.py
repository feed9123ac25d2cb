"""Linear regression, with the handout's sums copied into einsum."""

import numpy as np


def hypothesis(X, theta):
    return np.einsum("ij,j...->i...", X, theta)


def residuals(X, y, theta):
    return hypothesis(X, theta).ravel() - y.ravel()


def compute_cost(X, y, theta):
    r = residuals(X, y, theta)
    return float(np.einsum("i,i->", r, r)) / (2 * r.size)


def feature_normalize(X):
    m = X.shape[0]
    mu = np.einsum("ij->j", X) / m
    gaps = X - mu
    sigma = np.sqrt(np.einsum("ij,ij->j", gaps, gaps) / m)
    return gaps / sigma, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    w = theta.ravel()
    J_history = np.empty(num_iters)
    for step in range(num_iters):
        gradient = np.einsum("i,ij->j", residuals(X, y, w), X) / len(X)
        w = w - alpha * gradient
        J_history[step] = compute_cost(X, y, w)
    return w.reshape(theta.shape), J_history


def normal_equation(X, y):
    left = np.einsum("ij,ik->jk", X, X)
    right = np.einsum("ij,i...->j...", X, y)
    return np.linalg.solve(left, right)
