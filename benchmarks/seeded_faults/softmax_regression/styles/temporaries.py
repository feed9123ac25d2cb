# ruff: noqa: RET504
"""A name for every step."""

import numpy as np


def softmax(Z):
    row_max = np.max(Z, axis=1, keepdims=True)
    stable = Z - row_max
    numerators = np.exp(stable)
    denominators = np.sum(numerators, axis=1, keepdims=True)
    probabilities = numerators / denominators
    return probabilities


def one_hot(y, num_classes):
    labels = np.reshape(y, -1)
    too_small = np.any(labels < 0)
    too_large = np.any(labels >= num_classes)
    if too_small or too_large:
        raise ValueError("labels must be between 0 and num_classes - 1")
    rows = np.arange(labels.size)
    encoded = np.zeros((labels.size, num_classes))
    encoded[rows, labels] = 1
    return encoded


def cross_entropy(W, b, X, Y, lambda_):
    num_examples = X.shape[0]
    logits = np.matmul(X, W) + b
    probabilities = softmax(logits)
    log_probabilities = np.log(probabilities)
    data_loss = -np.sum(Y * log_probabilities) / num_examples
    penalty = lambda_ / (2 * num_examples) * np.sum(np.square(W))
    total_loss = data_loss + penalty
    d_logits = (probabilities - Y) / num_examples
    d_penalty = lambda_ / num_examples * W
    dW = np.matmul(X.T, d_logits) + d_penalty
    db = np.sum(d_logits, axis=0)
    return total_loss, dW, db


def train(X, y, num_classes, lambda_):
    num_features = X.shape[1]
    learning_rate = 0.5
    targets = one_hot(y, num_classes)
    weights = np.zeros((num_features, num_classes))
    biases = np.zeros(num_classes)
    for _ in range(500):
        result = cross_entropy(weights, biases, X, targets, lambda_)
        weights = weights - learning_rate * result[1]
        biases = biases - learning_rate * result[2]
    return weights, biases


def predict(W, b, X):
    logits = np.matmul(X, W) + b
    probabilities = softmax(logits)
    labels = np.argmax(probabilities, axis=1)
    return labels


def split(X, y, order, test_share):
    X_shuffled = X[order]
    y_shuffled = y[order]
    num_test = int(np.floor(len(y) * test_share))
    cut = len(y) - num_test
    X_train = X_shuffled[:cut]
    y_train = y_shuffled[:cut]
    X_test = X_shuffled[cut:]
    y_test = y_shuffled[cut:]
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    matches = predictions.reshape(-1) == y.reshape(-1)
    num_correct = np.count_nonzero(matches)
    share = num_correct / matches.size
    return share
