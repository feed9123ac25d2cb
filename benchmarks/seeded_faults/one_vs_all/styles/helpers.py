import numpy as np
from scipy.optimize import fmin_cg


def _odds_against(z):
    return np.exp(-z)


def sigmoid(z):
    return 1 / (1 + _odds_against(z))


def _hypothesis(theta, X):
    return sigmoid(np.matmul(X, theta))


def _without_bias(theta):
    rest = np.copy(theta)
    rest[0] = 0
    return rest


def _cross_entropy(h, y):
    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h))


def _cost(theta, X, y, lambda_):
    penalty = lambda_ / (2 * len(y)) * np.sum(np.square(_without_bias(theta)))
    return _cross_entropy(_hypothesis(theta, X), y) + penalty


def _gradient(theta, X, y, lambda_):
    residual = _hypothesis(theta, X) - y
    return (np.matmul(residual, X) + lambda_ * _without_bias(theta)) / len(y)


def lr_cost_function(theta, X, y, lambda_):
    args = (theta.ravel(), X, y.ravel(), lambda_)
    return _cost(*args), _gradient(*args).reshape(theta.shape)


def _add_ones(X):
    return np.append(np.ones((X.shape[0], 1)), X, axis=1)


def _train_one(X, y, lambda_):
    start = np.zeros(X.shape[1])
    return fmin_cg(_cost, start, _gradient, (X, y, lambda_), maxiter=50, disp=False)


def one_vs_all(X, y, num_labels, lambda_):
    rows = []
    for c in range(num_labels):
        rows.append(_train_one(_add_ones(X), (y.ravel() == c) * 1.0, lambda_))
    return np.vstack(rows)


def predict_one_vs_all(all_theta, X):
    per_class = [_hypothesis(theta, _add_ones(X)) for theta in all_theta]
    return np.argmax(per_class, axis=0)
