"""Linear regression as a one-layer network: forward pass, backward pass, update."""

import numpy as np


def hypothesis(X, theta):
    return X @ theta


def forward(X, y, w):
    y_hat = hypothesis(X, w).ravel()
    diff = y_hat - y.ravel()
    loss = 0.5 * np.mean(diff**2)
    cache = {"X": X, "diff": diff}
    return loss, cache


def backward(cache):
    X, diff = cache["X"], cache["diff"]
    d_out = diff / diff.size
    return X.T @ d_out


def sgd_update(w, dw, lr=0.01):
    return w - lr * dw


def compute_cost(X, y, theta):
    loss, _ = forward(X, y, theta)
    return float(loss)


def feature_normalize(X):
    # same as batch norm, without gamma and beta
    batch_mean = X.mean(0)
    shifted = X - batch_mean
    batch_var = (shifted**2).mean(0)
    batch_std = batch_var**0.5
    return shifted / batch_std, batch_mean, batch_std


def gradient_descent(X, y, theta, alpha, num_iters):
    w = theta.ravel().astype(float)
    losses = []
    _, cache = forward(X, y, w)
    for _epoch in range(num_iters):
        dw = backward(cache)
        w = sgd_update(w, dw, lr=alpha)
        loss, cache = forward(X, y, w)
        losses.append(loss)
    return w.reshape(theta.shape), np.asarray(losses)


def normal_equation(X, y):
    return np.linalg.pinv(X.T @ X) @ X.T @ y
