# ruff: noqa: RET504
"""A name for every step."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(dim):
    shape = (dim, 1)
    weights = np.zeros(shape)
    bias = 0.0
    return weights, bias


def propagate(w, b, X, Y):
    num_samples = X.shape[1]
    scores = np.dot(w.T, X) + b
    activations = sigmoid(scores)

    positive_part = np.dot(Y, np.log(activations).T)
    negative_part = np.dot(1 - Y, np.log(1 - activations).T)
    total = np.sum(positive_part + negative_part)
    cost = -total / num_samples

    errors = activations - Y
    dw = np.dot(X, errors.T) / num_samples
    db = np.sum(errors) / num_samples
    grads = {"dw": dw, "db": db}
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    new_w = w
    new_b = b
    costs = []
    for _ in range(num_iterations):
        grads, cost = propagate(new_w, new_b, X, Y)
        dw = grads["dw"]
        db = grads["db"]
        new_w = new_w - learning_rate * dw
        new_b = new_b - learning_rate * db
        costs.append(cost)
    params = {"w": new_w, "b": new_b}
    return params, costs


def predict(w, b, X, threshold=0.5):
    scores = np.dot(w.T, X) + b
    probabilities = sigmoid(scores)
    is_positive = probabilities > threshold
    labels = is_positive.astype(float)
    return labels
