# ruff: noqa: RET504
"""Samples in columns, w and b apart, and every class trained at once."""

import numpy as np


def sigmoid(Z):
    A = (1 + np.exp(-Z)) ** -1
    return A


def lr_cost_function(theta, X, y, lambda_):
    b = theta.flat[0]
    w = theta.reshape(-1, 1)[1:]
    Xt = X[:, 1:].T
    Y = y.reshape(1, -1)
    m = Xt.shape[1]

    A = sigmoid(np.dot(w.T, Xt) + b)
    losses = -(Y * np.log(A) + (1 - Y) * np.log(1 - A))
    cost = np.sum(losses) / m + lambda_ * np.sum(w**2) / (2 * m)

    dZ = A - Y
    dw = np.dot(Xt, dZ.T) / m + lambda_ * w / m
    db = np.sum(dZ) / m
    return cost, np.vstack([[db], dw]).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_, num_iterations=600):
    m, n = X.shape
    Y = np.arange(num_labels)[:, None] == y.reshape(1, m)
    W = np.zeros((num_labels, n))
    b = np.zeros((num_labels, 1))
    learning_rate = 1 / (0.25 * (1 + np.sum(X**2) / m) + lambda_ / m)

    for _ in range(num_iterations):
        dZ = sigmoid(np.dot(W, X.T) + b) - Y
        dW = (np.dot(dZ, X) + lambda_ * W) / m
        db = np.mean(dZ, axis=1, keepdims=True)
        W -= learning_rate * dW
        b -= learning_rate * db

    return np.hstack([b, W])


def predict_one_vs_all(all_theta, X):
    b = all_theta[:, :1]
    W = all_theta[:, 1:]
    A = sigmoid(np.dot(W, X.T) + b)
    Y_prediction = A.argmax(axis=0)
    return Y_prediction
