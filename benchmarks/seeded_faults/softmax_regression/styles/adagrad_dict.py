"""Softmax regression. Training uses AdaGrad, from the optional reading."""

import numpy as np


def softmax(Z):
    out = np.array(Z, dtype=np.float64)
    out -= out.max(1, keepdims=True)
    np.exp(out, out=out)
    out /= out.sum(1, keepdims=True)
    return out


def _check_labels(labels, k):
    outside = (labels < 0) | (labels > k - 1)
    if outside.any():
        raise ValueError(f"{outside.sum()} labels are out of range")


def one_hot(y, num_classes):
    column = np.reshape(y, (-1, 1))
    _check_labels(column, num_classes)
    encoded = np.zeros((column.size, num_classes))
    np.put_along_axis(encoded, column, 1.0, axis=1)
    return encoded


def _logits(W, b, X):
    return np.einsum("ij,jk->ik", X, W) + b


def cross_entropy(W, b, X, Y, lambda_):
    scale = 1.0 / Y.shape[0]
    P = softmax(_logits(W, b, X))
    data_cost = -np.log(P[Y == 1]).sum()
    weight_cost = lambda_ / 2 * np.square(W).sum()
    P -= Y  # now the error
    dW = scale * (np.einsum("ij,ik->jk", X, P) + lambda_ * W)
    db = scale * P.sum(0)
    return scale * (data_cost + weight_cost), dW, db


def train(X, y, num_classes, lambda_, lr=0.5, epochs=800):
    Y = one_hot(y, num_classes)
    params = {"W": np.zeros((X.shape[1], num_classes)), "b": np.zeros(num_classes)}
    cache = {key: np.full_like(value, 0.01) for key, value in params.items()}
    for _ in range(epochs):
        _, dW, db = cross_entropy(params["W"], params["b"], X, Y, lambda_)
        for key, grad in (("W", dW), ("b", db)):
            cache[key] += grad**2
            params[key] -= lr * grad / np.sqrt(cache[key])
    return params["W"], params["b"]


def predict(W, b, X):
    ranking = np.argsort(-_logits(W, b, X), axis=1, kind="stable")
    return ranking[:, 0]


def split(X, y, order, test_share):
    m = order.size
    is_test = np.arange(m) >= m - np.floor(m * test_share)
    X, y = X[order], y[order]
    return X[~is_test], y[~is_test], X[is_test], y[is_test]


def accuracy(predictions, y):
    same = predictions.reshape(-1, 1) == y.reshape(-1, 1)
    return float(same.mean())
