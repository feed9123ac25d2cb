# ruff: noqa: RET504
"""Written after the newer course, where w and b are kept apart."""

import copy

import numpy as np


def sigmoid(z):
    ### START CODE HERE ###
    denom = 1 + np.exp(-z)
    g = 1 / denom
    ### END CODE HERE ###
    return g


def compute_cost(X, y, w, b, lambda_=1):
    m = X.shape[0]
    total_cost = 0.
    for i in range(m):
        f_wb_i = sigmoid(np.dot(X[i], w) + b)
        total_cost += -y[i] * np.log(f_wb_i) - (1 - y[i]) * np.log(1 - f_wb_i)
    total_cost = total_cost / m

    reg_cost = 0.
    for j in range(len(w)):
        reg_cost += w[j] ** 2
    reg_cost = (lambda_ / (2 * m)) * reg_cost
    return total_cost + reg_cost


def compute_gradient(X, y, w, b, lambda_=1):
    m = X.shape[0]
    err = sigmoid(X @ w + b) - y
    dj_db = np.sum(err) / m
    dj_dw = X.T @ err / m
    dj_dw = dj_dw + (lambda_ / m) * w
    return dj_db, dj_dw


def lr_cost_function(theta, X, y, lambda_):
    b = theta.flatten()[0]
    w = theta.flatten()[1:]
    features = X[:, 1:]
    cost = compute_cost(features, y.flatten(), w, b, lambda_)
    dj_db, dj_dw = compute_gradient(features, y.flatten(), w, b, lambda_)
    grad = np.insert(dj_dw, 0, dj_db)
    return cost, grad.reshape(theta.shape)


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, lambda_):
    w = copy.deepcopy(w_in)
    b = b_in
    for _ in range(num_iters):
        dj_db, dj_dw = compute_gradient(X, y, w, b, lambda_)
        w = w - alpha * dj_dw
        b = b - alpha * dj_db
    return w, b


def one_vs_all(X, y, num_labels, lambda_):
    n = X.shape[1]
    all_theta = np.zeros((num_labels, n + 1))
    alpha = 0.8
    iterations = 300
    for c in range(num_labels):
        y_train = (y.flatten() == c).astype(float)
        w, b = gradient_descent(X, y_train, np.zeros(n), 0., alpha, iterations, lambda_)
        all_theta[c, 0] = b
        all_theta[c, 1:] = w
    return all_theta


def predict_one_vs_all(all_theta, X):
    m = X.shape[0]
    K = all_theta.shape[0]
    f_wb = np.zeros((m, K))
    for c in range(K):
        w = all_theta[c, 1:]
        b = all_theta[c, 0]
        f_wb[:, c] = sigmoid(X @ w + b)
    p = np.argmax(f_wb, axis=1)
    return p
