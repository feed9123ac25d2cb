import numpy as np


def as_column(v):
    n = v.shape[0]
    return np.reshape(v, (n, 1))


def center_columns(X):
    m = X.shape[0]
    column_sums = X.sum(axis=0)
    column_means = column_sums / m
    return X - column_means


def center_rows(X):
    row_means = X.mean(axis=1)
    row_means = as_column(row_means)
    return X - row_means


def normalize(X, axis):
    sum_of_squares = np.square(X).sum(axis=axis, keepdims=True)
    scale = 1 / sum_of_squares ** 0.5
    return X * scale


def column_shares(X):
    budgets = X.sum(axis=0).reshape(1, -1)
    fractions = X / budgets
    return fractions


def inner_and_outer(u, v):
    products = u * v
    inner = np.sum(products)
    outer = as_column(u) * v
    return inner, outer


def add_ones_column(X):
    rows = len(X)
    bias = np.ones(rows).reshape(rows, 1)
    return np.concatenate([bias, X], axis=1)


def pairwise_distances(A, B):
    a_squared = np.sum(A * A, axis=1, keepdims=True)
    b_squared = np.sum(B * B, axis=1)
    cross = np.dot(A, B.T)
    squared = a_squared + b_squared - 2 * cross
    return np.sqrt(np.clip(squared, 0, None))
