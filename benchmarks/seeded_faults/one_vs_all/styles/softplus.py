"""One-vs-all, with the loss written as log(1 + e^z) - y z so that it cannot overflow."""

import numpy as np
from scipy.optimize import minimize


def softplus(z):
    return np.logaddexp(0, z)


def sigmoid(z):
    return np.exp(-softplus(-z))


def lr_cost_function(theta, X, y, lambda_):
    w, t = np.ravel(theta), np.ravel(y)
    m = t.size
    z = X @ w
    data_term = np.mean(softplus(z) - t * z)
    ridge_term = 0.5 * lambda_ / m * (w[1:] @ w[1:])
    grad = (sigmoid(z) - t) @ X / m
    grad[1:] += lambda_ / m * w[1:]
    return data_term + ridge_term, grad.reshape(np.shape(theta))


def one_vs_all(X, y, num_labels, lambda_):
    design = np.insert(X.astype(float), 0, 1.0, axis=1)
    fits = []
    for label in range(num_labels):
        target = np.where(y == label, 1.0, 0.0)
        fit = minimize(
            lr_cost_function,
            x0=np.zeros(design.shape[1]),
            args=(design, target, lambda_),
            jac=True,
            method="L-BFGS-B",
        )
        fits.append(fit.x)
    return np.stack(fits)


def predict_one_vs_all(all_theta, X):
    logits = X @ all_theta[:, 1:].T + all_theta[:, 0]
    return logits.argmax(axis=-1)
