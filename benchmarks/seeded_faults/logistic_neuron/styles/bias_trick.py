# The bias is just one more weight if X gets a row of ones, so I stack them.
import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def with_ones(X):
    ones = np.ones((1, X.shape[1]))
    return np.vstack([ones, X])


def initialize(n):
    theta = np.zeros((n + 1, 1))
    return theta[1:], theta[0, 0]


def propagate(w, b, X, Y):
    X1 = with_ones(X)
    theta = np.append(b, w)
    y = Y.flatten()
    h = sigmoid(theta @ X1)

    # the ones and the zeros pay separately
    cost_ones = -np.log(h[y == 1]).sum()
    cost_zeros = -np.log(1 - h[y == 0]).sum()
    cost = (cost_ones + cost_zeros) / len(y)

    grad = X1 @ (h - y) / len(y)
    grads = {"dw": grad[1:].reshape(-1, 1), "db": grad[0]}
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    theta = np.vstack([[b], w])
    costs = []
    for _ in range(num_iterations):
        grads, J = propagate(theta[1:], theta[0, 0], X, Y)
        grad = np.vstack([[grads["db"]], grads["dw"]])
        theta = theta - learning_rate * grad
        costs.append(J)
    return {"w": theta[1:], "b": theta[0, 0]}, costs


def predict(w, b, X, threshold=0.5):
    theta = np.append(b, w)
    h = sigmoid(theta @ with_ones(X))
    answers = [1 if p > threshold else 0 for p in h]
    return np.array([answers])
