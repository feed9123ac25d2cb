"""An optimisation student, who builds the Hessian from Kronecker products and runs Newton."""

import math

import numpy as np

MAX_STEPS = 25
TOL = 1e-8


def softmax(Z):
    E = np.exp(Z - np.amax(Z, axis=1)[:, None])
    return E / E.sum(axis=1)[:, None]


def one_hot(y, num_classes):
    y = np.ravel(y)
    if not np.isin(y, np.arange(num_classes)).all():
        raise ValueError("unknown label")
    return np.identity(num_classes)[y]


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    P = softmax(X @ W + b)
    likelihoods = (P * Y).sum(axis=1)
    ridge = lambda_ / 2 * np.vdot(W, W)
    J = (ridge - np.log(likelihoods).sum()) / m
    R = P - Y
    return J, (X.T @ R + lambda_ * W) / m, R.mean(axis=0)


def hessian(W, b, X, lambda_):
    """With respect to the rows of W and then b, laid end to end."""
    penalised = np.append(np.ones(W.size), np.zeros(b.size))
    H = lambda_ * np.diag(penalised)
    for x, p in zip(X, softmax(X @ W + b), strict=True):
        a = np.append(x, 1)
        H += np.kron(np.outer(a, a), np.diag(p) - np.outer(p, p))
    return H / len(X)


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    for _ in range(MAX_STEPS):
        _, dW, db = cross_entropy(W, b, X, Y, lambda_)
        g = np.concatenate([dW.ravel(), db])
        if np.linalg.norm(g) < TOL:
            break
        # H is singular along equal biases, so nudge its diagonal.
        H = hessian(W, b, X, lambda_) + 1e-6 * np.eye(g.size)
        step = np.linalg.solve(H, g)
        W = W - step[: W.size].reshape(W.shape)
        b = b - step[W.size :]
    return W, b


def predict(W, b, X):
    return (X @ W + b).argmax(axis=1)


def split(X, y, order, test_share):
    held_out = math.floor(len(order) * test_share)
    fit, test = np.split(order, [len(order) - held_out])
    return X[fit], y[fit], X[test], y[test]


def accuracy(predictions, y):
    wrong = np.count_nonzero(np.ravel(predictions) - np.ravel(y))
    return 1 - wrong / np.size(y)
