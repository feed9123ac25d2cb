from dataclasses import dataclass

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


@dataclass
class Neuron:
    weights: np.ndarray
    bias: float

    def __call__(self, X):
        z = self.weights.T @ X + self.bias
        return sigmoid(z)

    def nudge(self, grads, rate):
        self.weights = self.weights - rate * grads["dw"]
        self.bias = self.bias - rate * grads["db"]


def initialize(n):
    return np.zeros(shape=(n, 1)), 0.0


def propagate(w, b, X, Y):
    _, m = X.shape
    A = Neuron(w, b)(X)
    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T
    cost = -log_likelihood.item() / m
    dZ = (A - Y) / m
    grads = {"dw": X @ dZ.T, "db": float(dZ.sum())}
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    neuron = Neuron(w, b)
    history = []
    while len(history) < num_iterations:
        grads, cost = propagate(neuron.weights, neuron.bias, X, Y)
        history.append(cost)
        neuron.nudge(grads, learning_rate)
    return {"w": neuron.weights, "b": neuron.bias}, history


def predict(w, b, X, threshold=0.5):
    neuron = Neuron(weights=w, bias=b)
    return np.greater(neuron(X), threshold).astype(float)
