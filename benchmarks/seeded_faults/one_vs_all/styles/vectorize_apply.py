"""A pandas user without pandas: scalar functions, np.vectorize and apply_along_axis."""

import math

import numpy as np
from scipy.optimize import fmin_bfgs


@np.vectorize(otypes=[float])
def squash(value):
    if value < 0:
        return math.exp(value) / (1 + math.exp(value))
    return 1 / (1 + math.exp(-value))


@np.vectorize(otypes=[float])
def log_loss(actual, proba):
    if actual == 0:
        return -math.log1p(-proba)
    return -math.log(proba)


def sigmoid(z):
    return squash(z)


def lr_cost_function(theta, X, y, lambda_):
    coefs = np.atleast_1d(theta.squeeze())
    actual = np.atleast_1d(y.squeeze())
    n_rows, _ = X.shape
    proba = sigmoid(X.dot(coefs))
    resid = proba - actual
    no_intercept = np.delete(coefs, 0)
    l2 = lambda_ * (no_intercept**2).sum() / (2 * n_rows)
    by_column = np.apply_along_axis(lambda col: (col * resid).mean(), 0, X)
    l2_grad = np.insert(no_intercept, 0, 0) * lambda_ / n_rows
    return log_loss(actual, proba).mean() + l2, (by_column + l2_grad).reshape(theta.shape)


def add_const(frame):
    return np.apply_along_axis(lambda row: np.append(1, row), 1, frame)


def get_dummies(series, n_levels):
    dummies = np.zeros((series.size, n_levels))
    dummies[np.arange(series.size), series.ravel()] = 1
    return dummies


def fit_column(target, frame, alpha):
    return fmin_bfgs(
        lambda c: lr_cost_function(c, frame, target, alpha)[0],
        np.zeros(frame.shape[1]),
        fprime=lambda c: lr_cost_function(c, frame, target, alpha)[1],
        maxiter=100,
        disp=False,
    )


def one_vs_all(X, y, num_labels, lambda_):
    train = add_const(X)
    targets = get_dummies(y, num_labels)
    fitted = np.apply_along_axis(fit_column, 0, targets, train, lambda_)
    return fitted.transpose()


def predict_one_vs_all(all_theta, X):
    def idxmax(record):
        scores = all_theta.dot(record)
        return np.flatnonzero(scores == scores.max())[0]

    test = add_const(X)
    return np.apply_along_axis(idxmax, 1, test)
