"""Softmax regression, one class at a time."""

import numpy as np
from scipy.optimize import fmin_l_bfgs_b


def softmax(Z):
    P = np.array(Z, dtype=float)
    for row in P:
        row -= row.max()
        row[:] = np.exp(row)
        row /= row.sum()
    return P


def one_hot(y, num_classes):
    y = np.ravel(y)
    if min(y) < 0 or max(y) > num_classes - 1:
        raise ValueError("labels must be from 0 to K - 1")
    return np.column_stack([y == k for k in range(num_classes)]).astype(float)


def class_scores(W, b, X):
    return np.column_stack([X @ W[:, k] + b[k] for k in range(len(b))])


def cross_entropy(W, b, X, Y, lambda_):
    m, K = Y.shape
    P = softmax(class_scores(W, b, X))
    J = 0.0
    dW = np.zeros(W.shape)
    db = np.zeros(K)
    for k in range(K):
        members = Y[:, k] == 1
        J -= np.log(P[members, k]).sum() / m
        J += lambda_ / (2 * m) * (W[:, k] @ W[:, k])
        gap = P[:, k] - Y[:, k]
        dW[:, k] = gap @ X / m + lambda_ / m * W[:, k]
        db[k] = gap.mean()
    return J, dW, db


def train(X, y, num_classes, lambda_):
    n = X.shape[1]
    Y = one_hot(y, num_classes)

    def objective(flat):
        table = flat.reshape(n + 1, num_classes)
        J, dW, db = cross_entropy(table[:n], table[n], X, Y, lambda_)
        return J, np.append(dW, db)

    flat = fmin_l_bfgs_b(objective, np.zeros((n + 1) * num_classes))[0]
    table = flat.reshape(n + 1, num_classes)
    return table[:n], table[n]


def predict(W, b, X):
    return np.array([np.argmax(row) for row in class_scores(W, b, X)])


def split(X, y, order, test_share):
    m = len(X)
    n_train = m - int(m * test_share)
    X, y = X[order], y[order]
    return X[:n_train], y[:n_train], X[n_train:], y[n_train:]


def accuracy(predictions, y):
    right = 0
    for guess, label in zip(predictions.flat, y.flat, strict=True):
        if guess == label:
            right += 1
    return right / len(y)
