import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lr_cost_function(theta, X, y, lambda_):
    m = len(y)
    w = theta.ravel()
    y = y.ravel()
    h = sigmoid(X @ w)
    loss = -y * np.log(h) - (1 - y) * np.log(1 - h)
    J = np.sum(loss) / m + lambda_ / (2 * m) * np.sum(w[1:] ** 2)
    grad = X.T @ (h - y) / m
    temp = w
    temp[0] = 0
    grad += lambda_ / m * temp
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X = np.hstack([np.ones((m, 1)), X])
    all_theta = np.zeros((num_labels, n + 1))
    for k in range(num_labels):
        target = (y == k).astype(float)
        best = minimize(lr_cost_function, np.zeros(n + 1), (X, target, lambda_), "TNC", jac=True)
        all_theta[k] = best.x
    return all_theta


def predict_one_vs_all(all_theta, X):
    X = np.hstack([np.ones((len(X), 1)), X])
    return np.argmax(sigmoid(X @ all_theta.T), axis=1)
