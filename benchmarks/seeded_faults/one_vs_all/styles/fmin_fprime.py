"""Follows an older tutorial: fmin_cg with fprime, np.insert, and a zeroed copy of theta."""

import numpy as np
from scipy import optimize


def sigmoid(z):
    denominator = 1.0 + np.exp(-z)
    return 1.0 / denominator


def lr_cost_function(theta, X, y, lambda_):
    original_shape = theta.shape
    theta = theta.flatten()
    y = y.flatten()
    m = len(y)

    h = sigmoid(np.dot(X, theta))
    theta_reg = theta.copy()
    theta_reg[0] = 0

    first = np.dot(y, np.log(h))
    second = np.dot(1 - y, np.log(1 - h))
    reg = lambda_ / (2 * m) * np.dot(theta_reg, theta_reg)
    J = -(first + second) / m + reg

    grad = np.dot(X.T, h - y) / m
    grad = grad + lambda_ / m * theta_reg
    return J, grad.reshape(original_shape)


def cost_only(theta, X, y, lambda_):
    return lr_cost_function(theta, X, y, lambda_)[0]


def gradient_only(theta, X, y, lambda_):
    return lr_cost_function(theta, X, y, lambda_)[1]


def one_vs_all(X, y, num_labels, lambda_):
    X = np.insert(X, 0, 1, axis=1)
    params = X.shape[1]
    all_theta = np.zeros((num_labels, params))
    for c in range(num_labels):
        y_c = np.where(y == c, 1.0, 0.0)
        initial_theta = np.zeros(params)
        all_theta[c, :] = optimize.fmin_cg(
            cost_only,
            initial_theta,
            fprime=gradient_only,
            args=(X, y_c, lambda_),
            maxiter=100,
            disp=False,
        )
    return all_theta


def predict_one_vs_all(all_theta, X):
    X = np.insert(X, 0, 1, axis=1)
    h = sigmoid(np.dot(X, all_theta.T))
    return np.argmax(h, axis=1)
