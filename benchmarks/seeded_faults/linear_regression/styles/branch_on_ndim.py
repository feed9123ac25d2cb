"""A cautious student who added an if for every shape that once went wrong."""

import numpy as np


def hypothesis(X, theta):
    if theta.ndim == 1:
        preds = np.sum(X * theta, axis=1)
    else:
        preds = np.sum(X * theta.T, axis=1, keepdims=True)
    return preds


def compute_cost(X, y, theta):
    preds = hypothesis(X, theta)
    # make both of them columns, otherwise we get the big table
    if preds.ndim == 1:
        preds = preds[:, np.newaxis]
    if y.ndim == 1:
        y = y[:, np.newaxis]
    mse = np.mean(np.power(preds - y, 2))
    return mse / 2


def feature_normalize(X):
    if X.dtype != float:
        X = X.astype(float)
    means = np.mean(X, 0)
    X_new = X - means
    stds = np.mean(X_new**2, 0) ** 0.5
    X_new /= stds
    return X_new, means, stds


def gradient_descent(X, y, theta, alpha, num_iters):
    was_flat = theta.ndim == 1
    if was_flat:
        theta = np.expand_dims(theta, 1)
    if len(y.shape) < 2:
        y = np.expand_dims(y, 1)

    J_history = np.array([])
    for _step in range(1, num_iters + 1):
        diffs = hypothesis(X, theta) - y
        slopes = np.mean(diffs * X, axis=0)
        theta = theta - alpha * slopes[:, np.newaxis]
        J_history = np.append(J_history, compute_cost(X, y, theta))

    if was_flat:
        theta = theta[:, 0]
    return theta, J_history


def normal_equation(X, y):
    Xt = np.transpose(X)
    inverse = np.linalg.inv(np.dot(Xt, X))
    if y.ndim == 2:
        answer = np.dot(inverse, np.dot(Xt, y[:, 0]))
        return answer.reshape(-1, 1)
    return np.dot(np.dot(inverse, Xt), y)
