"""Turns the data on its side, one example in each column, as in a deep learning course."""

import numpy as np
import scipy.optimize as opt


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lr_cost_function(theta, X, y, lambda_):
    A0 = X.T  # (n, m)
    W = theta.reshape(1, -1)  # (1, n)
    Y = y.reshape(1, -1)  # (1, m)
    m = A0.shape[1]

    # forward
    Z = np.matmul(W, A0)
    A = sigmoid(Z)
    logprobs = np.multiply(Y, np.log(A)) + np.multiply(1 - Y, np.log(1 - A))
    cross_entropy = -1 / m * np.sum(logprobs)
    l2_cost = lambda_ / (2 * m) * np.sum(np.square(W[:, 1:]))
    cost = cross_entropy + l2_cost

    # backward
    dZ = A - Y
    dW = 1 / m * np.matmul(dZ, A0.T)
    dW[:, 1:] = dW[:, 1:] + lambda_ / m * W[:, 1:]

    return float(cost), dW.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n_x = X.shape
    A0 = np.vstack((np.ones((1, m)), X.T))
    W = np.zeros((n_x + 1, num_labels))

    for k in range(num_labels):
        Y = (y == k).astype(float)
        result = opt.minimize(
            fun=lr_cost_function,
            x0=W[:, k],
            args=(A0.T, Y, lambda_),
            method="TNC",
            jac=True,
        )
        W[:, k] = result.x

    return W.T


def predict_one_vs_all(all_theta, X):
    m = X.shape[0]
    A0 = np.vstack((np.ones((1, m)), X.T))
    Z = np.matmul(all_theta, A0)  # (K, m)
    A = sigmoid(Z)
    return np.argmax(A, axis=0)
