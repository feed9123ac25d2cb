import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    w = np.full(n, 0.0)
    return w[:, np.newaxis], 0.0


def propagate(w, b, X, Y):
    y = Y[0]
    z = X.T @ w.ravel() + b
    p = sigmoid(z)
    likelihood = np.where(y == 1, p, 1 - p)
    cost = -np.log(likelihood).mean()
    dw = np.zeros(w.shape)
    for j in range(len(w)):
        dw[j, 0] = np.mean((p - y) * X[j])
    db = np.mean(p - y)
    grads = {"dw": dw, "db": db}
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    new_w, new_b = w, b
    costs = np.empty(num_iterations)
    for i in range(num_iterations):
        grads, cost = propagate(new_w, new_b, X, Y)
        costs[i] = cost
        new_w = new_w - learning_rate * grads["dw"]
        new_b = new_b - learning_rate * grads["db"]
    return {"w": new_w, "b": new_b}, costs


def predict(w, b, X, threshold=0.5):
    labels = []
    for sample in X.T:
        p = sigmoid(sample @ w.ravel() + b)
        labels.append(1 if p > threshold else 0)
    return np.array([labels])
