import numpy as np
from scipy.optimize import fmin_bfgs


def sigmoid(z):
    return (1 + np.exp(-z)) ** -1


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    th = theta.reshape(n, 1)
    Y = y.reshape(m, 1)
    p = sigmoid(X @ th)
    total = (-Y.T @ np.log(p) - (1 - Y).T @ np.log(1 - p)).item()
    squares = 0
    grad = np.zeros(n)
    for j in range(n):
        grad[j] = np.sum((p - Y)[:, 0] * X[:, j]) / m
        if j > 0:
            squares += th[j, 0] ** 2
            grad[j] += lambda_ * th[j, 0] / m
    J = total / m + lambda_ * squares / (2 * m)
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    A = np.ones((X.shape[0], X.shape[1] + 1))
    A[:, 1:] = X
    result = np.empty((num_labels, A.shape[1]))
    for k in range(num_labels):
        yes = np.array([1.0 if label == k else 0.0 for label in y.ravel()])
        cost = lambda t: lr_cost_function(t, A, yes, lambda_)[0]
        slope = lambda t: lr_cost_function(t, A, yes, lambda_)[1]
        result[k] = fmin_bfgs(cost, np.zeros(A.shape[1]), fprime=slope, disp=False)
    return result


def predict_one_vs_all(all_theta, X):
    scores = np.zeros((len(X), len(all_theta)))
    for k, row in enumerate(all_theta):
        scores[:, k] = row[0] + X @ row[1:]
    best = np.argmax(scores, axis=1)
    return best
