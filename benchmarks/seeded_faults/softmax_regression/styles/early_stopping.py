"""A competition habit: named settings, np.take and np.split, and training until nothing moves."""

import math

import numpy as np

LEARNING_RATE = 0.5
MAX_EPOCHS = 2000
TOLERANCE = 1e-6


def get_logits(features, weights, bias):
    return features.dot(weights) + bias


def softmax(Z):
    peak = np.amax(Z, axis=-1)[:, None]
    unnormalised = np.exp(Z - peak)
    return unnormalised / unnormalised.sum(axis=-1)[:, None]


def one_hot(y, num_classes):
    targets = np.reshape(y, -1)
    if not np.isin(targets, range(num_classes)).all():
        raise ValueError("unknown label")
    return np.take(np.identity(num_classes), targets, axis=0)


def cross_entropy(W, b, X, Y, lambda_):
    batch_size = len(X)
    decay = lambda_ / batch_size
    probs = softmax(get_logits(X, W, b))
    true_probs = (probs * Y).sum(axis=1)
    loss = -np.log(true_probs).mean()
    loss += 0.5 * decay * np.linalg.norm(W) ** 2
    delta = (probs - Y) / batch_size
    grad_w = X.T.dot(delta) + decay * W
    grad_b = delta.sum(axis=0)
    return loss, grad_w, grad_b


def train(X, y, num_classes, lambda_):
    targets = one_hot(y, num_classes)
    weights = np.zeros((X.shape[1], num_classes))
    bias = np.zeros(num_classes)
    for _ in range(MAX_EPOCHS):
        _, grad_w, grad_b = cross_entropy(weights, bias, X, targets, lambda_)
        steepest = max(np.abs(grad_w).max(), np.abs(grad_b).max())
        if steepest < TOLERANCE:
            break
        weights -= LEARNING_RATE * grad_w
        bias -= LEARNING_RATE * grad_b
    return weights, bias


def predict(W, b, X):
    ranking = np.argsort(-get_logits(X, W, b), axis=1, kind="stable")
    return ranking[:, 0]


def split(X, y, order, test_share):
    holdout = math.floor(len(order) * test_share)
    cut = len(order) - holdout
    X_train, X_test = np.split(np.take(X, order, axis=0), [cut])
    y_train, y_test = np.split(np.take(y, order), [cut])
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    wrong = np.count_nonzero(np.ravel(predictions) != np.ravel(y))
    return 1 - wrong / np.size(y)
