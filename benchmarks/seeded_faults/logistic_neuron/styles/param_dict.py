"""Habits from a deep learning course: a dict of parameters, updated key by key."""

import copy

import numpy as np

PARAM_NAMES = ("w", "b")
EPS = 1e-12


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    params = {"w": np.zeros(shape=(n, 1)), "b": 0.0}
    return params["w"], params["b"]


def model(params, X):
    logits = np.matmul(params["w"].T, X) + params["b"]
    return sigmoid(logits)


def binary_crossentropy(y_true, y_pred):
    y_pred = np.clip(y_pred, EPS, 1 - EPS)
    log_likelihood = y_true * np.log(y_pred)
    log_likelihood += (1 - y_true) * np.log(1 - y_pred)
    return -np.mean(log_likelihood)


def propagate(w, b, X, Y):
    _, m = X.shape
    y_hat = model({"w": w, "b": b}, X)
    d_logits = (y_hat - Y) / m
    grads = {
        "dw": np.matmul(X, d_logits.T),
        "db": float(np.sum(d_logits)),
    }
    return grads, binary_crossentropy(Y, y_hat)


def apply_gradients(params, grads, lr=0.01):
    for name in PARAM_NAMES:
        params[name] -= lr * grads["d" + name]


def optimize(w, b, X, Y, num_iterations, learning_rate):
    params = copy.deepcopy({"w": w, "b": b})
    history = {"loss": []}
    for _epoch in range(num_iterations):
        grads, loss = propagate(X=X, Y=Y, **params)
        apply_gradients(params, grads, lr=learning_rate)
        history["loss"].append(loss)
    return params, history["loss"]


def predict(w, b, X, threshold=0.5):
    y_hat = model({"w": w, "b": b}, X)
    return np.greater(y_hat, threshold).astype("int32")
