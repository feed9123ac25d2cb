import numpy as np


def to_column(v):
    return np.reshape(v, (-1, 1))


def hypothesis(X, theta):
    return np.matmul(X, theta)


def compute_cost(X, y, theta):
    residual = hypothesis(X, to_column(theta)) - to_column(y)
    J = np.mean(np.square(residual))
    J /= 2
    return float(J)


def feature_normalize(X):
    X_norm = X.astype(float)
    mu = X_norm.mean(axis=0)
    X_norm -= mu
    sigma = np.sqrt(np.mean(X_norm ** 2, axis=0))
    X_norm /= sigma
    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    shape = theta.shape
    theta = to_column(theta).astype(float)
    y = to_column(y)
    J_history = np.empty(num_iters)
    for it in range(num_iters):
        delta = hypothesis(X, theta) - y
        theta -= (alpha / len(X)) * np.matmul(X.T, delta)
        J_history[it] = compute_cost(X, y, theta)
    return theta.reshape(shape), J_history


def normal_equation(X, y):
    inverse = np.linalg.pinv(np.matmul(X.T, X))
    projection = np.matmul(inverse, X.T)
    return np.matmul(projection, y)
