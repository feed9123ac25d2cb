import numpy as np


def sigmoid(z):
    return 1.0 / (1.0 + np.exp(-z))


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    w = theta.flatten()
    labels = y.flatten()
    J = 0.0
    grad = np.zeros(n)
    for i in range(m):
        h = sigmoid(np.dot(X[i], w))
        J += -labels[i] * np.log(h) - (1 - labels[i]) * np.log(1 - h)
        grad += (h - labels[i]) * X[i]
    for j in range(1, n):
        J += lambda_ / 2 * w[j] ** 2
        grad[j] += lambda_ * w[j]
    J = J / m
    grad = grad / m
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    X = np.insert(X, 0, 1, axis=1)
    rows = []
    for k in range(num_labels):
        yk = np.where(y == k, 1.0, 0.0)
        theta = np.zeros(X.shape[1])
        for step in range(1500):
            J, grad = lr_cost_function(theta, X, yk, lambda_)
            theta = theta - 0.5 * grad
        rows.append(theta)
    return np.array(rows)


def predict_one_vs_all(all_theta, X):
    labels = np.zeros(len(X), dtype=int)
    for i in range(len(X)):
        scores = all_theta[:, 0] + all_theta[:, 1:] @ X[i]
        labels[i] = np.argmax(scores)
    return labels
