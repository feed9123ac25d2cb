"""Someone at home in plain Python, who uses zip, comprehensions and the math module."""

import math
from statistics import fmean

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def dot(xs, ys):
    return sum(x * y for x, y in zip(xs, ys, strict=True))


def probabilities(w, b, X):
    weights = [row[0] for row in w]
    samples = X.T.tolist()
    return [sigmoid(dot(weights, sample) + b) for sample in samples]


def surprise(p, label):
    return -math.log(p if label else 1 - p)


def initialize(n):
    return np.array([[0.0] for _ in range(n)]), 0.0


def propagate(w, b, X, Y):
    labels = Y[0].tolist()
    pairs = list(zip(probabilities(w, b, X), labels, strict=True))
    cost = fmean(surprise(p, label) for p, label in pairs)
    errors = [p - label for p, label in pairs]
    dw = [[dot(feature, errors) / len(errors)] for feature in X]
    return {"dw": np.array(dw), "db": fmean(errors)}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    costs = []
    for _ in range(num_iterations):
        grads, cost = propagate(w, b, X, Y)
        costs.append(cost)
        steps = {key: learning_rate * value for key, value in grads.items()}
        w = w - steps["dw"]
        b = b - steps["db"]
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    decisions = [1 if p > threshold else 0 for p in probabilities(w, b, X)]
    return np.array([decisions])
