# Follows my notes on the linear classifier: scores, probs, dscores.
import math

import numpy as np


def softmax(Z):
    scores = np.array(Z, dtype=float)
    scores -= np.amax(scores, axis=1)[:, None]  # for stability
    exp_scores = np.exp(scores)
    return exp_scores / np.sum(exp_scores, axis=1)[:, None]


def one_hot(y, num_classes):
    y = y.flatten()
    if np.any(y < 0) or np.any(y > num_classes - 1):
        raise ValueError("bad label")
    Y = np.zeros((y.size, num_classes))
    Y[range(y.size), y] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    num_examples = X.shape[0]
    loss = 0.0
    dW = np.zeros_like(W)

    correct = np.argmax(Y, axis=1)
    probs = softmax(np.dot(X, W) + b)
    correct_logprobs = -np.log(probs[range(num_examples), correct])
    data_loss = np.sum(correct_logprobs) / num_examples
    reg_loss = 0.5 * lambda_ * np.sum(W * W) / num_examples
    loss = data_loss + reg_loss

    # backpropagate
    dscores = probs.copy()
    dscores[range(num_examples), correct] -= 1
    dscores /= num_examples
    dW = np.dot(X.T, dscores)
    dW += lambda_ * W / num_examples
    db = np.sum(dscores, axis=0)
    return loss, dW, db


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    step_size = 0.5
    for _ in range(500):
        _, dW, db = cross_entropy(W, b, X, Y, lambda_)
        W += -step_size * dW
        b += -step_size * db
    return W, b


def predict(W, b, X):
    scores = np.dot(X, W) + b
    return scores.argmax(1)


def split(X, y, order, test_share):
    X = X[order]
    y = y[order]
    num_test = math.floor(len(y) * test_share)
    X_train, X_test = X[:-num_test], X[-num_test:]
    y_train, y_test = y[:-num_test], y[-num_test:]
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    hits = predictions.flatten() == y.flatten()
    num_correct = np.count_nonzero(hits)
    return num_correct / y.size
