"""Shapes and broadcasting (with my revision notes)."""

import numpy as np


def as_column(v):
    """NB: -1 means 'work this length out for me'."""
    return v.reshape((-1, 1))


def center_columns(X):
    """NB: centring is a matrix, I - (1/m) 11'."""
    m = np.size(X, 0)
    H = np.eye(m) - np.ones((m, m)) / m
    return H @ X


def center_rows(X):
    """NB: the rows of X are the columns of its transpose."""
    swapped = np.swapaxes(X, 0, 1)
    centred = center_columns(swapped)
    return np.swapaxes(centred, 0, 1)


def normalize(X, axis):
    """NB: ord=2 is the Euclidean norm."""
    magnitudes = np.linalg.norm(
        X,
        ord=2,
        axis=axis,
        keepdims=True,
    )
    return np.true_divide(X, magnitudes)


def column_shares(X):
    """NB: the last row of a running total is the total."""
    running = np.cumsum(X, axis=0)
    totals = running[-1]
    return X / totals


def inner_and_outer(u, v):
    """NB: row times column is a number, column times row is a table."""
    u_col, v_col = as_column(u), as_column(v)
    inner = (u_col.T @ v_col)[0, 0]
    outer = u_col @ v_col.T
    return inner, outer


def add_ones_column(X):
    """NB: np.c_ takes square brackets."""
    m = np.size(X, 0)
    return np.c_[np.ones(m), X]


def pairwise_distances(A, B):
    """NB: (m, n, 1) with (n, k) gives (m, n, k), so the coordinates are in the middle."""
    delta = A[:, :, None] - B.T
    squared = np.sum(delta**2, axis=1)
    return np.sqrt(squared)
