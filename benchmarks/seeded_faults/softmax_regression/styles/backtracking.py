"""A numerical analyst who descends with a backtracking line search until the gradient is small."""

import math

import numpy as np

GTOL = 1e-5
MAX_STEPS = 2000


def softmax(Z):
    zmax = np.amax(Z, axis=1)
    E = np.exp(Z - zmax[:, None])
    row_sums = E @ np.ones(E.shape[1])
    return E / row_sums[:, None]


def one_hot(y, num_classes):
    classes = np.arange(num_classes)
    if not np.isin(y, classes).all():
        raise ValueError("y must lie in {0, ..., K - 1}")
    return np.equal.outer(np.ravel(y), classes).astype(float)


def cross_entropy(W, b, X, Y, lambda_):
    m = X.shape[0]
    P = softmax(X @ W + b)
    misfit = -np.vdot(Y, np.log(P))
    tikhonov = lambda_ / 2 * np.linalg.norm(W, "fro") ** 2
    R = P - Y
    grad_W = (X.T @ R + lambda_ * W) / m
    grad_b = R.T @ np.ones(m) / m
    return (misfit + tikhonov) / m, grad_W, grad_b


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    for _ in range(MAX_STEPS):
        f, gW, gb = cross_entropy(W, b, X, Y, lambda_)
        g2 = np.sum(gW**2) + np.sum(gb**2)
        if math.sqrt(g2) < GTOL:
            break
        t = 2.0
        # Armijo's condition
        while cross_entropy(W - t * gW, b - t * gb, X, Y, lambda_)[0] > f - 0.3 * t * g2:
            t *= 0.5
        W, b = W - t * gW, b - t * gb
    return W, b


def predict(W, b, X):
    return (X @ W + b).argmax(1)


def split(X, y, order, test_share):
    m = len(y)
    cut = m - math.floor(m * test_share)
    X_train, X_test = np.split(np.take(X, order, axis=0), [cut])
    y_train, y_test = np.split(np.take(y, order), [cut])
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    wrong = np.count_nonzero(np.ravel(predictions) - np.ravel(y))
    return 1 - wrong / np.size(y)
