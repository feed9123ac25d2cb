"""A student who treats the positive and the negative samples as two separate groups."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    weights = np.zeros(n).reshape(n, 1)
    bias = 0
    return weights, bias


def propagate(w, b, X, Y):
    probs = sigmoid(np.sum(w * X, axis=0) + b)
    pos = Y[0] == 1
    neg = ~pos
    total = len(probs)

    pos_loss = -np.log(probs[pos]).sum()
    neg_loss = -np.log(1 - probs[neg]).sum()
    cost = (pos_loss + neg_loss) / total

    # the error is p - 1 for a positive sample and just p for a negative one
    miss = probs.copy()
    miss[pos] -= 1
    grads = {}
    grads["dw"] = np.mean(X * miss, axis=1, keepdims=True)
    grads["db"] = np.mean(miss)
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    new_w = np.array(w, dtype=float)
    new_b = b
    costs = []
    while len(costs) < num_iterations:
        result = propagate(new_w, new_b, X, Y)
        costs += [result[1]]
        new_w -= learning_rate * result[0]["dw"]
        new_b -= learning_rate * result[0]["db"]
    return {"w": new_w, "b": new_b}, costs


def predict(w, b, X, threshold=0.5):
    probs = sigmoid(np.sum(w * X, axis=0) + b)
    labels = np.zeros((1, X.shape[1]), dtype=int)
    labels[0, probs > threshold] = 1
    return labels
