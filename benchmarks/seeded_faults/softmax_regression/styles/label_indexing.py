"""Softmax regression that picks out each true class by its index."""

import numpy as np


def softmax(Z):
    top = np.amax(Z, axis=1)[:, None]
    powers = np.exp(Z - top)
    return powers / powers.sum(axis=1)[:, None]


def one_hot(y, num_classes):
    labels = y.flatten()
    if not np.isin(labels, np.arange(num_classes)).all():
        raise ValueError("unknown label")
    Y = np.zeros((labels.size, num_classes))
    Y[np.arange(labels.size), labels] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    rows, truth = np.nonzero(Y)
    P = softmax(X.dot(W) + b)
    J = -np.log(P[rows, truth]).sum() / m
    J += 0.5 * lambda_ * np.vdot(W, W) / m
    P[rows, truth] -= 1
    dW = (X.T.dot(P) + lambda_ * W) / m
    return J, dW, P.mean(axis=0)


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    for _ in range(800):
        dW, db = cross_entropy(W, b, X, Y, lambda_)[1:]
        W -= 0.5 * dW
        b -= 0.5 * db
    return W, b


def predict(W, b, X):
    return np.argmax(X.dot(W) + b, axis=1)


def split(X, y, order, test_share):
    held = int(len(order) * test_share)
    keep, test = order[:-held], order[-held:]
    return X[keep], y[keep], X[test], y[test]


def accuracy(predictions, y):
    hits = np.count_nonzero(predictions.flatten() == y.flatten())
    return hits / y.size
