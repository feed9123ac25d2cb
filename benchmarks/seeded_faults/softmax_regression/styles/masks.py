# Boolean masks wherever I could think of one.
import numpy as np


def softmax(Z):
    m = Z.shape[0]
    biggest = Z.max(axis=1).reshape(m, 1)
    powers = np.e ** (Z - biggest)
    totals = powers.sum(axis=1).reshape(m, 1)
    return powers / totals


def one_hot(y, num_classes):
    y = y.reshape(len(y))
    valid = (y >= 0) & (y < num_classes)
    if not valid.all():
        raise ValueError("there is no such class")
    Y = np.zeros((len(y), num_classes))
    for k in range(num_classes):
        Y[y == k, k] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    P = softmax(X.dot(W) + b)
    p_true = P[Y == 1]
    J = -np.log(p_true).mean()
    J = J + lambda_ * (W**2).sum() / (2 * m)
    error = P - Y
    dW = X.T.dot(error) / m
    dW = dW + (lambda_ / m) * W
    db = error.mean(axis=0)
    return J, dW, db


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    _, n = X.shape
    params = [np.zeros((n, num_classes)), np.zeros(num_classes)]
    for _ in range(500):
        grads = cross_entropy(params[0], params[1], X, Y, lambda_)[1:]
        for i in range(2):
            params[i] = params[i] - 0.5 * grads[i]
    return params[0], params[1]


def predict(W, b, X):
    Z = X.dot(W) + b
    is_best = np.equal(Z, Z.max(axis=1, keepdims=True))
    return is_best.argmax(axis=1)  # the first True


def split(X, y, order, test_share):
    m = len(y)
    held_out = int(m * test_share)
    is_test = np.arange(m) >= m - held_out
    X, y = X[order, :], y[order]
    return X[~is_test], y[~is_test], X[is_test], y[is_test]


def accuracy(predictions, y):
    gap = predictions.ravel() - y.ravel()
    return len(gap[gap == 0]) / len(gap)
