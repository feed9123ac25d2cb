import copy

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    # weights first, then the bias
    w = np.zeros(shape=(n, 1), dtype=float)
    b = float(0)
    return w, b


def propagate(w, b, X, Y):
    m = Y.shape[1]

    # FORWARD
    A = sigmoid(np.dot(w.T, X) + b)
    logprobs = np.dot(Y, np.log(A).T) + np.dot(1 - Y, np.log(1 - A).T)
    cost = -1 / m * logprobs
    cost = float(np.squeeze(cost))

    # BACKWARD
    grads = {}
    grads["dw"] = 1 / m * np.dot(X, (A - Y).T)
    grads["db"] = 1 / m * np.sum(A - Y)

    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    w = copy.deepcopy(w)
    costs = []

    for _i in range(num_iterations):
        grads, cost = propagate(w, b, X, Y)
        dw = grads["dw"]
        db = grads["db"]

        # update rule
        w -= learning_rate * dw
        b -= learning_rate * db

        costs.append(cost)

    params = {"w": w, "b": b}
    return params, costs


def predict(w, b, X, threshold=0.5):
    m = X.shape[1]
    Y_prediction = np.zeros((1, m))
    A = sigmoid(np.dot(w.T, X) + b)

    for i in range(A.shape[1]):
        if A[0, i] > threshold:
            Y_prediction[0, i] = 1

    return Y_prediction
