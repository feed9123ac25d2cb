import numpy as np


def compute_residuals(X, y, theta):
    return hypothesis(X, theta).reshape(-1, 1) - y.reshape(-1, 1)


def hypothesis(X, theta):
    return X.dot(theta)


def compute_cost(X, y, theta):
    r = compute_residuals(X, y, theta)
    sse = (r.T @ r).item()
    return sse / len(r) / 2


def feature_normalize(X):
    m = len(X)
    mu = np.sum(X, axis=0) / m
    sigma = np.sum((X - mu) ** 2, axis=0) / m
    sigma = np.sqrt(sigma)
    X_norm = (X - mu) / sigma
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    theta = theta * 1.0
    costs = np.zeros(num_iters)
    k = 0
    while k < num_iters:
        r = compute_residuals(X, y, theta)
        grad = (X * r).mean(axis=0)
        theta -= alpha * grad.reshape(theta.shape)
        costs[k] = compute_cost(X, y, theta)
        k += 1
    return theta, costs


def normal_equation(X, y):
    XtX_inv = np.linalg.inv(X.T.dot(X))
    theta = XtX_inv.dot(X.T).dot(y)
    return theta
