"""I do not trust broadcasting yet, so I repeat everything to full size first."""

import numpy as np


def as_column(v):
    return np.reshape(v, (len(v), 1))


def center_columns(X):
    m = X.shape[0]
    means = np.tile(np.mean(X, 0), (m, 1))
    return X - means


def center_rows(X):
    n = X.shape[1]
    means = np.tile(as_column(np.mean(X, 1)), (1, n))
    return X - means


def normalize(X, axis):
    lengths = np.sqrt(np.sum(X * X, axis))
    lengths = np.expand_dims(lengths, axis)
    return X / np.repeat(lengths, X.shape[axis], axis)


def column_shares(X):
    totals = np.tile(np.sum(X, 0), (len(X), 1))
    return X / totals


def inner_and_outer(u, v):
    n = len(u)
    down = np.tile(as_column(u), (1, n))
    across = np.tile(v, (n, 1))
    table = down * across
    return np.trace(table), table


def add_ones_column(X):
    ones = np.tile(1.0, (len(X), 1))
    return np.concatenate([ones, X], 1)


def pairwise_distances(A, B):
    m, k = len(A), len(B)
    left = np.repeat(A, k, axis=0)
    right = np.tile(B, (m, 1))
    squared = np.sum((left - right) ** 2, axis=1)
    return np.sqrt(squared).reshape(m, k)
