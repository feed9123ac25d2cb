import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    return np.zeros((n, 1)), 0


def propagate(w, b, X, Y):
    n, m = X.shape
    dw = np.zeros((n, 1))
    db = 0.0
    cost = 0.0
    for i in range(m):
        a = sigmoid(np.dot(w[:, 0], X[:, i]) + b)
        y = Y[0, i]
        cost -= y * np.log(a) + (1 - y) * np.log(1 - a)
        dw[:, 0] += (a - y) * X[:, i]
        db += a - y
    grads = {"dw": dw / m, "db": db / m}
    return grads, cost / m


def optimize(w, b, X, Y, num_iterations, learning_rate):
    costs = np.zeros(num_iterations)
    for step in range(num_iterations):
        grads, costs[step] = propagate(w, b, X, Y)
        dw = grads["dw"]
        db = grads["db"]
        w = w - learning_rate * dw
        b = b - learning_rate * db
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    m = X.shape[1]
    labels = np.zeros((1, m))
    A = sigmoid(w.T @ X + b)
    for i in range(m):
        if A[0, i] > threshold:
            labels[0, i] = 1
    return labels
