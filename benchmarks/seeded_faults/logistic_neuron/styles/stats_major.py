"""Logistic regression, written the way we did it in my GLM class."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def fitted_values(beta, intercept, X):
    eta = intercept + np.sum(beta * X, axis=0, keepdims=True)
    return sigmoid(eta)


def log_likelihood(p, Y):
    likelihood = p**Y * (1 - p) ** (1 - Y)
    return np.log(likelihood).sum()


def initialize(n):
    beta = np.repeat(0.0, n)
    return beta[:, np.newaxis], 0.0


def propagate(w, b, X, Y):
    n_obs = Y.size
    p_hat = fitted_values(w, b, X)
    resid = Y - p_hat

    # the score is the gradient of the log-likelihood, and the cost is minus its mean
    score_w = np.inner(X, resid)
    score_b = resid.sum()
    grads = {"dw": -score_w / n_obs, "db": -score_b / n_obs}
    return grads, -log_likelihood(p_hat, Y) / n_obs


def optimize(w, b, X, Y, num_iterations, learning_rate):
    beta, intercept = w, b
    trace = np.full(num_iterations, np.nan)
    for it in range(num_iterations):
        grads, trace[it] = propagate(beta, intercept, X, Y)
        beta = beta - learning_rate * grads["dw"]
        intercept = intercept - learning_rate * grads["db"]
    return {"w": beta, "b": intercept}, trace


def predict(w, b, X, threshold=0.5):
    p_hat = fitted_values(w, b, X)
    return np.where(p_hat <= threshold, 0, 1)
