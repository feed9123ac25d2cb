import numpy as np


def as_column(v):
    return v[:, np.newaxis]


def center_columns(X):
    return X - X.mean(axis=0, keepdims=True)


def center_rows(X):
    transposed = X.T
    centered = transposed - transposed.mean(axis=0)
    return centered.T


def normalize(X, axis):
    length = np.linalg.norm(X, axis=axis, keepdims=True)
    return X / length


def column_shares(X):
    return X / X.sum(0)


def inner_and_outer(u, v):
    row = v.reshape(1, -1)
    column = u.reshape(-1, 1)
    inner = (row @ column).item()
    outer = column @ row
    return inner, outer


def add_ones_column(X):
    return np.insert(X, 0, 1, axis=1)


def pairwise_distances(A, B):
    gaps = A[:, np.newaxis] - B
    return (gaps ** 2).sum(axis=-1) ** 0.5
