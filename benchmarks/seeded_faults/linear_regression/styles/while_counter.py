import math

import numpy as np


def hypothesis(X, theta):
    answers = []
    row = 0
    while row < len(X):
        answers.append(np.dot(X[row], theta))
        row += 1
    return np.array(answers)


def compute_cost(X, y, theta):
    # no loops allowed in this one
    guess = np.ravel(np.dot(X, theta))
    truth = np.ravel(y)
    wrong_by = guess - truth
    total = np.sum(wrong_by * wrong_by)
    return total / len(truth) / 2


def feature_normalize(X):
    how_many = X.shape[1]
    result = np.zeros(X.shape)
    means = np.zeros(how_many)
    spreads = np.zeros(how_many)
    c = 0
    while c < how_many:
        values = X[:, c]
        means[c] = np.mean(values)
        spreads[c] = math.sqrt(np.mean((values - means[c]) ** 2))
        result[:, c] = (values - means[c]) / spreads[c]
        c += 1
    return result, means, spreads


def gradient_descent(X, y, theta, alpha, num_iters):
    current = np.ravel(theta) * 1.0
    truth = np.ravel(y)
    history = np.zeros(num_iters)
    done = 0
    while done < num_iters:
        wrong_by = np.dot(X, current) - truth
        slope = np.dot(wrong_by, X) / len(truth)
        current = current - alpha * slope
        history[done] = compute_cost(X, y, current)
        done += 1
    return np.reshape(current, np.shape(theta)), history


def normal_equation(X, y):
    flipped = np.transpose(X)
    left = np.dot(flipped, X)
    right = np.dot(flipped, y)
    return np.linalg.solve(left, right)
