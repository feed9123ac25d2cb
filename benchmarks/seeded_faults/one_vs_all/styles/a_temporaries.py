import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    e = np.exp(-z)
    return 1 / (1 + e)


def lr_cost_function(theta, X, y, lambda_):
    t = theta.ravel()
    y = y.ravel()
    m = len(y)
    h = sigmoid(X @ t)
    losses = -y * np.log(h) - (1 - y) * np.log(1 - h)
    penalty = lambda_ / (2 * m) * np.sum(t[1:] ** 2)
    J = np.sum(losses) / m + penalty
    grad = X.T @ (h - y) / m
    grad[1:] += lambda_ / m * t[1:]
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X1 = np.hstack([np.ones((m, 1)), X])
    all_theta = np.zeros((num_labels, n + 1))
    for k in range(num_labels):
        target = (y.ravel() == k).astype(float)
        result = minimize(lr_cost_function, np.zeros(n + 1), args=(X1, target, lambda_), jac=True)
        all_theta[k] = result.x
    return all_theta


def predict_one_vs_all(all_theta, X):
    ones = np.ones((X.shape[0], 1))
    scores = np.hstack([ones, X]) @ all_theta.T
    labels = np.argmax(scores, axis=1)
    return labels
