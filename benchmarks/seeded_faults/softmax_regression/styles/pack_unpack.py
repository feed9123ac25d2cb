"""Softmax regression, trained by BFGS on one packed vector."""

import numpy as np
from scipy import optimize


def softmax(Z):
    def one_row(z):
        e = np.exp(z - max(z))
        return e / sum(e)

    return np.array([one_row(z) for z in Z])


def one_hot(y, num_classes):
    labels = y.ravel().tolist()
    classes = range(num_classes)
    if not set(labels) <= set(classes):
        raise ValueError("unknown label")
    return np.array([[int(label == k) for k in classes] for label in labels])


def cost(P, Y, W, lambda_):
    """Cross-entropy plus the penalty."""
    fit = -(Y * np.log(P)).sum()
    size = np.linalg.norm(W) ** 2
    return (fit + lambda_ / 2 * size) / len(Y)


def gradients(P, Y, X, W, lambda_):
    """Slopes of the cost along W and b."""
    delta = (P - Y) / len(Y)
    decay = lambda_ / len(Y) * W
    return X.T @ delta + decay, delta.sum(axis=0)


def cross_entropy(W, b, X, Y, lambda_):
    P = softmax(b + X @ W)
    dW, db = gradients(P, Y, X, W, lambda_)
    return cost(P, Y, W, lambda_), dW, db


def train(X, y, num_classes, lambda_):
    n, K = X.shape[1], num_classes
    Y = one_hot(y, K)

    def unpack(v):
        return v[: n * K].reshape(n, K), v[n * K :]

    def objective(v):
        J, dW, db = cross_entropy(*unpack(v), X, Y, lambda_)
        return J, np.append(dW, db)

    v0 = np.zeros(n * K + K)
    found = optimize.minimize(objective, v0, jac=True, method="BFGS")
    return unpack(found.x)


def predict(W, b, X):
    P = softmax(b + X @ W)
    return np.array([list(p).index(max(p)) for p in P])


def split(X, y, order, test_share):
    cut = len(order) - int(len(order) * test_share)
    first, last = np.split(order, [cut])
    train_set = X[first], y[first]
    test_set = X[last], y[last]
    return (*train_set, *test_set)


def accuracy(predictions, y):
    wrong = [p != t for p, t in zip(predictions.flat, y.flat, strict=True)]
    return 1 - sum(wrong) / len(wrong)
