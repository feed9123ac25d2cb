import numpy as np

EPS = 1e-15  # keeps log() away from 0


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    w = np.zeros(n).reshape(-1, 1)
    b = 0.0
    assert w.ndim == 2
    return w, b


def _activate(w, b, X):
    if X.shape[0] != w.shape[0]:
        raise ValueError("w needs one row for each feature")
    Z = X.T.dot(w).T + b  # (1, m)
    return sigmoid(Z)


def _log_loss(A, Y):
    A_safe = np.clip(A, EPS, 1 - EPS)
    total = Y.dot(np.log(A_safe).T)  # (1, 1)
    total += (1 - Y).dot(np.log(1 - A_safe).T)
    return -total[0, 0] / Y.shape[1]


def propagate(w, b, X, Y):
    m = X.shape[1]

    # forward
    A = _activate(w, b, X)
    assert A.shape == Y.shape
    cost = _log_loss(A, Y)

    # backward
    dZ = A - Y
    dw = 1 / m * X.dot(dZ.T)
    db = 1 / m * np.sum(dZ)
    assert dw.shape == w.shape

    return {"dw": dw, "db": db}, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    assert num_iterations >= 1
    w = w.astype(float)  # this makes a copy
    costs = np.empty(0)

    for _ in range(num_iterations):
        grads, cost = propagate(w, b, X, Y)
        costs = np.append(costs, cost)
        dw, db = grads["dw"], grads["db"]
        w -= learning_rate * dw
        b -= learning_rate * db

    assert costs.ndim == 1
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    probs = _activate(w, b, X)
    Y_pred = np.zeros_like(probs)
    Y_pred[probs > threshold] = 1
    assert Y_pred.shape == (1, X.shape[1])
    return Y_pred
