"""Work out every sample's loss and slopes first, and average them at the end."""

import math

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def neuron(w, b):
    """Make the function that takes one sample to its probability."""
    coef = w.flatten()

    def fire(x):
        return sigmoid(np.vdot(coef, x) + b)

    return fire


def sample_loss(p, label):
    if label:
        return -math.log(p)
    return -math.log(1 - p)


def initialize(n):
    return np.tile(0.0, (n, 1)), 0.0


def propagate(w, b, X, Y):
    fire = neuron(w, b)
    rows = []
    for x, label in zip(X.T, Y.flat, strict=True):
        p = fire(x)
        miss = p - label
        rows.append([sample_loss(p, label), miss, *(miss * x)])

    # the columns are: loss, slope for b, slopes for w
    means = np.average(rows, axis=0)
    cost, db = means[:2]
    dw = np.expand_dims(means[2:], 1)
    return {"dw": dw, "db": db}, cost


def downhill(value, slope, rate):
    return value - rate * slope


def optimize(w, b, X, Y, num_iterations, learning_rate):
    curve = [0.0] * num_iterations
    for t in range(num_iterations):
        slopes, cost = propagate(w, b, X, Y)
        curve[t] = cost
        w, b = (
            downhill(w, slopes["dw"], learning_rate),
            downhill(b, slopes["db"], learning_rate),
        )
    return {"w": w, "b": b}, curve


def predict(w, b, X, threshold=0.5):
    chances = np.apply_along_axis(neuron(w, b), 0, X)
    return np.atleast_2d(chances > threshold)
