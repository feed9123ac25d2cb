"""A student from a neural networks course, who builds layers with forward and backward methods."""

import numpy as np


class Dense:
    def __init__(self, weights, bias):
        self.weights = weights
        self.bias = bias

    def forward(self, inputs):
        self.inputs = inputs
        return np.dot(inputs, self.weights) + self.bias

    def backward(self, upstream):
        d_weights = np.dot(self.inputs.T, upstream)
        d_bias = np.sum(upstream, axis=0)
        return d_weights, d_bias


class SoftmaxLoss:
    def forward(self, logits, targets):
        self.probs = softmax(logits)
        self.targets = targets
        confidences = np.sum(self.probs * targets, axis=1)
        return np.mean(-np.log(confidences))

    def backward(self):
        return (self.probs - self.targets) / len(self.targets)


def softmax(Z):
    exp_values = np.exp(Z - np.max(Z, axis=1, keepdims=True))
    return exp_values / np.sum(exp_values, axis=1, keepdims=True)


def one_hot(y, num_classes):
    labels = y.reshape(-1)
    if labels.min() < 0 or labels.max() >= num_classes:
        raise ValueError("label out of range")
    return np.eye(num_classes)[labels]


def cross_entropy(W, b, X, Y, lambda_):
    layer = Dense(W, b)
    criterion = SoftmaxLoss()
    data_loss = criterion.forward(layer.forward(X), Y)
    dW, db = layer.backward(criterion.backward())
    decay = lambda_ / len(X)
    reg_loss = 0.5 * decay * np.sum(W * W)
    dW += decay * W
    return data_loss + reg_loss, dW, db


def train(X, y, num_classes, lambda_, epochs=600, lr=0.5):
    targets = one_hot(y, num_classes)
    layer = Dense(np.zeros((X.shape[1], num_classes)), np.zeros(num_classes))
    for _ in range(epochs):
        _, dW, db = cross_entropy(layer.weights, layer.bias, X, targets, lambda_)
        layer.weights += -lr * dW
        layer.bias += -lr * db
    return layer.weights, layer.bias


def predict(W, b, X):
    logits = Dense(W, b).forward(X)
    return np.argmax(logits, axis=1)


def split(X, y, order, test_share):
    n_test = int(len(order) * test_share)
    train_idx, test_idx = order[:-n_test], order[-n_test:]
    return X[train_idx], y[train_idx], X[test_idx], y[test_idx]


def accuracy(predictions, y):
    return np.mean(predictions.reshape(-1) == y.reshape(-1))
