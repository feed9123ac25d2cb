"""A statistics student who thinks in fitted values, residuals, z-scores and QR."""

import numpy as np


def hypothesis(X, theta):
    return np.matmul(X, theta)


def resid(X, y, beta):
    # observed minus fitted, as in lm()
    fitted = hypothesis(X, beta).flatten()
    observed = y.flatten()
    return observed - fitted


def compute_cost(X, y, theta):
    e = resid(X, y, theta)
    rss = np.inner(e, e)
    nobs = e.size
    return 0.5 * rss / nobs


def feature_normalize(X):
    xbar = np.average(X, axis=0)
    s2 = np.var(X, axis=0, ddof=0)
    s = np.sqrt(s2)
    z = (X - xbar) / s
    return z, xbar, s


def gradient_descent(X, y, theta, alpha, num_iters):
    nobs, p = X.shape
    beta = theta.astype(float).reshape(p)
    trace = []
    for _ in range(num_iters):
        e = resid(X, y, beta)
        score = np.matmul(e, X) / nobs
        beta += alpha * score
        trace.append(compute_cost(X, y, beta))
    return beta.reshape(theta.shape), np.array(trace)


def normal_equation(X, y):
    # With X = QR, the normal equations reduce to R beta = Q'y.
    Q, R = np.linalg.qr(X)
    effects = np.matmul(Q.T, y)
    return np.linalg.solve(R, effects)
