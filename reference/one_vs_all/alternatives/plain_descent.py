"""Loops for the cost, an epsilon in the logs, and gradient descent on all classes at once."""

import numpy as np


def sigmoid(z):
    return 0.5 + 0.5 * np.tanh(z / 2)


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    weights, labels = theta.flatten(), y.flatten()
    J, grad = 0.0, np.zeros(n)
    for i in range(m):
        h = sigmoid(sum(X[i, j] * weights[j] for j in range(n)))
        J -= np.log(h + 1e-8) if labels[i] == 1 else np.log(1 - h + 1e-8)
        grad += (h - labels[i]) * X[i]
    for j in range(1, n):
        J += lambda_ * weights[j] ** 2 / 2
        grad[j] += lambda_ * weights[j]
    return J / m, (grad / m).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    X = np.insert(X, 0, 1, axis=1)
    targets = np.eye(num_labels)[y.flatten()]
    all_theta = np.zeros((num_labels, X.shape[1]))
    for _ in range(400):
        step = (sigmoid(X @ all_theta.T) - targets).T @ X
        step[:, 1:] += lambda_ * all_theta[:, 1:]
        all_theta -= step / len(X)
    return all_theta


def predict_one_vs_all(all_theta, X):
    labels = np.zeros(len(X))
    for i, example in enumerate(X):
        confidence = [sigmoid(row[0] + np.dot(row[1:], example)) for row in all_theta]
        labels[i] = confidence.index(max(confidence))
    return labels
