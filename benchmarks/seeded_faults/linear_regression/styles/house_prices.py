"""Names everything after house prices, works in columns throughout, and comments each step."""

import numpy as np


def make_column(values):
    column = np.array(values, dtype=np.float64)
    return column.reshape(column.size, 1)


def hypothesis(X, theta):
    # one estimated price for each house
    estimates = np.dot(X, make_column(theta))
    if len(theta.shape) == 1:
        return estimates[:, 0]
    return estimates


def compute_cost(X, y, theta):
    num_houses = np.size(X, 0)
    prices = make_column(y)
    estimates = hypothesis(X, make_column(theta))
    # how far off are we?
    overpriced_by = np.subtract(estimates, prices)
    total = np.dot(overpriced_by.T, overpriced_by).item()
    total /= 2 * num_houses
    return total


def feature_normalize(X):
    houses = X.astype(np.float64)
    # first shift, then scale
    typical = np.mean(houses, axis=0)
    houses -= typical
    variance = np.mean(np.square(houses), axis=0)
    scale = np.sqrt(variance)
    houses /= scale
    return houses, typical, scale


def gradient_descent(X, y, theta, alpha, num_iters):
    num_houses, num_features = X.shape
    prices = make_column(y)
    rates = make_column(theta)
    cost_log = np.array([])
    for _ in range(1, num_iters + 1):
        overpriced_by = hypothesis(X, rates) - prices
        # each house's share of the blame, feature by feature
        blame = overpriced_by * X
        correction = blame.sum(axis=0) / num_houses
        rates -= alpha * correction.reshape(num_features, 1)
        cost_log = np.append(cost_log, compute_cost(X, prices, rates))
    if len(theta.shape) == 1:
        rates = rates[:, 0]
    return rates, cost_log


def normal_equation(X, y):
    by_feature = np.transpose(X)
    overlap = np.dot(by_feature, X)
    # undo the overlap between the features
    undo = np.linalg.inv(overlap)
    recipe = np.dot(undo, by_feature)
    return np.dot(recipe, y)
