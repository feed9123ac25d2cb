"""As few lines as will do."""

import numpy as np


def softmax(Z):
    E = np.exp(Z - Z.max(1)[:, None])
    return E / E.sum(1)[:, None]


def one_hot(y, K):
    if ((y < 0) | (y >= K)).any():
        raise ValueError("bad label")
    return np.eye(K)[y.ravel()]


def cross_entropy(W, b, X, Y, lam):
    m, P = len(X), softmax(X @ W + b)
    J = (lam / 2 * (W * W).sum() - (Y * np.log(P)).sum()) / m
    return J, (X.T @ (P - Y) + lam * W) / m, (P - Y).mean(0)


def train(X, y, K, lam):
    W, b, Y = np.zeros((X.shape[1], K)), np.zeros(K), one_hot(y, K)
    for _ in range(500):
        _, dW, db = cross_entropy(W, b, X, Y, lam)
        W, b = W - 0.5 * dW, b - 0.5 * db
    return W, b


def predict(W, b, X):
    return (X @ W + b).argmax(1)


def split(X, y, order, share):
    k = int(len(y) * share)
    return X[order[:-k]], y[order[:-k]], X[order[-k:]], y[order[-k:]]


def accuracy(p, y):
    return (p.ravel() == y.ravel()).mean()
