"""One function for each stage, as in a bigger network."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forward(w, b, X):
    Z = np.matmul(w.transpose(), X)
    Z = Z + b
    return sigmoid(Z)


def log_loss(A, Y):
    losses = -Y * np.log(A) - (1 - Y) * np.log(1 - A)
    return losses.sum() / Y.shape[1]


def backward(A, X, Y):
    m = X.shape[1]
    dZ = A - Y
    dw = np.matmul(dZ, X.T).T / m
    db = dZ.sum() / m
    return dw, db


def initialize(n):
    w = np.zeros(n).reshape(n, 1)
    b = 0.0
    assert w.ndim == 2
    return w, b


def propagate(w, b, X, Y):
    A = forward(w, b, X)
    cost = log_loss(A, Y)
    dw, db = backward(A, X, Y)
    assert dw.shape == w.shape
    return {"dw": dw, "db": db}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    params = {"w": w.astype(float), "b": b}
    costs = np.zeros(num_iterations)
    for t in range(num_iterations):
        grads, costs[t] = propagate(params["w"], params["b"], X, Y)
        params["w"] -= learning_rate * grads["dw"]
        params["b"] -= learning_rate * grads["db"]
    return params, costs


def predict(w, b, X, threshold=0.5):
    A = forward(w, b, X)
    return (threshold < A).astype(int)
