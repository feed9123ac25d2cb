import numpy as np


def as_column(v):
    return v.reshape(-1, 1)


def center_columns(X):
    means = np.mean(X, axis=0)
    return X - means


def center_rows(X):
    means = np.mean(X, axis=1, keepdims=True)
    return X - means


def normalize(X, axis):
    squares = X ** 2
    totals = np.sum(squares, axis=axis, keepdims=True)
    lengths = np.sqrt(totals)
    return X / lengths


def column_shares(X):
    totals = np.sum(X, axis=0)
    return X / totals


def inner_and_outer(u, v):
    inner = np.dot(u, v)
    outer = np.outer(u, v)
    return inner, outer


def add_ones_column(X):
    ones = np.ones((X.shape[0], 1))
    return np.hstack((ones, X))


def pairwise_distances(A, B):
    diff = A[:, None, :] - B[None, :, :]
    squared = np.sum(diff ** 2, axis=2)
    return np.sqrt(squared)
