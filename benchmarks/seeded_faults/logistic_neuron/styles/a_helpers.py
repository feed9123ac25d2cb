import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def compute_scores(w, b, X):
    return w.T @ X + b


def initialize(n):
    weights = np.zeros(n).reshape(n, 1)
    bias = 0.0
    return weights, bias


def propagate(w, b, X, Y):
    A = sigmoid(compute_scores(w, b, X))
    positive = Y * np.log(A)
    negative = (1 - Y) * np.log(1 - A)
    cost = -np.mean(positive + negative)
    grads = {}
    grads["dw"] = np.mean(X * (A - Y), axis=1, keepdims=True)
    grads["db"] = np.mean(A - Y)
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    params = {"w": w.astype(float), "b": b}
    costs = []
    for _ in range(num_iterations):
        grads, cost = propagate(params["w"], params["b"], X, Y)
        costs.append(cost)
        params["w"] -= learning_rate * grads["dw"]
        params["b"] -= learning_rate * grads["db"]
    return params, np.array(costs)


def predict(w, b, X, threshold=0.5):
    probabilities = sigmoid(compute_scores(w, b, X))
    return np.where(probabilities > threshold, 1, 0)
