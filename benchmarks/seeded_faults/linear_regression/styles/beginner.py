import numpy as np


def hypothesis(X, theta):
    return X.dot(theta)


def compute_cost(X, y, theta):
    # number of examples
    m = len(y)
    # make both of them columns
    h = hypothesis(X, theta).reshape(m, 1)
    y = y.reshape(m, 1)
    squares = (h - y) ** 2
    return 1 / (2 * m) * squares.sum()


def feature_normalize(X):
    m, n = X.shape
    X_norm = np.zeros((m, n))
    mu = np.zeros(n)
    sigma = np.zeros(n)
    for j in range(n):
        feature = X[:, j]
        mu[j] = sum(feature) / m
        variance = sum((feature - mu[j]) ** 2) / m
        sigma[j] = variance**0.5
        X_norm[:, j] = (feature - mu[j]) / sigma[j]
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m, n = X.shape
    current = theta.astype(float)
    J_history = []
    done = 0
    while done < num_iters:
        errors = hypothesis(X, current).flatten() - y.flatten()
        # work on a copy so that all the weights move together
        new = current.copy()
        for j in range(n):
            slope = errors.dot(X[:, j]) / m
            new[j] = current[j] - alpha * slope
        current = new
        J_history.append(compute_cost(X, y, current))
        done += 1
    return current, np.array(J_history)


def normal_equation(X, y):
    Xt = X.transpose()
    inverse = np.linalg.inv(Xt.dot(X))
    return inverse.dot(Xt).dot(y)
