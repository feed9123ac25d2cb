"""Walks through the examples with zip and enumerate, with an if for each of the two labels."""

import math

import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    e = np.exp(-np.asarray(z))
    return 1 / (1 + e)


def example_cost(h, label):
    if label == 1:
        return -math.log(h)
    return -math.log(1 - h)


def lr_cost_function(theta, X, y, lambda_):
    weights = theta.ravel()
    m, n = X.shape
    costs = []
    grad = np.zeros(n)
    for row, label in zip(X, y.ravel(), strict=True):
        h = sigmoid(row.dot(weights))
        costs.append(example_cost(h, label))
        grad += (h - label) * row

    squares = 0.0
    for j in range(1, n):
        squares += weights[j] ** 2
        grad[j] += lambda_ * weights[j]

    J = sum(costs) / m + lambda_ * squares / (2 * m)
    grad /= m
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X1 = np.ones((m, n + 1))
    X1[:, 1:] = X
    classifiers = []
    for k in range(num_labels):
        is_k = np.array([1.0 if label == k else 0.0 for label in y.ravel()])
        answer = minimize(lr_cost_function, np.zeros(n + 1), args=(X1, is_k, lambda_), jac=True)
        classifiers.append(answer.x)
    return np.array(classifiers)


def predict_one_vs_all(all_theta, X):
    labels = np.zeros(len(X), dtype=int)
    for i, row in enumerate(X):
        best_score = -math.inf
        for k, weights in enumerate(all_theta):
            score = weights[0] + row.dot(weights[1:])
            if score > best_score:
                best_score = score
                labels[i] = k
    return labels
