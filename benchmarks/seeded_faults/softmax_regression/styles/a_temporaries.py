import numpy as np


def softmax(Z):
    shifted = Z - np.max(Z, axis=1, keepdims=True)
    powers = np.exp(shifted)
    return powers / np.sum(powers, axis=1, keepdims=True)


def one_hot(y, num_classes):
    y = y.ravel()
    if y.min() < 0 or y.max() >= num_classes:
        raise ValueError("label outside 0 to num_classes - 1")
    Y = np.zeros((len(y), num_classes))
    Y[np.arange(len(y)), y] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    m = X.shape[0]
    P = softmax(X @ W + b)
    loss = -np.sum(Y * np.log(P)) / m
    penalty = lambda_ / (2 * m) * np.sum(W ** 2)
    dW = X.T @ (P - Y) / m + lambda_ / m * W
    db = np.sum(P - Y, axis=0) / m
    return loss + penalty, dW, db


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    for i in range(600):
        J, dW, db = cross_entropy(W, b, X, Y, lambda_)
        W = W - 0.5 * dW
        b = b - 0.5 * db
    return W, b


def predict(W, b, X):
    scores = X @ W + b
    return np.argmax(scores, axis=1)


def split(X, y, order, test_share):
    X_shuffled = X[order]
    y_shuffled = y[order]
    n_test = int(len(y) * test_share)
    n_train = len(y) - n_test
    return X_shuffled[:n_train], y_shuffled[:n_train], X_shuffled[n_train:], y_shuffled[n_train:]


def accuracy(predictions, y):
    return np.mean(predictions.ravel() == y.ravel())
