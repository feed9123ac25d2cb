"""Every vector as a column, a mask for the penalty, and fifty steps of conjugate gradients."""

import numpy as np
from scipy.optimize import fmin_cg
from scipy.special import expit


def with_ones(X):
    return np.c_[np.ones(len(X)), X]


def sigmoid(z):
    return expit(z)


def lr_cost_function(theta, X, y, lambda_):
    w, y = theta.reshape(-1, 1), y.reshape(-1, 1)
    penalised = np.diag(np.arange(len(w)) > 0) @ w
    h = sigmoid(X @ w)
    total = lambda_ / 2 * penalised.T @ penalised - y.T @ np.log(h) - (1 - y).T @ np.log(1 - h)
    grad = X.T @ (h - y) + lambda_ * penalised
    return total.item() / len(y), grad.reshape(theta.shape) / len(y)


def fit(X, y, lambda_):
    return fmin_cg(
        lambda theta: lr_cost_function(theta, X, y, lambda_)[0],
        np.zeros(X.shape[1]),
        lambda theta: lr_cost_function(theta, X, y, lambda_)[1],
        maxiter=50,
        disp=False,
    )


def one_vs_all(X, y, num_labels, lambda_):
    return np.vstack([fit(with_ones(X), 1 * (y == k), lambda_) for k in range(num_labels)])


def predict_one_vs_all(all_theta, X):
    return sigmoid(all_theta @ with_ones(X).T).argmax(axis=0)
