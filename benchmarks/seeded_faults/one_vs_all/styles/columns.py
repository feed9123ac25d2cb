# ruff: noqa: RET504
"""Everything is a column vector, as in the lectures."""

import numpy as np
import scipy.optimize as opt


def sigmoid(z):
    g = 1.0 / (1.0 + np.exp(-1.0 * z))
    return g


def lr_cost_function(theta, X, y, lambda_):
    original_shape = theta.shape
    m, n = X.shape
    theta = theta.reshape((n, 1))
    y = y.reshape((m, 1))

    h = sigmoid(X.dot(theta))  # m x 1
    J = (1 / m) * (-y.T.dot(np.log(h)) - (1 - y).T.dot(np.log(1 - h)))
    J = J + (lambda_ / (2 * m)) * theta[1:].T.dot(theta[1:])

    mask = np.ones((n, 1))
    mask[0, 0] = 0
    grad = (1 / m) * X.T.dot(h - y) + (lambda_ / m) * (mask * theta)  # n x 1
    return J[0, 0], grad.reshape(original_shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X = np.hstack((np.ones((m, 1)), X))
    y = y.reshape((m, 1))
    thetas = np.zeros((n + 1, num_labels))  # one column per class

    for k in range(num_labels):
        y_k = np.where(y == k, 1.0, 0.0)
        theta_0 = np.zeros((n + 1, 1))
        result = opt.minimize(
            fun=lr_cost_function,
            x0=theta_0.flatten(),
            args=(X, y_k, lambda_),
            method="TNC",
            jac=True,
        )
        thetas[:, [k]] = result.x.reshape((n + 1, 1))

    return thetas.T


def predict_one_vs_all(all_theta, X):
    m = X.shape[0]
    X = np.hstack((np.ones((m, 1)), X))
    H = sigmoid(all_theta.dot(X.T))  # K x m
    p = np.argmax(H, axis=0).reshape((m, 1))
    return p[:, 0]
