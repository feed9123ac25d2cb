"""The chain rule link by link, an epsilon in the logs, and decisions made on the log-odds."""

import numpy as np

EPSILON = 1e-8


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def initialize(n):
    return np.zeros(n)[:, None], np.float64(0)


def propagate(w, b, X, Y):
    A = sigmoid(np.dot(X.T, w).T + b)
    likelihood = np.dot(Y, np.log(A + EPSILON).T) + np.dot(1 - Y, np.log(1 - A + EPSILON).T)
    dA = (1 - Y) / (1 - A) - Y / A
    dZ = dA * A * (1 - A)
    grads = {"dw": np.mean(X * dZ, axis=1, keepdims=True), "db": dZ.mean()}
    return grads, -np.squeeze(likelihood) / Y.size


def optimize(w, b, X, Y, num_iterations, learning_rate):
    theta = np.vstack([w, [[b]]])
    costs = []
    for _ in range(num_iterations):
        grads, cost = propagate(theta[:-1], theta[-1, 0], X, Y)
        theta -= learning_rate * np.vstack([grads["dw"], [[grads["db"]]]])
        costs.append(cost)
    return {"w": theta[:-1], "b": theta[-1, 0]}, costs


def predict(w, b, X, threshold=0.5):
    return np.dot(w.T, X) + b > np.log(threshold / (1 - threshold))
