import numpy as np
import math


def softmax(Z):
    rows = []
    for scores in Z:
        top = max(scores)
        exps = np.exp(scores - top)
        rows.append(exps / sum(exps))
    return np.array(rows)


def one_hot(y, num_classes):
    y = np.ravel(y)
    if min(y) < 0 or max(y) >= num_classes:
        raise ValueError("bad label in y")
    encoded = np.zeros((y.size, num_classes))
    for k in range(num_classes):
        encoded[y == k, k] = 1
    return encoded


def cross_entropy(W, b, X, Y, lambda_):
    m, K = Y.shape
    probs = softmax(X @ W + b)
    true_class = np.argmax(Y, axis=1)
    J = np.mean(-np.log(probs[np.arange(m), true_class]))
    dW = np.zeros(W.shape)
    db = np.zeros(K)
    for k in range(K):
        err = probs[:, k] - Y[:, k]
        J += lambda_ / (2 * m) * (W[:, k] @ W[:, k])
        dW[:, k] = err @ X / m + lambda_ / m * W[:, k]
        db[k] = err.mean()
    return J, dW, db


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    weights = np.zeros((X.shape[1], num_classes))
    bias = np.zeros(num_classes)
    alpha = 0.4
    for _ in range(800):
        grads = cross_entropy(weights, bias, X, Y, lambda_)
        weights -= alpha * grads[1]
        bias -= alpha * grads[2]
    return weights, bias


def predict(W, b, X):
    Z = X @ W
    Z = Z + b
    return Z.argmax(1)


def split(X, y, order, test_share):
    rows = np.array([X[i] for i in order])
    labels = np.array([y[i] for i in order])
    boundary = len(order) - math.floor(test_share * len(order))
    return rows[:boundary], labels[:boundary], rows[boundary:], labels[boundary:]


def accuracy(predictions, y):
    wrong = np.sum(predictions.flatten() != y.flatten())
    return 1 - wrong / len(y)
