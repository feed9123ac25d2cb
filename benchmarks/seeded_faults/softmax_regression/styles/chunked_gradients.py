"""Softmax regression, adding up the gradient a chunk of examples at a time."""

from collections import namedtuple

import numpy as np

CHUNK = 4
Dataset = namedtuple("Dataset", "features labels")


def log_normaliser(scores):
    """log(sum(exp(row))) for each row, as a column."""
    peak = scores.max(axis=1, keepdims=True)
    mass = np.exp(scores - peak).sum(axis=1, keepdims=True)
    return peak + np.log(mass)


def softmax(Z):
    return np.exp(Z - log_normaliser(Z))


def one_hot(y, num_classes):
    flat = np.asarray(y).ravel()
    unknown = set(flat) - set(range(num_classes))
    if unknown:
        raise ValueError(f"unknown labels: {sorted(unknown)}")
    indicators = [flat == k for k in range(num_classes)]
    return np.column_stack(indicators) * 1.0


def chunks(count):
    for start in range(0, count, CHUNK):
        yield slice(start, start + CHUNK)


def cross_entropy(W, b, X, Y, lambda_):
    count = len(Y)
    # begin with the penalty, then add the examples
    cost = lambda_ * (W * W).sum() / 2
    w_slope = W * float(lambda_)
    b_slope = np.zeros(b.shape)
    for rows in chunks(count):
        scores = X[rows] @ W + b
        log_p = scores - log_normaliser(scores)
        cost -= (Y[rows] * log_p).sum()
        residual = np.exp(log_p) - Y[rows]
        w_slope += X[rows].T @ residual
        b_slope += residual.sum(axis=0)
    return cost / count, w_slope / count, b_slope / count


def train(X, y, num_classes, lambda_):
    targets = one_hot(y, num_classes)
    weights = np.zeros((X.shape[1], num_classes))
    # start the biases at the log of each class's share
    biases = np.log(targets.mean(axis=0))
    previous = np.inf
    for _ in range(1000):
        cost, w_slope, b_slope = cross_entropy(weights, biases, X, targets, lambda_)
        if abs(previous - cost) < 1e-9:
            break
        previous = cost
        weights = weights - 0.5 * w_slope
        biases = biases - 0.5 * b_slope
    return weights, biases


def predict(W, b, X):
    scores = X @ W + b
    is_best = scores == scores.max(axis=1, keepdims=True)
    return is_best.argmax(axis=1)  # the first True


def subset(data, rows):
    return Dataset(data.features[rows], data.labels[rows])


def split(X, y, order, test_share):
    data = Dataset(X, y)
    cut = len(order) - int(test_share * len(order))
    training = subset(data, order[:cut])
    testing = subset(data, order[cut:])
    return (*training, *testing)


def accuracy(predictions, y):
    gaps = np.ravel(predictions) - np.ravel(y)
    return np.average(gaps == 0)
