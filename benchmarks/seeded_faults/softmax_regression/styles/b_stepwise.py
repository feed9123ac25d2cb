import numpy as np


def softmax(Z):
    row_max = Z.max(axis=1).reshape(-1, 1)
    numerator = np.exp(Z - row_max)
    denominator = numerator.sum(axis=1).reshape(-1, 1)
    return numerator / denominator


def one_hot(y, num_classes):
    column = y.reshape(-1, 1)
    if (column < 0).any() or (column >= num_classes).any():
        raise ValueError("y contains a label outside the valid range")
    return (column == np.arange(num_classes)).astype(float)


def cross_entropy(W, b, X, Y, lambda_):
    m = len(Y)
    Z = np.matmul(X, W) + b
    P = softmax(Z)
    data_cost = -(Y * np.log(P)).sum() / m
    reg_cost = 0.5 * lambda_ * (W ** 2).sum() / m
    dZ = P - Y
    dW = (np.matmul(X.T, dZ) + lambda_ * W) / m
    db = dZ.mean(axis=0)
    J = data_cost + reg_cost
    return J, dW, db


def train(X, y, num_classes, lambda_):
    n = X.shape[1]
    W, b = np.zeros((n, num_classes)), np.zeros(num_classes)
    encoded = one_hot(y, num_classes)
    for step in range(700):
        _, grad_W, grad_b = cross_entropy(W, b, X, encoded, lambda_)
        W, b = W - 0.5 * grad_W, b - 0.5 * grad_b
    return W, b


def predict(W, b, X):
    P = softmax(np.matmul(X, W) + b)
    return np.argmax(P, axis=-1)


def split(X, y, order, test_share):
    m = len(X)
    test_count = int(np.floor(m * test_share))
    train_idx, test_idx = order[:m - test_count], order[m - test_count:]
    return X[train_idx], y[train_idx], X[test_idx], y[test_idx]


def accuracy(predictions, y):
    return np.count_nonzero(np.ravel(predictions) == np.ravel(y)) / np.size(y)
