"""Gradient descent that keeps a history of costs, and stops when the curve goes flat."""

import numpy as np

LEARNING_RATE = 0.3
MAX_EPOCHS = 5000
TOLERANCE = 1e-10


def sigmoid(z):
    return 1.0 / (1.0 + np.exp(-1 * z))


def hypothesis(theta, X):
    return sigmoid(X.dot(theta))


def add_intercept(X):
    intercept = np.ones((X.shape[0], 1))
    return np.concatenate((intercept, X), axis=1)


def lr_cost_function(theta, X, y, lambda_):
    m = X.shape[0]
    t = theta.reshape(-1, 1)
    y = y.reshape(-1, 1)
    h = hypothesis(t, X)

    cost_if_one = -y * np.log(h)
    cost_if_zero = -(1 - y) * np.log(1 - h)
    J = (1 / m) * np.sum(cost_if_one + cost_if_zero)
    J += (lambda_ / (2 * m)) * np.sum(t[1:] ** 2)

    shrink = (lambda_ / m) * t
    shrink[0] = 0
    grad = (1 / m) * X.T.dot(h - y) + shrink
    return J, grad.reshape(theta.shape)


def gradient_descent(X, y, lambda_):
    theta = np.zeros(X.shape[1])
    alpha = LEARNING_RATE / (1 + lambda_ / len(X))
    history = []
    for epoch in range(MAX_EPOCHS):
        cost, grad = lr_cost_function(theta, X, y, lambda_)
        history.append(cost)
        theta = theta - alpha * grad
        if epoch > 0 and abs(history[-2] - history[-1]) < TOLERANCE:
            break
    return theta, history


def one_vs_all(X, y, num_labels, lambda_):
    X_train = add_intercept(X)
    all_theta = np.zeros((num_labels, X_train.shape[1]))
    for label in range(num_labels):
        y_binary = (y == label) * 1.0
        theta, _ = gradient_descent(X_train, y_binary, lambda_)
        all_theta[label] = theta
    return all_theta


def predict_one_vs_all(all_theta, X):
    X_test = add_intercept(X)
    probabilities = np.zeros((X.shape[0], all_theta.shape[0]))
    for label in range(all_theta.shape[0]):
        probabilities[:, label] = hypothesis(all_theta[label], X_test)
    return np.argmax(probabilities, axis=1)
