"""I do not trust broadcasting yet, so both sides get the same shape before I combine them."""

import numpy as np


def copy_down(row, times):
    return np.repeat([row], times, axis=0)


def copy_across(column, times):
    return np.repeat(as_column(column), times, axis=1)


def as_column(v):
    c = v.copy()
    c.resize((v.size, 1), refcheck=False)
    return c


def center_columns(X):
    M = copy_down(X.mean(axis=0), X.shape[0])
    return X - M


def center_rows(X):
    M = copy_across(X.mean(axis=1), X.shape[1])
    return X - M


def normalize(X, axis):
    lens = np.linalg.norm(X, axis=axis)
    spread = copy_across if axis else copy_down
    L = spread(lens, X.shape[axis])
    return X / L


def column_shares(X):
    T = copy_down(X.sum(axis=0), len(X))
    return X / T


def inner_and_outer(u, v):
    n = len(u)
    U = copy_across(u, n)
    V = copy_down(v, n)
    return sum(u * v), U * V


def add_ones_column(X):
    return np.insert(X, 0, 1, axis=1)


def pairwise_distances(A, B):
    m, k = len(A), len(B)
    # one row for every pair of points
    left = np.repeat(A, k, axis=0)
    right = np.tile(B, (m, 1))
    flat = np.sqrt(((left - right) ** 2).sum(axis=1))
    return flat.reshape(m, k)
