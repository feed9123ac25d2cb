"""One-vs-all with scipy's Newton-CG and a Hessian-vector product."""

from functools import partial

import numpy as np
from scipy import optimize, special


def sigmoid(z):
    return special.expit(z)


def _without_bias(v):
    out = np.array(v, dtype=float)
    out[0] = 0
    return out


def lr_cost_function(theta, X, y, lambda_):
    coef, target = theta.ravel(), y.ravel()
    n_samples = X.shape[0]
    proba = sigmoid(X @ coef)
    shrunk = _without_bias(coef)

    log_lik = special.xlogy(target, proba) + special.xlogy(1 - target, 1 - proba)
    loss = -np.average(log_lik)
    loss += lambda_ * np.square(shrunk).sum() / (2 * n_samples)

    grad = np.average(X * (proba - target)[:, None], axis=0)
    grad += lambda_ * shrunk / n_samples
    return float(loss), grad.reshape(theta.shape)


def _hessp(coef, v, X, lambda_):
    proba = sigmoid(X @ coef)
    curvature = proba * (1 - proba)
    return (X.T @ (curvature * (X @ v)) + lambda_ * _without_bias(v)) / len(X)


def _fit_binary(X, target, lambda_=1.0):
    result = optimize.minimize(
        partial(lr_cost_function, X=X, y=target, lambda_=lambda_),
        x0=np.zeros(X.shape[1]),
        jac=True,
        hessp=partial(_hessp, X=X, lambda_=lambda_),
        method="Newton-CG",
    )
    return result.x


def one_vs_all(X, y, num_labels, lambda_):
    X_aug = np.column_stack((np.ones(X.shape[0]), X))
    indicators = np.equal.outer(np.arange(num_labels), y.ravel()).astype(float)
    return np.stack([_fit_binary(X_aug, row, lambda_) for row in indicators])


def predict_one_vs_all(all_theta, X):
    intercepts, coefs = all_theta[:, 0], all_theta[:, 1:]
    decision = X @ coefs.T + intercepts
    return np.argmax(decision, axis=-1)
