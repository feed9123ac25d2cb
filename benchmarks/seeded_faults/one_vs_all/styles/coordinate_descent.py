import numpy as np


def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    t = theta.reshape(n)
    y = np.squeeze(y)
    h = sigmoid((X * t).sum(axis=1))
    J = np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h)) / m
    grad = np.zeros_like(theta, dtype=float)
    for j in range(n):
        grad[j] = np.mean((h - y) * X[:, j])
        if j > 0:
            J = J + lambda_ * t[j] ** 2 / (2 * m)
            grad[j] = grad[j] + lambda_ * t[j] / m
    return J, grad


def fit_one(X, y, lambda_):
    """Improve one weight at a time, and keep the scores up to date."""
    m, n = X.shape
    t = np.zeros(n)
    scores = np.zeros(m)
    for _sweep in range(1000):
        biggest = 0
        for j in range(n):
            col = X[:, j]
            lam = lambda_ if j > 0 else 0
            slope = col @ (sigmoid(scores) - y) + lam * t[j]
            change = -slope / (col @ col / 4 + lam)
            t[j] += change
            scores += change * col
            biggest = max(biggest, abs(change))
        if biggest < 1e-5:
            break
    return t


def one_vs_all(X, y, num_labels, lambda_):
    X = np.hstack([np.ones_like(X[:, :1]), X])
    y = y.reshape(len(X))
    return np.array([fit_one(X, y == k, lambda_) for k in range(num_labels)])


def predict_one_vs_all(all_theta, X):
    X = np.hstack([np.ones_like(X[:, :1]), X])
    ranking = np.argsort(-X @ all_theta.T, axis=1, kind="stable")
    return ranking[:, 0]
