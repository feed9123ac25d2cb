"""Loops wherever they are allowed, a list for the history, and an explicit inverse."""

import statistics

import numpy as np


def hypothesis(X, theta):
    return np.array([sum(x * t for x, t in zip(row, theta, strict=True)) for row in X])


def compute_cost(X, y, theta):
    return 0.5 * np.mean(np.square(np.dot(X, theta.flatten()) - y.flatten()))


def feature_normalize(X):
    columns = X.T.tolist()
    mu = [statistics.fmean(column) for column in columns]
    sigma = [statistics.pstdev(column) for column in columns]
    X_norm = np.zeros(X.shape)
    for j in range(len(columns)):
        X_norm[:, j] = (X[:, j] - mu[j]) / sigma[j]
    return X_norm, np.array(mu), np.array(sigma)


def gradient_descent(X, y, theta, alpha, num_iters):
    theta = theta.astype(float)
    history = []
    while len(history) < num_iters:
        residuals = y.flatten() - hypothesis(X, theta).flatten()
        for j in range(len(theta)):
            theta[j] += alpha * np.mean(residuals * X[:, j])
        history.append(compute_cost(X, y, theta))
    return theta, history


def normal_equation(X, y):
    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)
