"""Shapes homework. The shape of every result is written next to it."""

import numpy as np


def as_column(v):
    return v[:, np.newaxis]  # (n, 1)


def center_columns(X):
    mu = X.mean(axis=0, keepdims=True)  # (1, n)
    return X - mu  # (m, n)


def center_rows(X):
    mu = X.mean(axis=1)  # (m,)
    mu = mu[:, np.newaxis]  # (m, 1)
    return X - mu  # (m, n)


def normalize(X, axis):
    sq = X**2  # (m, n)
    ss = sq.sum(axis=axis, keepdims=True)  # (1, n) or (m, 1)
    length = ss**0.5
    return X / length  # (m, n)


def column_shares(X):
    budget = X.sum(axis=0)  # (n,)
    return X / budget  # (m, n)


def inner_and_outer(u, v):
    u_col = u[:, np.newaxis]  # (n, 1)
    v_row = v[np.newaxis, :]  # (1, n)
    inner = (v_row @ u_col)[0, 0]  # ()
    outer = u_col @ v_row  # (n, n)
    return inner, outer


def add_ones_column(X):
    bias = np.ones((len(X), 1))  # (m, 1)
    return np.hstack([bias, X])  # (m, n + 1)


def pairwise_distances(A, B):
    A3 = A[:, np.newaxis, :]  # (m, 1, n)
    B3 = B[np.newaxis, :, :]  # (1, k, n)
    sq = (A3 - B3) ** 2  # (m, k, n)
    d2 = sq.sum(axis=-1)  # (m, k)
    return d2**0.5
