"""Linear regression, one example at a time wherever that is allowed."""

from statistics import fmean, pstdev

import numpy as np


def to_list(vector):
    return [float(value) for value in vector.flat]


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


def shaped_like(values, model):
    result = np.array(values)
    return result[:, None] if model.ndim == 2 else result


def hypothesis(X, theta):
    weights = to_list(theta)
    predictions = [dot(example, weights) for example in X.tolist()]
    return shaped_like(predictions, theta)


def compute_cost(X, y, theta):
    errors = (X @ theta).flatten() - y.flatten()
    return float(np.square(errors).mean() / 2)


def feature_normalize(X):
    columns = X.T.tolist()
    mu = [fmean(column) for column in columns]
    sigma = [pstdev(column) for column in columns]
    scaled = []
    for column, centre, spread in zip(columns, mu, sigma, strict=True):
        scaled.append([(value - centre) / spread for value in column])
    return np.array(scaled).T, np.array(mu), np.array(sigma)


def gradient_descent(X, y, theta, alpha, num_iters):
    examples, columns = X.tolist(), X.T.tolist()
    targets, weights = to_list(y), to_list(theta)
    costs = []
    for _ in range(num_iters):
        errors = [dot(x, weights) - t for x, t in zip(examples, targets, strict=True)]
        slopes = [dot(errors, column) / len(targets) for column in columns]
        weights = [w - alpha * s for w, s in zip(weights, slopes, strict=True)]
        costs.append(compute_cost(X, y, np.array(weights)))
    return shaped_like(weights, theta), np.array(costs)


def normal_equation(X, y):
    columns = X.T.tolist()
    lhs = [[dot(a, b) for b in columns] for a in columns]
    rhs = [dot(a, to_list(y)) for a in columns]
    return shaped_like(np.linalg.solve(lhs, rhs), y)
