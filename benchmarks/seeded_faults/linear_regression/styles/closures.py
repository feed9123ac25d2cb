"""Linear regression from small functions."""

import numpy as np


def hypothesis(X, theta):
    """One weighted sum for each row."""
    return np.array([row @ theta for row in X])


def compute_cost(X, y, theta):
    """Half the mean of the squared residuals."""
    residual = np.subtract(y.ravel(), np.ravel(hypothesis(X, theta)))
    mse = np.linalg.norm(residual) ** 2 / residual.size
    return 0.5 * mse


def feature_normalize(X):
    """Z-scores, with the statistics that made them."""

    def column_mean(values):
        return sum(values) / len(values)

    mu = column_mean(X)
    gaps = X - mu
    variance = column_mean(gaps**2)
    sigma = variance**0.5
    return gaps / sigma, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    """Keep the whole path, then work out its costs."""
    targets = y.flatten()

    def gradient(w):
        misses = X @ w - targets
        return np.mean(X.T * misses, axis=1)

    def step(w):
        return w - alpha * gradient(w)

    path = [theta.flatten()]
    while len(path) <= num_iters:
        path.append(step(path[-1]))
    history = [compute_cost(X, y, w) for w in path[1:]]
    return path[-1].reshape(theta.shape), np.array(history)


def normal_equation(X, y):
    """With X = QR, the equation becomes R theta = Q' y."""
    Q, R = np.linalg.qr(X)
    right_side = Q.T @ y
    return np.linalg.solve(R, right_side)
