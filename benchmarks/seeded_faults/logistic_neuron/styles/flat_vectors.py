"""I do the maths on rank-1 arrays, and put the axes back at the end."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    return np.zeros(n)[:, None], 0.0


def activations(w, b, X):
    return sigmoid(w[:, 0] @ X + b)


def propagate(w, b, X, Y):
    a = activations(w, b, X)
    y = Y[0]
    p_true = np.where(y == 1, a, 1 - a)
    cost = -np.log(p_true).mean()
    delta = a - y
    dw = (X * delta).mean(axis=1)
    return {"dw": dw[:, None], "db": delta.mean()}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    costs = np.zeros(num_iterations)
    for i in range(num_iterations):
        g, costs[i] = propagate(w, b, X, Y)
        w, b = w - learning_rate * g["dw"], b - learning_rate * g["db"]
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    above = activations(w, b, X) > threshold
    return above.astype(int)[None, :]
