import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def run_forward(w, b, X):
    return sigmoid(np.sum(w * X, axis=0, keepdims=True) + b)


def initialize(n):
    return np.array([[0.0]] * n), 0.0


def propagate(w, b, X, Y):
    n, m = X.shape
    A = run_forward(w, b, X)
    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T
    cost = (-1 / m) * log_likelihood.sum()
    dw = (1 / m) * (X @ (A - Y).T)
    db = (1 / m) * (A - Y).sum()
    return {"dw": dw, "db": db}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    costs = []
    for epoch in range(1, num_iterations + 1):
        grads, cost = propagate(w, b, X, Y)
        step_w = learning_rate * grads["dw"]
        step_b = learning_rate * grads["db"]
        w, b = w - step_w, b - step_b
        costs += [cost]
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    A = run_forward(w, b, X)
    above = A > threshold
    return above.astype(float)
