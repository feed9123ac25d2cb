"""Gives the axes names, and puts each lost axis back with expand_dims and broadcast_to."""

import numpy as np

DOWN = 0
ACROSS = 1


def stretch(summary, axis, shape):
    """Undo a reduction along axis, by repeating its result."""
    restored = np.expand_dims(summary, axis)
    return np.broadcast_to(restored, shape)


def as_column(v):
    return np.expand_dims(v, ACROSS)


def center_columns(X):
    column_means = np.mean(X, axis=DOWN)
    return X - stretch(column_means, DOWN, X.shape)


def center_rows(X):
    row_means = np.mean(X, axis=ACROSS)
    offsets = stretch(row_means, ACROSS, X.shape)
    return X - offsets


def normalize(X, axis):
    squares = np.power(X, 2)
    lengths = np.sqrt(np.sum(squares, axis=axis))
    return X / stretch(lengths, axis, X.shape)


def column_shares(X):
    budgets = np.sum(X, axis=DOWN)
    return X / stretch(budgets, DOWN, X.shape)


def inner_and_outer(u, v):
    table_shape = (u.size, v.size)
    side = stretch(u, ACROSS, table_shape)
    top = stretch(v, DOWN, table_shape)
    outer = side * top
    inner = np.trace(outer)
    return inner, outer


def add_ones_column(X):
    ones = as_column(np.ones(X.shape[DOWN]))
    return np.concatenate((ones, X), axis=ACROSS)


def pairwise_distances(A, B):
    cube_shape = (A.shape[DOWN], B.shape[DOWN], A.shape[ACROSS])
    starts = stretch(A, 1, cube_shape)
    ends = stretch(B, 0, cube_shape)
    gaps = ends - starts
    squared = np.sum(gaps * gaps, axis=-1)
    return np.sqrt(squared)
