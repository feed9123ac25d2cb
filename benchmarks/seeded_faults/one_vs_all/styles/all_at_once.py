"""Trains the K classifiers together, as the rows of one matrix."""

import numpy as np

STEPS = 3000


def sigmoid(z):
    return (1 + np.exp(-z)) ** -1


def with_bias(X):
    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)


def gradients(Theta, X, Y, lambda_):
    """Theta is (K, n) and Y is (K, m). One gradient in each row."""
    errors = sigmoid(Theta @ X.T) - Y
    shrink = lambda_ * Theta
    shrink[:, 0] = 0
    return (errors @ X + shrink) / len(X)


def lr_cost_function(theta, X, y, lambda_):
    Theta = theta.reshape(1, -1)
    Y = y.reshape(1, -1)
    H = sigmoid(Theta @ X.T)
    J = -(Y * np.log(H) + (1 - Y) * np.log(1 - H)).mean()
    J += lambda_ * np.square(Theta[:, 1:]).sum() / 2 / len(X)
    return J, gradients(Theta, X, Y, lambda_).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    A = with_bias(X)
    Y = np.eye(num_labels)[y.ravel()].T
    rate = len(A) / (np.linalg.norm(A, 2) ** 2 / 4 + lambda_)
    Theta = np.zeros((num_labels, A.shape[1]))
    for _ in range(STEPS):
        Theta -= rate * gradients(Theta, A, Y, lambda_)
    return Theta


def predict_one_vs_all(all_theta, X):
    return (all_theta @ with_bias(X).T).argmax(axis=0)
