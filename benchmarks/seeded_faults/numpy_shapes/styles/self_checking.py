# I keep mixing up the axes, so I check the shapes as I go.
import numpy as np


def as_column(v):
    col = np.array(v)
    col = np.expand_dims(col, axis=1)
    assert col.ndim == 2
    return col


def center_columns(X):
    n_rows, n_cols = np.shape(X)
    avg = X.mean(axis=0).reshape(1, n_cols)
    ans = X - avg
    assert ans.shape == (n_rows, n_cols)
    return ans


def center_rows(X):
    ans = X * 1.0  # a copy, and not integers any more
    avg = ans.sum(axis=1) / ans.shape[1]
    ans -= as_column(avg)
    assert ans.shape == X.shape
    return ans


def normalize(X, axis):
    if axis not in (0, 1):
        raise ValueError("axis has to be 0 or 1")
    size = np.linalg.norm(X, axis=axis)
    if axis == 1:
        # rows: the lengths have to stand up
        size = size.reshape(-1, 1)
    return X / size


def column_shares(X):
    spent = np.sum(X, axis=0)
    assert spent.ndim == 1
    per_unit = 1 / spent
    return X * per_unit


def inner_and_outer(u, v):
    assert len(u) == len(v)
    dot = sum(u * v)
    grid = np.matmul(as_column(u), as_column(v).T)
    return dot, grid


def add_ones_column(X):
    how_many = np.size(X, 0)
    front = as_column(np.ones(how_many))
    ans = np.append(front, X, axis=1)
    assert ans.ndim == 2
    return ans


def pairwise_distances(A, B):
    assert A.shape[1] == B.shape[1]
    d = A[:, np.newaxis, :] - B[np.newaxis, :, :]
    d = np.power(d, 2)
    d = d.sum(axis=2)
    assert d.shape == (len(A), len(B))
    return np.sqrt(d)
