# ruff: noqa: RET504
"""A name for every step, with vectors turned into columns."""

import numpy as np


def hypothesis(X, theta):
    predictions = np.matmul(X, theta)
    return predictions


def compute_cost(X, y, theta):
    num_examples = X.shape[0]
    y_col = y.reshape(num_examples, 1)
    theta_col = theta.reshape(-1, 1)
    predictions = hypothesis(X, theta_col)
    residuals = predictions - y_col
    squared = np.square(residuals)
    total = np.sum(squared)
    cost = total / (2 * num_examples)
    return cost


def feature_normalize(X):
    means = np.mean(X, axis=0)
    centered = X - means
    variances = np.mean(centered**2, axis=0)
    deviations = np.sqrt(variances)
    scaled = centered / deviations
    return scaled, means, deviations


def gradient_descent(X, y, theta, alpha, num_iters):
    num_examples = X.shape[0]
    original_shape = theta.shape
    y_col = y.reshape(-1, 1)
    theta_col = theta.reshape(-1, 1)
    cost_list = []
    for _ in range(num_iters):
        predictions = hypothesis(X, theta_col)
        residuals = predictions - y_col
        gradient = np.matmul(X.T, residuals) / num_examples
        step = alpha * gradient
        theta_col = theta_col - step
        cost = compute_cost(X, y, theta_col)
        cost_list.append(cost)
    final_theta = theta_col.reshape(original_shape)
    J_history = np.array(cost_list)
    return final_theta, J_history


def normal_equation(X, y):
    X_transposed = np.transpose(X)
    gram = np.matmul(X_transposed, X)
    gram_inverse = np.linalg.inv(gram)
    projected = np.matmul(X_transposed, y)
    theta = np.matmul(gram_inverse, projected)
    return theta
