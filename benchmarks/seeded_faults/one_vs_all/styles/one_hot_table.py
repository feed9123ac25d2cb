"""Encodes the labels once as a one-hot table, and stacks a list of fitted rows."""

import numpy as np
from scipy.optimize import minimize


def with_ones(X):
    ones = np.ones(len(X))
    return np.column_stack([ones, X])


def one_hot(labels, num_classes):
    labels = np.ravel(labels).astype(int)
    table = np.zeros((labels.size, num_classes))
    table[np.arange(labels.size), labels] = 1.0
    return table


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lr_cost_function(theta, X, y, lambda_):
    w = np.ravel(theta)
    target = np.ravel(y)
    m = X.shape[0]

    probs = sigmoid(X @ w)
    losses = -target * np.log(probs) - (1 - target) * np.log(1 - probs)
    penalty = 0.5 * lambda_ * np.sum(w[1:] ** 2) / m
    cost = losses.mean() + penalty

    residual = probs - target
    grad = residual @ X / m
    grad[1:] += lambda_ * w[1:] / m
    return cost, grad.reshape(np.shape(theta))


def one_vs_all(X, y, num_labels, lambda_):
    design = with_ones(X)
    Y = one_hot(y, num_labels)
    start = np.zeros(design.shape[1])
    rows = []
    for column in Y.T:
        extra = (design, column, lambda_)
        fit = minimize(lr_cost_function, start, args=extra, jac=True, method="L-BFGS-B")
        rows.append(fit.x)
    return np.vstack(rows)


def predict_one_vs_all(all_theta, X):
    scores = with_ones(X) @ all_theta.T
    return scores.argmax(axis=1)
