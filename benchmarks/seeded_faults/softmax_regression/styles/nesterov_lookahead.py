"""Softmax regression, trained with Nesterov momentum."""

import numpy as np

RATE = 0.3
MOMENTUM = 0.85
STEPS = 200


def softmax(Z):
    powers = np.exp(Z - Z.max(axis=1)[:, None])
    return powers / powers.sum(axis=1)[:, None]


def one_hot(y, num_classes):
    labels = np.ravel(y)
    if labels.min() < 0 or labels.max() >= num_classes:
        raise ValueError("label out of range")
    return np.identity(num_classes)[labels]


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    probs = softmax(X @ W + b)
    nll = -np.log((probs * Y).sum(axis=1)).mean()
    ridge = 0.5 * lambda_ * np.linalg.norm(W) ** 2 / m
    err = (probs - Y) / m
    dW = X.T @ err + lambda_ * W / m
    return nll + ridge, dW, err.sum(axis=0)


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    vel_W, vel_b = np.zeros_like(W), np.zeros_like(b)
    for _ in range(STEPS):
        # take the gradient where the momentum is about to carry us
        ahead_W = W + MOMENTUM * vel_W
        ahead_b = b + MOMENTUM * vel_b
        _, dW, db = cross_entropy(ahead_W, ahead_b, X, Y, lambda_)
        vel_W = MOMENTUM * vel_W - RATE * dW
        vel_b = MOMENTUM * vel_b - RATE * db
        W = W + vel_W
        b = b + vel_b
    return W, b


def predict(W, b, X):
    return (X @ W + b).argmax(axis=1)


def split(X, y, order, test_share):
    held_out = int(len(order) * test_share)
    keep, hold = order[:-held_out], order[-held_out:]
    return X[keep], y[keep], X[hold], y[hold]


def accuracy(predictions, y):
    return np.mean(np.ravel(predictions) == np.ravel(y))
