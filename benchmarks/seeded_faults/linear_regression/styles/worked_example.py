"""Follows a house-price tutorial: numbered comments, and the intercept apart from the slopes."""

import numpy as np


def hypothesis(X, theta):
    # price = base price + what each feature adds
    base_price = theta[0]
    slopes = theta[1:]
    features = X[:, 1:]
    return base_price + features.dot(slopes)


def compute_cost(X, y, theta):
    # 1. predict the prices
    predicted = hypothesis(X, theta).flatten()
    actual = y.flatten()
    # 2. see how far off they are
    squared_errors = np.square(predicted - actual)
    mse = np.average(squared_errors)
    return mse / 2


def feature_normalize(X):
    scaled_columns = []
    means = []
    spreads = []
    for feature in X.T:
        average = feature.mean()
        variance = np.mean((feature - average) ** 2)
        spread = variance**0.5
        scaled_columns.append((feature - average) / spread)
        means.append(average)
        spreads.append(spread)
    X_norm = np.array(scaled_columns).T
    return X_norm, np.array(means), np.array(spreads)


def gradient_descent(X, y, theta, alpha, num_iters):
    num_houses = X.shape[0]
    prices = y.reshape(num_houses)
    weights = np.array(theta, dtype=float).flatten()
    cost_log = []
    while len(cost_log) < num_iters:
        # 1. errors with the old weights
        errors = hypothesis(X, weights) - prices
        # 2. derivatives
        d_base = errors.sum() / num_houses
        d_slopes = errors.dot(X[:, 1:]) / num_houses
        # 3. update
        weights[0] -= alpha * d_base
        weights[1:] -= alpha * d_slopes
        # 4. remember the cost
        cost_log.append(compute_cost(X, prices, weights))
    final_theta = weights.reshape(theta.shape)
    return final_theta, np.array(cost_log)


def normal_equation(X, y):
    X_transpose = X.transpose()
    inverse = np.linalg.inv(X_transpose.dot(X))
    return inverse.dot(X_transpose).dot(y)
