from itertools import islice

import numpy as np


def hypothesis(X, theta):
    return np.matmul(X, theta)


def compute_cost(X, y, theta):
    guess = hypothesis(X, theta)
    distance = np.linalg.norm(guess - y.reshape(guess.shape))
    return distance**2 / len(y) / 2


def feature_normalize(X):
    stats = [(column.mean(), column.std()) for column in X.T]
    mu, sigma = np.array(stats).T
    return (X - mu) / sigma, mu, sigma


def steps(X, y, theta, alpha):
    """Yield the weights after each step, for as long as they are asked for."""
    y = y.reshape(len(y), *theta.shape[1:])
    scale = alpha / len(y)
    while True:
        error = hypothesis(X, theta) - y
        theta = theta - scale * np.matmul(X.T, error)
        yield theta


def gradient_descent(X, y, theta, alpha, num_iters):
    path = list(islice(steps(X, y, theta, alpha), num_iters))
    costs = [compute_cost(X, y, point) for point in path]
    return path[-1], np.array(costs)


def normal_equation(X, y):
    # with X = QR, the equation shrinks to R theta = Q'y
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, np.matmul(Q.T, y))
