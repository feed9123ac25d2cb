"""I know lists better than arrays, so I convert at the end."""

from math import sqrt
from statistics import fmean

import numpy as np


def as_column(v):
    return np.array([[x] for x in v])


def center_columns(X):
    means = [fmean(col) for col in X.T]
    table = []
    for row in X.tolist():
        table.append([row[j] - means[j] for j in range(len(row))])
    return np.array(table)


def center_rows(X):
    table = X.tolist()
    for i, row in enumerate(table):
        middle = sum(row) / len(row)
        table[i] = [x - middle for x in row]
    return np.array(table)


def normalize(X, axis):
    vectors = X.tolist() if axis == 1 else X.T.tolist()
    units = []
    for vec in vectors:
        length = sqrt(sum(x * x for x in vec))
        units.append([x / length for x in vec])
    if axis == 0:
        return np.array(units).T
    return np.array(units)


def column_shares(X):
    totals = [0] * len(X[0])
    for row in X:
        for j, amount in enumerate(row):
            totals[j] += amount
    return np.array([row / totals for row in X])


def inner_and_outer(u, v):
    inner = 0
    outer = []
    for i, a in enumerate(u):
        inner = inner + a * v[i]
        outer.append([a * b for b in v])
    return inner, np.array(outer)


def add_ones_column(X):
    table = X.tolist()
    for row in table:
        row.insert(0, 1.0)
    return np.array(table)


def pairwise_distances(A, B):
    # no loops allowed in this one
    stacked = A.reshape(len(A), 1, -1)
    return np.linalg.norm(stacked - B, axis=2)
