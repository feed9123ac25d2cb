"""Logistic regression as one neuron: the reference solution."""

import numpy as np


def sigmoid(z):
    """Squash each entry of z into the range 0 to 1. This one is written for you."""
    return 1 / (1 + np.exp(-z))


def initialize(n):
    """The parameters that training starts from: all zero.

    n: the number of features

    Returns (w, b): an (n, 1) column of weights, and the bias as one number.
    """
    w = np.zeros((n, 1))
    b = 0.0
    return w, b


def propagate(w, b, X, Y):
    """The forward pass, which gives the cost, and the backward pass, which gives its gradients.

    w: (n, 1) weights
    b: the bias, one number
    X: (n, m) samples, one in each COLUMN
    Y: (1, m) labels, each 0 or 1

    Returns (grads, cost). grads is a dict: "dw" has the shape (n, 1), and "db" is one number.
    cost is one number, the mean over the samples.
    """
    m = X.shape[1]
    Z = w.T @ X + b
    A = sigmoid(Z)
    # This is -Y log(A) - (1 - Y) log(1 - A), in a form that survives large scores.
    losses = np.logaddexp(0, Z) - Y * Z
    cost = np.sum(losses) / m

    dZ = A - Y
    dw = X @ dZ.T / m
    db = np.sum(dZ) / m
    return {"dw": dw, "db": db}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    """Take num_iterations steps of gradient descent, moving w and b together in each.

    w:              (n, 1) weights to start from; leave the caller's array unchanged
    b:              the bias to start from, one number
    X:              (n, m) samples, one in each column
    Y:              (1, m) labels, each 0 or 1
    num_iterations: the number of steps, at least 1
    learning_rate:  what each gradient is multiplied by

    Returns (params, costs). params is a dict of the last values: "w" has the shape (n, 1), and
    "b" is one number. costs is a list or rank-1 array with one cost for every step. costs[i] is
    the cost BEFORE step i, so costs[0] is the cost at the start.
    """
    costs = np.zeros(num_iterations)
    for step in range(num_iterations):
        grads, costs[step] = propagate(w, b, X, Y)
        w = w - learning_rate * grads["dw"]
        b = b - learning_rate * grads["db"]
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    """Label a sample 1 if its probability is above the threshold, and 0 if not.

    w:         (n, 1) weights
    b:         the bias, one number
    X:         (n, m) samples, one in each column
    threshold: between 0 and 1, passed by name; a probability equal to it gives 0

    Returns (1, m) labels, as integers, floats or booleans.
    """
    probabilities = sigmoid(w.T @ X + b)
    return (probabilities > threshold).astype(int)
