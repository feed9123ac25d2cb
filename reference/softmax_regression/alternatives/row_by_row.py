"""Loops, an epsilon in the log, and gradient descent from biases that are not zero."""

import math

import numpy as np


def softmax(Z):
    rows = []
    for scores in Z:
        powers = [math.exp(score - max(scores)) for score in scores]
        rows.append([power / sum(powers) for power in powers])
    return np.array(rows)


def one_hot(y, num_classes):
    Y = np.zeros((len(y), num_classes), dtype=int)
    for i, label in enumerate(y.flat):
        if label not in range(num_classes):
            raise ValueError(f"{label} is out of range")
        Y[i, label] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    J, dW, db = lambda_ * (W * W).sum() / 2, lambda_ * W, np.zeros(len(b))
    for x, p, target in zip(X, softmax(X.dot(W) + b), Y, strict=True):
        J -= math.log(p[target.argmax()] + 1e-8)
        dW += np.outer(x, p - target)
        db += p - target
    return J / len(X), dW / len(X), db / len(X)


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W, b = np.zeros((X.shape[1], num_classes)), np.ones(num_classes)
    for _ in range(500):
        _, dW, db = cross_entropy(W, b, X, Y, lambda_)
        if max(abs(dW).max(), abs(db).max()) < 1e-3:
            break
        W -= 0.5 * dW
        b -= 0.5 * db
    return W, b


def predict(W, b, X):
    return np.array([row.index(max(row)) for row in softmax(X.dot(W) + b).tolist()])


def split(X, y, order, test_share):
    kept, held_out = list(order), []
    while len(held_out) + 1 <= len(y) * test_share:
        held_out.insert(0, kept.pop())
    return X[kept], y[kept], X[held_out], y[held_out]


def accuracy(predictions, y):
    return sum(a == b for a, b in zip(predictions.flat, y.flat, strict=True)) / len(y)
