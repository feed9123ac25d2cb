"""Private helpers, log-probabilities, and SciPy's optimiser on packed parameters."""

import numpy as np
from scipy import optimize


def _log_softmax(scores):
    top = scores.max(axis=-1, keepdims=True)
    log_total = np.log(np.exp(scores - top).sum(axis=-1, keepdims=True))
    return scores - top - log_total


def _unpack(params, k):
    return params[:-k].reshape(-1, k), params[-k:]


def softmax(scores):
    return np.exp(_log_softmax(scores))


def one_hot(labels, k):
    hits = np.equal.outer(labels.ravel(), np.arange(k))
    if not hits.any(axis=1).all():
        raise ValueError("unknown label")
    return hits.astype(int)


def cross_entropy(W, b, X, Y, reg):
    m = Y.shape[0]
    logp = _log_softmax(X.dot(W) + b)
    loss = -logp[np.arange(len(Y)), Y.argmax(axis=1)].mean()
    loss += 0.5 * reg * np.linalg.norm(W) ** 2 / m
    delta = np.exp(logp) - Y
    return loss, (X.T.dot(delta) + reg * W) / m, delta.sum(axis=0) / m


def train(X, y, k, reg):
    Y = one_hot(y, k)

    def loss_and_grad(params):
        loss, dW, db = cross_entropy(*_unpack(params, k), X, Y, reg)
        return loss, np.concatenate([dW.ravel(), db])

    x0 = np.zeros((X.shape[1] + 1) * k)
    res = optimize.minimize(loss_and_grad, x0, jac=True, method="BFGS")
    return _unpack(res.x, k)


def predict(W, b, X):
    return _log_softmax(X.dot(W) + b).argmax(axis=-1)


def split(X, y, order, frac):
    n_test = int(frac * order.size)
    head, tail = np.split(order, [order.size - n_test])
    return X[head], y[head], X[tail], y[tail]


def accuracy(guesses, truth):
    wrong = np.ravel(guesses) != np.ravel(truth)
    return 1 - wrong.mean()
