"""Has read about stability: works on the scores, with signed labels, softplus and log odds."""

import math

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def softplus(t):
    return np.maximum(t, 0) + np.log1p(np.exp(-np.abs(t)))


def logits(w, b, X):
    return np.sum(w * X, axis=0, keepdims=True) + b


def initialize(n):
    return np.full((n, 1), 0.0), 0.0


def propagate(w, b, X, Y):
    signs = 2 * Y - 1
    margins = signs * logits(w, b, X)
    cost = float(softplus(-margins).mean())
    pull = -signs * sigmoid(-margins)
    dw = (X * pull).mean(axis=1, keepdims=True)
    db = float(pull.mean())
    return {"dw": dw, "db": db}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    w = np.array(w, dtype=float)
    costs = np.empty(num_iterations)
    for t in range(num_iterations):
        grads, costs[t] = propagate(w, b, X, Y)
        w -= learning_rate * grads["dw"]
        b -= learning_rate * grads["db"]
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    odds = threshold / (1 - threshold)
    cutoff = math.log(odds)
    return np.where(logits(w, b, X) > cutoff, 1, 0)
