"""Entry by entry, wherever a loop is allowed."""

import math

import numpy as np


def as_column(v):
    column = np.zeros((len(v), 1))
    for i in range(len(v)):
        column[i, 0] = v[i]
    return column


def center_columns(X):
    rows, cols = X.shape
    result = X.astype(float)
    for j in range(cols):
        total = 0
        for i in range(rows):
            total += X[i, j]
        result[:, j] = X[:, j] - total / rows
    return result


def center_rows(X):
    centred = []
    for row in X:
        centred.append(row - row.mean())
    return np.array(centred)


def normalize(X, axis):
    result = np.zeros(X.shape)
    if axis == 0:
        for j in range(X.shape[1]):
            result[:, j] = X[:, j] / math.sqrt(sum(X[:, j] ** 2))
    else:
        for i in range(X.shape[0]):
            result[i, :] = X[i, :] / math.sqrt(sum(X[i, :] ** 2))
    return result


def column_shares(X):
    shares = np.array(X, dtype=float)
    for j in range(shares.shape[1]):
        shares[:, j] /= shares[:, j].sum()
    return shares


def inner_and_outer(u, v):
    n = len(u)
    inner = 0.0
    outer = np.zeros((n, n))
    for i in range(n):
        for j in range(n):
            outer[i][j] = u[i] * v[j]
        inner += u[i] * v[i]
    return inner, outer


def add_ones_column(X):
    m, n = X.shape
    result = np.ones((m, n + 1))
    for j in range(n):
        result[:, j + 1] = X[:, j]
    return result


def pairwise_distances(A, B):
    m, k = len(A), len(B)
    left = np.repeat(A, k, axis=0)
    right = np.tile(B, (m, 1))
    flat = np.sqrt(np.sum((left - right) ** 2, axis=1))
    return flat.reshape(m, k)
