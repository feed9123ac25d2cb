import numpy as np


def hypothesis(X, theta):
    h = np.zeros((X.shape[0],) + theta.shape[1:])
    for i in range(X.shape[0]):
        for j in range(X.shape[1]):
            h[i] += X[i, j] * theta[j]
    return h


def compute_cost(X, y, theta):
    diff = X.dot(theta.flatten()) - y.flatten()
    return diff.dot(diff) / (2 * len(y))


def feature_normalize(X):
    m, n = X.shape
    mu = np.zeros(n)
    sigma = np.zeros(n)
    X_norm = np.zeros((m, n))
    for j in range(n):
        mu[j] = X[:, j].sum() / m
        sigma[j] = np.sqrt(((X[:, j] - mu[j]) ** 2).sum() / m)
        X_norm[:, j] = (X[:, j] - mu[j]) / sigma[j]
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m, n = X.shape
    current = theta.astype(float).flatten()
    history = []
    for step in range(num_iters):
        error = hypothesis(X, current) - y.flatten()
        for j in range(n):
            slope = np.sum(error * X[:, j]) / m
            current[j] -= alpha * slope
        history.append(compute_cost(X, y, current))
    return current.reshape(theta.shape), np.array(history)


def normal_equation(X, y):
    return np.linalg.solve(X.T.dot(X), X.T.dot(y))
