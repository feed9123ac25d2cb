"""Distrusts broadcasting, so picks out matching entries with explicit grids of indices."""

import numpy as np


def grids(height, width):
    i, j = np.meshgrid(np.arange(height), np.arange(width), indexing="ij")
    return i, j


def as_column(v):
    i, _ = grids(v.shape[0], 1)
    return v[i]


def center_columns(X):
    _, j = grids(*X.shape)
    col_avg = np.average(X, axis=0)
    return X - col_avg[j]


def center_rows(X):
    i, _ = grids(*X.shape)
    row_avg = X.sum(1) / X.shape[1]
    return X - row_avg[i]


def normalize(X, axis):
    i, j = grids(*X.shape)
    lengths = np.sqrt((X * X).sum(axis))
    owner = j if axis == 0 else i
    return X / lengths[owner]


def column_shares(X):
    _, j = grids(*X.shape)
    running = np.cumsum(X, axis=0)
    totals = running[-1]
    return X / totals[j]


def inner_and_outer(u, v):
    i, j = grids(len(u), len(v))
    outer = u[i] * v[j]
    inner = outer[i == j].sum()
    return inner, outer


def add_ones_column(X):
    m, n = X.shape
    i, j = grids(m, n + 1)
    shifted = X[i, j - 1]
    return np.where(j == 0, 1.0, shifted)


def pairwise_distances(A, B):
    m, k = A.shape[0], B.shape[0]
    i, j = grids(m, k)
    from_a = A[i.ravel()]
    from_b = B[j.ravel()]
    flat = np.linalg.norm(from_a - from_b, axis=1)
    return flat.reshape(m, k)
