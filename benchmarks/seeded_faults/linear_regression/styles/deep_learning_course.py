"""Linear regression with examples in columns, as in the deep learning videos."""

import numpy as np


def initialize(theta):
    return {"W": theta.reshape(1, -1).astype(np.float64)}


def propagate(W, A, Y):
    """W is (1, n), A is (n, m) and Y is (1, m)."""
    m = A.shape[1]
    Z = np.dot(W, A)
    dZ = Z - Y
    cost = (1.0 / (2 * m)) * np.sum(dZ**2)
    grads = {"dW": (1.0 / m) * np.dot(dZ, A.T)}
    return grads, cost


def update_parameters(parameters, grads, learning_rate=0.01):
    parameters["W"] = parameters["W"] - learning_rate * grads["dW"]
    return parameters


def hypothesis(X, theta):
    ### START CODE HERE ###
    Z = np.dot(theta.T, X.T)
    return Z.T
    ### END CODE HERE ###


def compute_cost(X, y, theta):
    ### START CODE HERE ###
    _, cost = propagate(theta.reshape(1, -1), X.T, y.reshape(1, -1))
    return float(cost)
    ### END CODE HERE ###


def feature_normalize(X):
    ### START CODE HERE ###
    A = X.T
    mu = np.mean(A, axis=1, keepdims=True)
    var = np.mean((A - mu) ** 2, axis=1, keepdims=True)
    A_norm = (A - mu) / np.sqrt(var)
    return A_norm.T, mu[:, 0], np.sqrt(var)[:, 0]
    ### END CODE HERE ###


def gradient_descent(X, y, theta, alpha, num_iters):
    ### START CODE HERE ###
    A, Y = X.T, y.reshape(1, -1)
    parameters = initialize(theta)
    grads, _ = propagate(parameters["W"], A, Y)
    costs = []
    for _i in range(num_iters):
        parameters = update_parameters(parameters, grads, alpha)
        grads, cost = propagate(parameters["W"], A, Y)
        costs.append(cost)
    return parameters["W"].reshape(theta.shape), np.array(costs)
    ### END CODE HERE ###


def normal_equation(X, y):
    ### START CODE HERE ###
    A = X.T
    inverse = np.linalg.inv(np.dot(A, A.T))
    return np.dot(inverse, np.dot(A, y))
    ### END CODE HERE ###
