"""As few lines as will do."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    return np.zeros((n, 1)), 0


def propagate(w, b, X, Y):
    a = sigmoid(w.T @ X + b)
    J = -np.mean(Y * np.log(a) + (1 - Y) * np.log(1 - a))
    return {"dw": X @ (a - Y).T / Y.size, "db": (a - Y).mean()}, J


def optimize(w, b, X, Y, n, lr):
    Js = []
    for _ in range(n):
        g, J = propagate(w, b, X, Y)
        w, b = w - lr * g["dw"], b - lr * g["db"]
        Js.append(J)
    return {"w": w, "b": b}, Js


def predict(w, b, X, threshold=0.5):
    return sigmoid(w.T @ X + b) > threshold
