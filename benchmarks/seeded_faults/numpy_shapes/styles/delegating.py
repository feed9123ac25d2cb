"""Never writes anything twice: each function leans on an earlier one or on a shared helper."""

import numpy as np


def collapse(X, axis):
    summed = np.sum(X, axis=axis)
    return np.expand_dims(summed, axis)


def length(X, axis):
    squares = np.power(X, 2)
    return collapse(squares, axis) ** 0.5


def as_column(v):
    row = np.atleast_2d(v)
    return row.swapaxes(0, 1)


def center_columns(X):
    count = len(X)
    average = collapse(X, 0) / count
    return X - average


def center_rows(X):
    flipped = center_columns(X.T)
    return flipped.T


def normalize(X, axis):
    return X / length(X, axis)


def column_shares(X):
    budget = collapse(X, 0)
    return X / budget


def inner_and_outer(u, v):
    left, right = as_column(u), as_column(v)
    inner = collapse(left * right, 0).item()
    outer = left * right.T
    return inner, outer


def add_ones_column(X):
    ones = as_column(np.ones(len(X)))
    return np.append(ones, X, axis=1)


def pairwise_distances(A, B):
    starts = np.expand_dims(A, 1)
    ends = np.expand_dims(B, 0)
    arrows = ends - starts
    return length(arrows, 2).squeeze(axis=2)
