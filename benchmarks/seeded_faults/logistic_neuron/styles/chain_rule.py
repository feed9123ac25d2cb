# I did not trust the A - Y shortcut, so every link of the chain rule is written out.
import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


class Neuron:
    def __init__(self, w, b):
        self.w = np.array(w, dtype=float)
        self.b = b

    def fire(self, X):
        Z = self.w.T.dot(X) + self.b
        return sigmoid(Z)

    def nudge(self, grads, rate):
        self.w -= rate * grads["dw"]
        self.b -= rate * grads["db"]


def initialize(n):
    w = np.array([0.0] * n)
    return w.reshape(n, 1), 0.0


def propagate(w, b, X, Y):
    _, m = X.shape
    A = Neuron(w, b).fire(X)

    L = np.zeros((1, m))
    L -= Y * np.log(A)
    L -= (1 - Y) * np.log(1 - A)
    cost = L.sum() / m

    dL_dA = -Y / A + (1 - Y) / (1 - A)
    dA_dZ = A * (1 - A)
    dL_dZ = dL_dA * dA_dZ
    grads = {}
    grads["dw"] = X.dot(dL_dZ.T) / m
    grads["db"] = dL_dZ.sum() / m
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    unit = Neuron(w, b)
    costs = [None] * num_iterations
    for i in range(num_iterations):
        grads, cost = propagate(unit.w, unit.b, X, Y)
        costs[i] = cost
        unit.nudge(grads, learning_rate)
    return {"w": unit.w, "b": unit.b}, costs


def predict(w, b, X, threshold=0.5):
    A = Neuron(w, b).fire(X)
    fired = np.greater(A, threshold)
    return fired * 1
