import numpy as np


def hypothesis(X, theta):
    rows = [np.dot(row, theta) for row in X]
    return np.array(rows)


def compute_cost(X, y, theta):
    gap = np.ravel(y) - np.ravel(hypothesis(X, theta))
    return 0.5 * np.mean(gap * gap)


def feature_normalize(X):
    X_norm = np.array(X, dtype=float)
    means, deviations = [], []
    for j in range(X.shape[1]):
        column = X[:, j]
        means.append(np.mean(column))
        deviations.append(np.std(column))
        X_norm[:, j] = (column - means[j]) / deviations[j]
    return X_norm, np.array(means), np.array(deviations)


def gradient_descent(X, y, theta, alpha, num_iters):
    m, n = X.shape
    old = np.array(theta, dtype=float).ravel()
    J_history = np.zeros(num_iters)
    for t in range(num_iters):
        new = old.copy()
        for j in range(n):
            total = 0
            for i in range(m):
                total += (X[i] @ old - y.flat[i]) * X[i, j]
            new[j] = old[j] - alpha * total / m
        old = new
        J_history[t] = compute_cost(X, y, old)
    return old.reshape(theta.shape), J_history


def normal_equation(X, y):
    return np.linalg.pinv(X) @ y
