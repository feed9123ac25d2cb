"""A first-year student who unpacks every shape and reshapes to it before each operation."""

import numpy as np


def as_column(v):
    n = len(v)
    return v.reshape((n, 1))


def center_columns(X):
    rows, cols = X.shape
    avg = sum(X) / rows  # sum() adds the rows together
    avg = avg.reshape((1, cols))
    return X - avg


def center_rows(X):
    rows, cols = X.shape
    avg = X.sum(1) / cols
    avg = avg.reshape((rows, 1))
    return X - avg


def normalize(X, axis):
    rows, cols = X.shape
    sq = X * X
    if axis == 0:
        size = sq.sum(0).reshape((1, cols))
    elif axis == 1:
        size = sq.sum(1).reshape((rows, 1))
    size = size**0.5
    return X / size


def column_shares(X):
    cols = X.shape[1]
    budget = X.sum(0).reshape((1, cols))
    return X / budget


def inner_and_outer(u, v):
    n = len(u)
    first = u.reshape((1, n)).dot(v.reshape((n, 1)))
    second = u.reshape((n, 1)).dot(v.reshape((1, n)))
    return first[0, 0], second


def add_ones_column(X):
    rows = X.shape[0]
    ones = np.array([1] * rows).reshape((rows, 1))
    return np.append(ones, X, axis=1)


def pairwise_distances(A, B):
    m, n = A.shape
    k = B.shape[0]
    A3 = A.reshape((m, 1, n))
    B3 = B.reshape((1, k, n))
    d = (A3 - B3) ** 2
    d = d.sum(2)
    return d**0.5
