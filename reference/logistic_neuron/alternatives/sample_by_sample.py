"""One sample at a time, with the math module and a sigmoid of its own."""

import math

import numpy as np


def probability(w, b, sample):
    score = b + sum(weight * feature for weight, feature in zip(w[:, 0], sample, strict=True))
    return (1 + math.tanh(score / 2)) / 2


def initialize(n):
    return np.array([[0.0]] * n), 0


def propagate(w, b, X, Y):
    n, m = X.shape
    dw, db, cost = np.zeros((n, 1)), 0.0, 0.0
    for sample, label in zip(X.T, Y[0], strict=True):
        a = probability(w, b, sample)
        cost -= math.log(a if label else 1 - a) / m
        dw[:, 0] += (a - label) * sample / m
        db += (a - label) / m
    return {"db": db, "dw": dw}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    params, costs = {"w": w.copy(), "b": b}, []
    while len(costs) < num_iterations:
        grads, cost = propagate(params["w"], params["b"], X, Y)
        costs.append(cost)
        for name in params:
            params[name] -= learning_rate * grads["d" + name]
    return params, costs


def predict(w, b, X, threshold=0.5):
    labels = np.zeros((1, X.shape[1]))
    for i, sample in enumerate(X.T):
        if probability(w, b, sample) > threshold:
            labels[0, i] = 1
    return labels
