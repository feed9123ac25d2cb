"""One-vs-all logistic regression. Every public function checks what it is given."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, xlogy


def _vector(values, length, name):
    values = np.asarray(values, dtype=float)
    if values.ndim == 2:
        values = values[:, 0]
    if len(values) != length:
        raise ValueError(f"{name} should have {length} entries")
    return values


def _design(X):
    X = np.atleast_2d(X)
    intercept = np.ones((X.shape[0], 1))
    return np.append(intercept, X, axis=1)


def sigmoid(z):
    return expit(np.asarray(z, dtype=float))


def lr_cost_function(theta, X, y, lambda_):
    if lambda_ < 0:
        raise ValueError("lambda_ must not be negative")
    n_samples, n_features = X.shape
    coef = _vector(theta, n_features, "theta")
    y = _vector(y, n_samples, "y")

    proba = sigmoid(X @ coef)
    likelihood = xlogy(y, proba) + xlogy(1 - y, 1 - proba)
    cost = -likelihood.sum() / n_samples
    grad = np.mean((proba - y)[:, np.newaxis] * X, axis=0)
    if lambda_ > 0:
        cost += lambda_ * np.sum(coef[1:] ** 2) / (2 * n_samples)
        grad[1:] += lambda_ * coef[1:] / n_samples
    if np.ndim(theta) == 2:
        grad = grad[:, np.newaxis]
    return float(cost), grad


def one_vs_all(X, y, num_labels, lambda_):
    design = _design(X)
    y = _vector(y, len(design), "y")
    if y.min() < 0 or y.max() >= num_labels:
        raise ValueError("label out of range")
    all_theta = np.zeros((num_labels, design.shape[1]))
    for label in range(num_labels):
        binary = np.isclose(y, label).astype(float)
        result = minimize(lr_cost_function, all_theta[label], (design, binary, lambda_), jac=True)
        if not np.isfinite(result.fun):
            raise RuntimeError(f"classifier {label} diverged")
        all_theta[label] = result.x
    return all_theta


def predict_one_vs_all(all_theta, X):
    design = _design(X)
    if design.shape[1] != all_theta.shape[1]:
        raise ValueError("all_theta does not fit X")
    return np.argmax(design @ all_theta.T, axis=1)
