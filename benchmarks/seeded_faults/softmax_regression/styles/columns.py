"""Examples in columns, descent with momentum, and statements of several lines."""

import numpy as np


def softmax(Z):
    cols = Z.T.astype(float)
    cols -= np.amax(cols, axis=0)
    cols = np.exp(cols)
    cols /= np.sum(cols, axis=0)
    return cols.T


def one_hot(y, nClasses):
    if np.min(y) < 0 or np.max(y) > nClasses - 1:
        raise ValueError("label out of range")
    return np.column_stack(
        [np.ravel(y) == c for c in range(nClasses)],
    ).astype(float)


def cross_entropy(W, b, X, Y, lambda_):
    N = len(Y)
    A = softmax((W.T @ X.T + b[:, np.newaxis]).T).T
    dZ = A - Y.T
    terms = [
        -np.einsum("km,mk->", np.log(A), Y) / N,
        lambda_ * np.einsum("jk,jk->", W, W) / (2 * N),
    ]
    return (
        sum(terms),
        (dZ @ X).T / N + (lambda_ / N) * W,
        np.mean(dZ, axis=1),
    )


def train(X, y, nClasses, lambda_):
    Y = one_hot(y, nClasses)
    theta = np.zeros((X.shape[1] + 1, nClasses))
    velocity = np.zeros_like(theta)
    for _ in range(250):
        _, dW, db = cross_entropy(theta[1:], theta[0], X, Y, lambda_)
        velocity = 0.85 * velocity - 0.3 * np.vstack([db, dW])
        theta += velocity
    return theta[1:], theta[0]


def predict(W, b, X):
    return np.argmax(
        W.T @ X.T + b[:, np.newaxis],
        axis=0,
    )


def split(X, y, order, testShare):
    nTrain = len(order) - int(len(order) * testShare)
    return (
        np.take(X, order[:nTrain], axis=0),
        np.take(y, order[:nTrain]),
        np.take(X, order[nTrain:], axis=0),
        np.take(y, order[nTrain:]),
    )


def accuracy(yPred, yTrue):
    return np.average(
        np.equal(yPred.reshape(-1, 1), yTrue.reshape(-1, 1)),
    )
