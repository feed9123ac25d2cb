import math

import numpy as np

RATE = 0.3
FRICTION = 0.8
EPOCHS = 400


def softmax(Z):
    shifted = Z.T - Z.T.max(axis=0)
    numerators = np.exp(shifted)
    return (numerators / sum(numerators)).T


def one_hot(y, num_classes):
    rows = []
    for label in y.reshape(-1):
        if not 0 <= label < num_classes:
            raise ValueError(f"{label} is not a class")
        rows.append([float(k == label) for k in range(num_classes)])
    return np.array(rows)


def forward(W, b, X):
    return softmax(np.matmul(X, W) + b)


def cross_entropy(W, b, X, Y, lambda_):
    count = Y.shape[0]
    probs = forward(W, b, X)
    chosen = np.sum(probs * Y, axis=1)
    decay = lambda_ / count
    loss = np.mean(-np.log(chosen)) + decay * np.sum(W**2) / 2
    upstream = (probs - Y) / count
    grad_W = np.matmul(X.T, upstream) + decay * W
    grad_b = np.sum(upstream, axis=0)
    return loss, grad_W, grad_b


def train(X, y, num_classes, lambda_):
    targets = one_hot(y, num_classes)
    params = [np.zeros((X.shape[1], num_classes)), np.zeros(num_classes)]
    speeds = [np.zeros_like(p) for p in params]
    for _ in range(EPOCHS):
        _, *grads = cross_entropy(*params, X, targets, lambda_)
        for i, grad in enumerate(grads):
            speeds[i] = FRICTION * speeds[i] - RATE * grad
            params[i] = params[i] + speeds[i]
    return params[0], params[1]


def predict(W, b, X):
    return forward(W, b, X).argmax(axis=1)


def split(X, y, order, test_share):
    X_mixed = np.take(X, order, axis=0)
    y_mixed = np.take(y, order)
    cut = len(y) - math.floor(len(y) * test_share)
    X_train, X_test = np.split(X_mixed, [cut])
    y_train, y_test = np.split(y_mixed, [cut])
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    wrong = predictions.reshape(-1) != y.reshape(-1)
    return 1 - wrong.mean()
