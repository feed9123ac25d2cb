"""Linear regression, following my notes from week 2."""

import numpy as np


def hypothesis(X, theta):
    # h = X theta
    return np.dot(X, theta)


def compute_cost(X, y, theta):
    m = len(y)
    # make both into columns so they subtract properly
    h = hypothesis(X, theta).reshape(m, 1)
    y = y.reshape(m, 1)
    sq_err = np.power(h - y, 2)
    return 1 / (2 * m) * np.sum(sq_err)


def feature_normalize(X):
    mu = np.mean(X, axis=0)
    sigma = np.std(X, axis=0)
    X_norm = (X - mu) / sigma
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m, n = X.shape
    original_shape = theta.shape
    theta = theta.reshape(n, 1)
    y = y.reshape(m, 1)
    J_history = np.zeros(num_iters)

    for it in range(num_iters):
        # step 1: how wrong are we
        error = hypothesis(X, theta) - y
        # step 2: slope of J
        grad = (1 / m) * np.dot(X.T, error)
        # step 3: go downhill
        theta = theta - alpha * grad
        J_history[it] = compute_cost(X, y, theta)

    return theta.reshape(original_shape), J_history


def normal_equation(X, y):
    # theta = (X'X)^-1 X'y
    XtX = np.dot(X.T, X)
    XtX_inv = np.linalg.inv(XtX)
    return np.dot(np.dot(XtX_inv, X.T), y)
