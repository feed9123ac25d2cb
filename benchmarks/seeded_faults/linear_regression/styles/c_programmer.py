"""A C programmer: counters, while loops, preallocated buffers and home-made elimination."""

import math

import numpy as np


def hypothesis(X, theta):
    return X.dot(theta)


def compute_cost(X, y, theta):
    rows = X.shape[0]
    err = hypothesis(X, theta).reshape(rows) - y.reshape(rows)
    err *= err
    return err.sum() / (2.0 * rows)


def feature_normalize(X):
    rows, cols = X.shape
    out = np.empty((rows, cols), dtype=np.float64)
    mu = np.zeros(cols)
    sigma = np.zeros(cols)
    c = 0
    while c < cols:
        col = X[:, c]
        mu[c] = col.sum() / rows
        gap = col - mu[c]
        sigma[c] = math.sqrt(gap.dot(gap) / rows)
        out[:, c] = gap / sigma[c]
        c += 1
    return out, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    rows, cols = X.shape
    cur = np.array(theta, dtype=np.float64).reshape(cols)
    tmp = np.zeros(cols)
    log = np.zeros(num_iters)
    it = 0
    while it < num_iters:
        err = X.dot(cur) - y.reshape(rows)
        for c in range(cols):
            tmp[c] = cur[c] - alpha * err.dot(X[:, c]) / rows
        cur[:] = tmp
        log[it] = compute_cost(X, y, cur)
        it += 1
    return cur.reshape(theta.shape), log


def gauss_solve(a, rhs):
    n = a.shape[0]
    for k in range(n):
        for r in range(k + 1, n):
            f = a[r, k] / a[k, k]
            a[r] -= f * a[k]
            rhs[r] -= f * rhs[k]
    x = np.zeros(rhs.shape)
    for k in range(n - 1, -1, -1):
        x[k] = (rhs[k] - a[k, k + 1 :].dot(x[k + 1 :])) / a[k, k]
    return x


def normal_equation(X, y):
    a = X.T.dot(X).astype(np.float64)
    rhs = X.T.dot(y).astype(np.float64)
    return gauss_solve(a, rhs)
