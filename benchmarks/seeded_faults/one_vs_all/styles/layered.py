import numpy as np
from scipy.optimize import fmin_ncg


def sigmoid(z):
    """g(z) = e^z / (1 + e^z)"""
    odds = np.exp(z)
    return odds / (1 + odds)


def cost(theta, X, y):
    """the plain cost from last week's exercise"""
    h = sigmoid(X @ theta)
    return -np.average(y * np.log(h) + (1 - y) * np.log(1 - h))


def gradient(theta, X, y):
    """the plain gradient from last week's exercise"""
    return X.T @ (sigmoid(X @ theta) - y) / len(X)


def regularized_cost(theta, X, y, reg=1):
    theta_1_to_n = theta[1:]
    penalty = reg / (2 * len(X)) * np.power(theta_1_to_n, 2).sum()
    return cost(theta, X, y) + penalty


def regularized_gradient(theta, X, y, reg=1):
    shrink = (reg / len(X)) * theta[1:]
    penalty = np.concatenate([np.array([0]), shrink])
    return gradient(theta, X, y) + penalty


def lr_cost_function(theta, X, y, lambda_):
    theta_1d, y_1d = theta.reshape(-1), y.reshape(-1)
    J = regularized_cost(theta_1d, X, y_1d, lambda_)
    grad = regularized_gradient(theta_1d, X, y_1d, lambda_)
    return J, grad.reshape(theta.shape)


def add_intercept(X):
    return np.insert(X, 0, 1, axis=1)


def expand_labels(y, num_labels):
    """one row of zeros and ones for each label"""
    y_matrix = []
    for k in range(num_labels):
        y_matrix.append((y.reshape(-1) == k).astype(int))
    return np.array(y_matrix)


def logistic_regression(X, y, reg=1):
    theta = np.zeros(X.shape[1])
    return fmin_ncg(
        f=regularized_cost,
        x0=theta,
        fprime=regularized_gradient,
        args=(X, y, reg),
        disp=False,
    )


def one_vs_all(X, y, num_labels, lambda_):
    X = add_intercept(X)
    y_matrix = expand_labels(y, num_labels)
    k_theta = [logistic_regression(X, y_matrix[k], lambda_) for k in range(num_labels)]
    return np.array(k_theta)


def predict_one_vs_all(all_theta, X):
    prob_matrix = sigmoid(add_intercept(X) @ all_theta.T)
    return np.argmax(prob_matrix, axis=1)
