import math

import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    values = np.array(z, dtype=float)
    out = np.empty(values.shape)
    for where, v in np.ndenumerate(values):
        if v >= 0:
            out[where] = 1 / (1 + math.exp(-v))
        else:
            out[where] = math.exp(v) / (1 + math.exp(v))
    return out


def lr_cost_function(theta, X, y, lambda_):
    rows, cols = X.shape
    th = [float(v) for v in theta.flat]
    labels = np.array(list(y.flat))

    # build up the scores one feature at a time
    score = np.zeros(rows)
    for j in range(cols):
        score += th[j] * X[:, j]
    hyp = sigmoid(score)

    ones_cost = -np.log(hyp[labels == 1]).sum()
    zeros_cost = -np.log1p(-hyp[labels == 0]).sum()
    squares = sum(v * v for v in th[1:])
    J = (ones_cost + zeros_cost) / rows + lambda_ * squares / (2 * rows)

    partials = []
    for j in range(cols):
        d = np.mean((hyp - labels) * X[:, j])
        if j > 0:
            d += lambda_ * th[j] / rows
        partials.append(d)

    return J, np.array(partials).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    rows, cols = X.shape
    with_bias = np.append(np.ones((rows, 1)), X, axis=1)
    table = np.zeros((cols + 1, num_labels))

    for digit in range(num_labels):
        wanted = np.zeros(rows)
        wanted[y.flatten() == digit] = 1
        extra = (with_bias, wanted, lambda_)
        found = minimize(lr_cost_function, table[:, digit], extra, "TNC", jac=True)
        table[:, digit] = found["x"]

    return table.T


def predict_one_vs_all(all_theta, X):
    rows = len(X)
    winner = np.zeros(rows, dtype=int)
    record = np.full(rows, -np.inf)
    for digit, th in enumerate(all_theta):
        score = th[0] + X.dot(th[1:])
        better = score > record
        winner[better] = digit
        record = np.maximum(record, score)
    return winner
