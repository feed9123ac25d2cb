"""One sample and one feature at a time."""

import math

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    rows = []
    for _ in range(n):
        rows.append([0.0])
    return np.array(rows), 0.0


def propagate(w, b, X, Y):
    n, m = X.shape
    cost = 0.0
    dw = np.zeros((n, 1))
    db = 0.0
    for i in range(m):
        z = b
        for j in range(n):
            z += w[j, 0] * X[j, i]
        a = sigmoid(z)
        if Y[0, i] == 1:
            cost -= math.log(a)
        else:
            cost -= math.log(1 - a)
        for j in range(n):
            dw[j, 0] += (a - Y[0, i]) * X[j, i]
        db += a - Y[0, i]
    dw /= m
    db /= m
    cost /= m
    return {"dw": dw, "db": db}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    weights = w.copy()
    costs = []
    step = 0
    while step < num_iterations:
        grads, cost = propagate(weights, b, X, Y)
        costs.append(cost)
        for j in range(len(weights)):
            weights[j, 0] -= learning_rate * grads["dw"][j, 0]
        b -= learning_rate * grads["db"]
        step += 1
    return {"w": weights, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    m = X.shape[1]
    labels = np.zeros((1, m))
    for i in range(m):
        p = sigmoid(np.dot(w[:, 0], X[:, i]) + b)
        if p > threshold:
            labels[0, i] = 1
    return labels
