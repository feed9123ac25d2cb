"""Follows a from-scratch tutorial: long names, small helpers, and stops when the loss settles."""

import numpy as np


def softmax(Z):
    probabilities = []
    for scores in Z:
        stable_scores = scores - max(scores)
        exp_scores = np.exp(stable_scores)
        probabilities.append(exp_scores / sum(exp_scores))
    return np.array(probabilities)


def one_hot(y, num_classes):
    labels = y.reshape(-1)
    encoded = np.zeros((labels.size, num_classes))
    for row, label in enumerate(labels):
        if not 0 <= label < num_classes:
            raise ValueError(f"label {label} is out of range")
        encoded[row][label] = 1
    return encoded


def predict_proba(weights, bias, features):
    logits = np.dot(features, weights) + bias
    return softmax(logits)


def l2_penalty(weights, strength, n_samples):
    value = strength / (2 * n_samples) * np.sum(weights**2)
    gradient = strength / n_samples * weights
    return value, gradient


def cross_entropy(W, b, X, Y, lambda_):
    n_samples = X.shape[0]
    y_hat = predict_proba(W, b, X)
    reg_loss, reg_grad = l2_penalty(W, lambda_, n_samples)
    data_loss = -np.sum(Y * np.log(y_hat)) / n_samples
    d_logits = (y_hat - Y) / n_samples
    grad_weights = np.dot(X.T, d_logits) + reg_grad
    grad_bias = np.sum(d_logits, axis=0)
    return data_loss + reg_loss, grad_weights, grad_bias


def train(X, y, num_classes, lambda_, lr=0.5, max_epochs=1000):
    n_features = X.shape[1]
    targets = one_hot(y, num_classes)
    weights = np.zeros((n_features, num_classes))
    bias = np.zeros(num_classes)
    previous_loss = np.inf
    for _ in range(max_epochs):
        loss, grad_weights, grad_bias = cross_entropy(weights, bias, X, targets, lambda_)
        if abs(previous_loss - loss) < 1e-9:
            break
        previous_loss = loss
        weights -= lr * grad_weights
        bias -= lr * grad_bias
    return weights, bias


def predict(W, b, X):
    y_hat = predict_proba(W, b, X)
    return np.argmax(y_hat, axis=1)


def split(X, y, order, test_share):
    X_shuffled = np.take(X, order, axis=0)
    y_shuffled = np.take(y, order)
    test_size = int(len(y) * test_share)
    X_train, X_test = X_shuffled[:-test_size], X_shuffled[-test_size:]
    y_train, y_test = y_shuffled[:-test_size], y_shuffled[-test_size:]
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    correct = 0
    for guess, truth in zip(predictions.flatten(), y.flatten(), strict=True):
        if guess == truth:
            correct += 1
    return correct / len(y)
