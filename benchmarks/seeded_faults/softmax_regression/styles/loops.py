"""One example at a time, except in the cost."""

import math

import numpy as np


def softmax(Z):
    P = np.zeros(Z.shape)
    for i, row in enumerate(Z):
        exps = np.exp(row - max(row))
        P[i] = exps / sum(exps)
    return P


def one_hot(y, num_classes):
    labels = y.flatten()
    Y = np.zeros((len(labels), num_classes))
    for i in range(len(labels)):
        if labels[i] not in range(num_classes):
            raise ValueError(f"label {labels[i]} is not a class")
        Y[i, labels[i]] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    P = softmax(np.dot(X, W) + b)
    J = 0
    dW = lambda_ * W
    db = np.zeros(len(b))
    for k in range(len(b)):
        miss = P[:, k] - Y[:, k]
        J -= np.dot(Y[:, k], np.log(P[:, k]))
        dW[:, k] += np.dot(miss, X)
        db[k] = np.sum(miss)
    J += lambda_ / 2 * np.sum(W**2)
    return J / m, dW / m, db / m


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    for _ in range(600):
        _, dW, db = cross_entropy(W, b, X, Y, lambda_)
        W -= 0.5 * dW
        b -= 0.5 * db
        if max(np.abs(dW).max(), np.abs(db).max()) < 1e-5:
            break
    return W, b


def predict(W, b, X):
    labels = []
    for x in X:
        scores = np.dot(x, W) + b
        best = 0
        for k in range(1, len(b)):
            if scores[k] > scores[best]:
                best = k
        labels.append(best)
    return np.array(labels)


def split(X, y, order, test_share):
    m = len(order)
    first_test = m - math.floor(m * test_share)
    train_rows, test_rows = [], []
    for position, row in enumerate(order):
        if position < first_test:
            train_rows.append(row)
        else:
            test_rows.append(row)
    return X[train_rows], y[train_rows], X[test_rows], y[test_rows]


def accuracy(predictions, y):
    right = 0
    for guess, truth in zip(predictions.flat, y.flat, strict=True):
        if guess == truth:
            right += 1
    return right / len(y)
