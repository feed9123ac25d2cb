import math

import numpy as np
from scipy.optimize import minimize


def logistic(t):
    if t < -700:
        return 0.0
    return 1 / (1 + math.exp(-t))


def sigmoid(z):
    values = [logistic(t) for t in np.ravel(z)]
    return np.reshape(values, np.shape(z))


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def lr_cost_function(theta, X, y, lambda_):
    weights = theta.ravel().tolist()
    labels = y.ravel().tolist()
    m = len(labels)
    total = 0.0
    grad = [0.0] * len(weights)
    for row, label in zip(X.tolist(), labels, strict=True):
        h = logistic(dot(row, weights))
        if label == 1:
            total -= math.log(max(h, 1e-300))
        else:
            total -= math.log(max(1 - h, 1e-300))
        for j, x in enumerate(row):
            grad[j] += (h - label) * x / m
    for j in range(1, len(weights)):
        total += lambda_ / 2 * weights[j] ** 2
        grad[j] += lambda_ / m * weights[j]
    return total / m, np.reshape(grad, theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    rows = np.array([[1.0, *row] for row in X.tolist()])
    answer = []
    for k in range(num_labels):
        is_k = np.array([float(label == k) for label in y.ravel()])
        start = [0.0] * len(rows[0])
        best = minimize(lr_cost_function, start, args=(rows, is_k, lambda_), jac=True)
        answer.append(list(best.x))
    return np.array(answer)


def predict_one_vs_all(all_theta, X):
    guesses = []
    for row in X.tolist():
        scores = [dot([1.0, *row], weights) for weights in all_theta.tolist()]
        guesses.append(scores.index(max(scores)))
    return np.array(guesses)
