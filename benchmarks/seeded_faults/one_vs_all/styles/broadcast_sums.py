"""A student with no linear algebra, who broadcasts and sums along axes in place of products."""

import numpy as np
from scipy.optimize import fmin_l_bfgs_b


def sigmoid(z):
    bottom = np.exp(-z) + 1
    return bottom**-1


def lr_cost_function(theta, X, y, lambda_):
    w = theta.reshape(1, -1)  # lies across the table
    t = y.reshape(-1, 1)  # runs down the table
    count = X.shape[0]

    score = (X * w).sum(axis=1, keepdims=True)
    p = sigmoid(score)
    p_correct = p**t * (1 - p) ** (1 - t)
    average_cost = -np.log(p_correct).mean()

    is_slope = np.arange(w.size) > 0
    fine = (w**2).sum(where=is_slope) * lambda_ / count / 2

    blame = (p - t) * X
    slope = blame.mean(axis=0) + is_slope * w * lambda_ / count
    return average_cost + fine, slope.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    table = np.append(np.ones_like(X[:, :1]), X, axis=1)
    answers = np.arange(num_labels)[:, np.newaxis] == y.reshape(1, -1)
    learnt = np.zeros((num_labels, table.shape[1]))
    for k, answer in enumerate(answers.astype(float)):
        best, _, _ = fmin_l_bfgs_b(lr_cost_function, learnt[k], args=(table, answer, lambda_))
        learnt[k] = best
    return learnt


def predict_one_vs_all(all_theta, X):
    # example, label, feature
    cube = X[:, np.newaxis, :] * all_theta[np.newaxis, :, 1:]
    totals = cube.sum(axis=2) + all_theta[:, 0]
    ranking = np.argsort(totals, axis=1)
    return ranking[:, -1]
