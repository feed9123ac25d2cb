"""A small model object, a bit like the ones in scikit-learn."""

import numpy as np


class LinearModel:
    def __init__(self, theta):
        self.coef = np.array(theta, dtype=float).ravel()

    def errors(self, X, y):
        return hypothesis(X, self.coef) - y.ravel()

    def update(self, X, y, rate):
        e = self.errors(X, y)
        slopes = np.mean(e[:, None] * X, axis=0)
        self.coef -= rate * slopes


def hypothesis(X, theta):
    return X @ theta


def compute_cost(X, y, theta):
    e = LinearModel(theta).errors(X, y)
    return float(np.mean(e**2) / 2)


def feature_normalize(X):
    columns, mus, sigmas = [], [], []
    for feature in X.T:
        mus.append(feature.mean())
        sigmas.append(feature.std())
        columns.append((feature - mus[-1]) / sigmas[-1])
    return np.column_stack(columns), np.array(mus), np.array(sigmas)


def gradient_descent(X, y, theta, alpha, num_iters):
    model = LinearModel(theta)
    losses = np.empty(num_iters)
    for epoch in range(1, num_iters + 1):
        model.update(X, y, alpha)
        losses[epoch - 1] = compute_cost(X, y, model.coef)
    return model.coef.reshape(theta.shape), losses


def normal_equation(X, y):
    Xt = X.transpose()
    solver = np.linalg.inv(Xt @ X) @ Xt
    return solver @ y
