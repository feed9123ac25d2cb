"""A statistician used to R: a ridge GLM, fitted by iteratively reweighted least squares."""

import numpy as np
from scipy import linalg


def cbind1(x):
    return np.column_stack((np.repeat(1.0, len(x)), x))


def crossprod(a, b):
    return np.transpose(a) @ b


def sigmoid(z):
    odds = np.exp(z)
    return odds / (1 + odds)


def deviance(y, mu):
    lik = np.where(y == 1, mu, 1 - mu)
    return -2 * np.sum(np.log(lik))


def lr_cost_function(theta, X, y, lambda_):
    beta = np.ravel(theta)
    y = np.ravel(y)
    nobs = X.shape[0]
    mu = sigmoid(X @ beta)
    slopes = np.r_[0, beta[1:]]
    pen_dev = deviance(y, mu) + lambda_ * crossprod(slopes, slopes)
    score = crossprod(X, y - mu) - lambda_ * slopes
    return pen_dev / (2 * nobs), np.reshape(-score / nobs, np.shape(theta))


def glm_fit(x, y, ridge, maxit=25, epsilon=1e-8):
    p = x.shape[1]
    S = np.diag([0] + [ridge] * (p - 1))
    beta = np.zeros(p)
    for _ in range(maxit):
        eta = x @ beta
        mu = sigmoid(eta)
        w = np.maximum(mu * (1 - mu), 1e-10)
        working = eta + (y - mu) / w
        wx = x * w[:, None]
        beta_old = beta
        beta = linalg.solve(crossprod(wx, x) + S, crossprod(wx, working))
        if np.max(np.abs(beta - beta_old)) < epsilon:
            break
    return beta


def one_vs_all(X, y, num_labels, lambda_):
    design = cbind1(X)
    dummies = np.equal.outer(np.ravel(y), np.arange(num_labels)).astype(float)
    coefs = [glm_fit(design, dummies[:, level], lambda_) for level in range(num_labels)]
    return np.vstack(coefs)


def predict_one_vs_all(all_theta, X):
    newdata = cbind1(X)
    link = newdata @ np.transpose(all_theta)
    return np.argmax(link, axis=1)
