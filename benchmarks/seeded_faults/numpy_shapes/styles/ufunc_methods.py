"""A student who read the ufunc chapter and uses reduce, outer and out= for everything."""

import numpy as np


def as_column(v):
    return np.expand_dims(v, axis=-1)


def center_columns(X):
    totals = np.add.reduce(X, axis=0)
    means = np.true_divide(totals, np.size(X, 0))
    return np.subtract(X, means)


def center_rows(X):
    totals = np.add.reduce(X, axis=1)
    means = np.true_divide(totals, np.size(X, 1))
    return np.subtract(X, as_column(means))


def normalize(X, axis):
    lengths = np.add.reduce(np.multiply(X, X), axis=axis, dtype=float)
    np.sqrt(lengths, out=lengths)
    return np.divide(X, np.expand_dims(lengths, axis))


def column_shares(X):
    running = np.add.accumulate(X, axis=0)
    return np.divide(X, running[-1])


def inner_and_outer(u, v):
    table = np.multiply.outer(u, v)
    return np.add.reduce(table.diagonal()), table


def add_ones_column(X):
    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)


def pairwise_distances(A, B):
    gaps = np.subtract(np.expand_dims(A, 1), np.expand_dims(B, 0), dtype=float)
    np.square(gaps, out=gaps)
    summed = np.add.reduce(gaps, axis=2)
    return np.sqrt(summed)
