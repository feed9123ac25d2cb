"""Rows are observations and columns are variables, as in a data frame."""

import numpy as np


def margin(table, stat, over):
    """A summary statistic, spread back out to the size of the table."""
    summary = stat(table, axis=over, keepdims=True)
    return np.broadcast_to(summary, table.shape)


def rss(values, axis, keepdims=False):
    """Root of the sum of squares."""
    squares = np.power(values, 2)
    total = squares.sum(axis=axis, keepdims=keepdims)
    return np.sqrt(total)


def as_column(v):
    return np.reshape(v, (-1, 1))


def center_columns(X):
    expected = margin(X, np.mean, over=0)
    return np.subtract(X, expected)


def center_rows(X):
    expected = margin(X, np.mean, over=1)
    return X - expected


def normalize(X, axis):
    scale = margin(X, rss, over=axis)
    return np.divide(X, scale)


def column_shares(X):
    totals = margin(X, np.sum, over=0)
    return np.divide(X, totals)


def inner_and_outer(u, v):
    top, side = np.meshgrid(v, u)
    crosstab = side * top
    return crosstab.diagonal().sum(), crosstab


def add_ones_column(X):
    n_obs, n_vars = X.shape
    design = np.ones((n_obs, n_vars + 1))
    design[:, 1:] = X
    return design


def pairwise_distances(A, B):
    n_a, n_vars = A.shape
    gaps = A.reshape(n_a, 1, n_vars) - B
    return rss(gaps, axis=2)
