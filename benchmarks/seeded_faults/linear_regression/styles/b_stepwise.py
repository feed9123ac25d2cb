import numpy as np


def hypothesis(X, theta):
    predictions = np.dot(X, theta)
    return predictions


def compute_cost(X, y, theta):
    m = X.shape[0]
    h = np.dot(X, theta).reshape(m)
    squared = (h - y.reshape(m)) ** 2
    J = 1 / (2 * m) * squared.sum()
    return J


def feature_normalize(X):
    mu = X.mean(0)
    centered = X - mu
    variance = (centered ** 2).mean(0)
    sigma = variance ** 0.5
    return centered / sigma, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m = X.shape[0]
    target = y.reshape(m)
    weights = theta.reshape(-1)
    J_history = []
    for _ in range(num_iters):
        h = np.dot(X, weights)
        step = alpha / m * np.dot(h - target, X)
        weights = weights - step
        J_history.append(compute_cost(X, y, weights))
    return weights.reshape(theta.shape), np.array(J_history)


def normal_equation(X, y):
    Xt = np.transpose(X)
    gram = np.dot(Xt, X)
    moments = np.dot(Xt, y)
    return np.linalg.solve(gram, moments)
