# ruff: noqa: RET504
"""A name for every step, and explicit reshapes."""

import numpy as np


def as_column(v):
    length = v.shape[0]
    new_shape = (length, 1)
    column = np.reshape(v, new_shape)
    return column


def center_columns(X):
    num_rows = X.shape[0]
    column_sums = np.sum(X, axis=0)
    column_means = column_sums / num_rows
    centered = X - column_means
    return centered


def center_rows(X):
    num_rows = X.shape[0]
    row_means = np.mean(X, axis=1)
    row_means = row_means.reshape(num_rows, 1)
    centered = X - row_means
    return centered


def normalize(X, axis):
    squares = X**2
    sum_of_squares = np.sum(squares, axis=axis)
    lengths = np.sqrt(sum_of_squares)
    lengths = np.expand_dims(lengths, axis)
    scaled = X / lengths
    return scaled


def column_shares(X):
    num_columns = X.shape[1]
    totals = np.sum(X, axis=0)
    totals_row = totals.reshape(1, num_columns)
    shares = X / totals_row
    return shares


def inner_and_outer(u, v):
    u_column = u.reshape(-1, 1)
    v_row = v.reshape(1, -1)
    inner_matrix = np.dot(v_row, u_column)
    inner = inner_matrix[0, 0]
    outer = np.dot(u_column, v_row)
    return inner, outer


def add_ones_column(X):
    num_rows = X.shape[0]
    ones = np.ones((num_rows, 1))
    with_ones = np.concatenate((ones, X), axis=1)
    return with_ones


def pairwise_distances(A, B):
    m, n = A.shape
    k = B.shape[0]
    A_3d = A.reshape(m, 1, n)
    B_3d = B.reshape(1, k, n)
    gaps = A_3d - B_3d
    squared_gaps = gaps**2
    squared_distances = np.sum(squared_gaps, axis=2)
    distances = np.sqrt(squared_distances)
    return distances
