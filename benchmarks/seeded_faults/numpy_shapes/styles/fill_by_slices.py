"""Allocates each result first, then fills it a whole row or column at a time."""

import numpy as np


def as_column(v):
    out = np.empty((len(v), 1))
    out[:, 0] = v
    return out


def center_columns(X):
    out = np.zeros(X.shape)
    for c in range(X.shape[1]):
        col = X[:, c]
        out[:, c] = col - col.mean()
    return out


def center_rows(X):
    out = np.zeros_like(X, dtype=float)
    for r, row in enumerate(X):
        out[r] = row - sum(row) / len(row)
    return out


def normalize(X, axis):
    rows, cols = X.shape
    out = np.zeros((rows, cols))
    if axis == 0:
        for c in range(cols):
            size = np.sqrt(X[:, c] @ X[:, c])
            out[:, c] = X[:, c] / size
    else:
        for r in range(rows):
            size = np.sqrt(X[r] @ X[r])
            out[r] = X[r] / size
    return out


def column_shares(X):
    totals = np.zeros(X.shape[1])
    for row in X:
        totals += row
    out = np.empty(X.shape)
    out[:] = X / totals
    return out


def inner_and_outer(u, v):
    table = np.zeros((u.size, v.size))
    for r in range(u.size):
        table[r, :] = u[r] * v
    return np.trace(table), table


def add_ones_column(X):
    rows, cols = X.shape
    out = np.ones((rows, cols + 1))
    out[:, 1:] = X
    return out


def pairwise_distances(A, B):
    gaps = np.empty((len(A), len(B), A.shape[1]))
    gaps[:] = A[:, None, :]
    gaps -= B
    gaps **= 2
    return np.sqrt(gaps.sum(axis=2))
