"""Broadcasting in place of matrix products, in statements of several lines."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(numFeatures):
    return (
        np.full((numFeatures, 1), 0.0),
        0.0,
    )


def propagate(weights, bias, data, labels):
    yHat = sigmoid(
        np.sum(weights * data, axis=0, keepdims=True) + bias,
    )
    likelihood = np.where(
        labels == 1,
        yHat,
        1 - yHat,
    )
    gradients = {
        "dw": np.mean(data * (yHat - labels), axis=1, keepdims=True),
        "db": float(np.mean(yHat - labels)),
    }
    return gradients, float(np.mean(-np.log(likelihood)))


def optimize(weights, bias, data, labels, numSteps, stepSize):
    weights = np.array(weights, dtype=float)
    costLog = np.array([])
    for _ in range(numSteps):
        gradients, cost = propagate(
            weights,
            bias,
            data,
            labels,
        )
        costLog = np.append(costLog, cost)
        weights -= stepSize * gradients["dw"]
        bias -= stepSize * gradients["db"]
    return {"w": weights, "b": bias}, costLog


def predict(weights, bias, data, threshold=0.5):
    yHat = sigmoid(
        np.sum(weights * data, axis=0, keepdims=True) + bias,
    )
    decisions = np.zeros_like(yHat)
    decisions[yHat > threshold] = 1
    return decisions
