import numpy as np


def hypothesis(X, theta):
    return X @ theta


def compute_cost(X, y, theta):
    m = len(y)
    errors = hypothesis(X, theta).ravel() - y.ravel()
    total = np.sum(errors ** 2)
    return total / (2 * m)


def feature_normalize(X):
    mu = np.mean(X, axis=0)
    sigma = np.std(X, axis=0)
    X_norm = (X - mu) / sigma
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m = len(y)
    t = theta.ravel()
    J_history = np.zeros(num_iters)
    for i in range(num_iters):
        errors = X @ t - y.ravel()
        gradient = X.T @ errors / m
        t = t - alpha * gradient
        J_history[i] = compute_cost(X, y, t)
    return t.reshape(theta.shape), J_history


def normal_equation(X, y):
    A = X.T @ X
    rhs = X.T @ y
    theta = np.linalg.inv(A) @ rhs
    return theta
