"""Private helpers that work on rank-1 arrays, with samples in rows."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def _scores(w, b, X):
    return X.T.dot(w.ravel()) + b


def _log_loss(z, y):
    signs = 2 * y - 1
    return np.log1p(np.exp(-signs * z)).mean()


def _step(params, grads, rate):
    return {key: value - rate * grads["d" + key] for key, value in params.items()}


def initialize(n):
    w = np.zeros(n)
    return w[:, np.newaxis], 0.0


def propagate(w, b, X, Y):
    y = Y.ravel()
    z = _scores(w, b, X)
    delta = sigmoid(z) - y
    slopes = X.dot(delta) / len(y)
    grads = {"dw": slopes.reshape(w.shape), "db": delta.mean()}
    return grads, _log_loss(z, y)


def optimize(w, b, X, Y, epochs, rate):
    params = {"w": w, "b": b}
    history = np.empty(epochs)
    for epoch in range(epochs):
        grads, loss = propagate(params["w"], params["b"], X, Y)
        history[epoch] = loss
        params = _step(params, grads, rate)
    return params, history


def predict(w, b, X, threshold=0.5):
    p = sigmoid(_scores(w, b, X))
    labels = np.where(p > threshold, 1, 0)
    return labels.reshape(1, -1)
