"""A statistics student: likelihood vocabulary, einsum, and Newton's method with a full Hessian."""

import numpy as np


def softmax(Z):
    eta = (Z.T - Z.max(axis=1)).T
    odds = np.exp(eta)
    return (odds.T / odds.sum(axis=1)).T


def one_hot(y, num_classes):
    levels = np.arange(num_classes)
    dummies = np.equal.outer(y.ravel(), levels)
    if not dummies.any(axis=1).all():
        raise ValueError("a response is not one of the levels")
    return dummies.astype(float)


def cross_entropy(W, b, X, Y, lambda_):
    N = Y.shape[0]
    fitted = softmax(np.einsum("ij,jk->ik", X, W) + b)
    loglik = np.sum(Y * np.log(fitted))
    ridge = lambda_ * np.vdot(W, W) / 2
    resid = Y - fitted
    score_W = np.einsum("ij,ik->jk", X, resid) - lambda_ * W
    score_b = np.einsum("ik->k", resid)
    return (ridge - loglik) / N, -score_W / N, -score_b / N


def information(design, fitted, lambda_):
    N, p = design.shape
    K = fitted.shape[1]
    H = np.zeros((p * K, p * K))
    for x, pi in zip(design, fitted, strict=True):
        covariance = np.diag(pi) - np.outer(pi, pi)
        H += np.kron(np.outer(x, x), covariance)
    shrinkage = np.r_[np.zeros(K), np.full((p - 1) * K, lambda_)]
    return (H + np.diag(shrinkage)) / N


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    design = np.insert(X, 0, 1, axis=1)
    beta = np.zeros((design.shape[1], num_classes))
    for _ in range(15):
        _, dW, db = cross_entropy(beta[1:], beta[0], X, Y, lambda_)
        gradient = np.vstack([db, dW]).ravel()
        H = information(design, softmax(design @ beta), lambda_)
        step = np.linalg.solve(H + 1e-6 * np.eye(len(H)), gradient)
        beta = beta - step.reshape(beta.shape)
    return beta[1:], beta[0]


def predict(W, b, X):
    eta = np.einsum("ij,jk->ik", X, W) + b
    return eta.argmax(axis=1)


def split(X, y, order, test_share):
    N = len(y)
    held_out = np.arange(N) >= N - int(N * test_share)
    fit_rows = order[~held_out]
    test_rows = order[held_out]
    return X[fit_rows], y[fit_rows], X[test_rows], y[test_rows]


def accuracy(predictions, y):
    agree = predictions.flatten() == y.flatten()
    return agree.sum() / agree.size
