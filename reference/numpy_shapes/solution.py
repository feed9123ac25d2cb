"""Shapes and broadcasting: the reference solution."""

import numpy as np


def as_column(v):
    """The entries of a rank-1 array, as a column.

    v: (n,) numbers

    Returns shape (n, 1), with the entries in the same order.
    """
    return v.reshape(-1, 1)


def center_columns(X):
    """Subtract from each entry the mean of its column.

    X: (m, n) numbers

    Returns a new (m, n) array, in which each column has a mean of 0.
    """
    return X - X.mean(axis=0)


def center_rows(X):
    """Subtract from each entry the mean of its row.

    X: (m, n) numbers

    Returns a new (m, n) array, in which each row has a mean of 0.
    """
    # Shapes line up from the right, so the means have to stay a column.
    means = X.mean(axis=1, keepdims=True)
    return X - means


def normalize(X, axis):
    """Scale each column, or each row, to a Euclidean length of 1.

    X:    (m, n) numbers; none of the lengths is 0
    axis: 0 to scale each column, or 1 to scale each row; it is passed by name

    Returns a new (m, n) array.
    """
    lengths = np.sqrt(np.sum(X**2, axis=axis, keepdims=True))
    return X / lengths


def column_shares(X):
    """Each entry as a share of its column's total.

    X: (m, n) positive numbers

    Returns a new (m, n) array of fractions, not percentages: each column adds up to 1.
    """
    totals = X.sum(axis=0)
    return X / totals


def inner_and_outer(u, v):
    """The two products of two vectors.

    u: (n,) numbers
    v: (n,) numbers

    Returns (inner, outer): one number, and an (n, n) table with u down its side and v along
    its top.
    """
    inner = u @ v
    outer = u[:, np.newaxis] * v
    return inner, outer


def add_ones_column(X):
    """Put a column of ones in front of the columns of X.

    X: (m, n) numbers

    Returns a new (m, n + 1) array.
    """
    ones = np.ones((X.shape[0], 1))
    return np.hstack([ones, X])


def pairwise_distances(A, B):
    """The Euclidean distance from each point of A to each point of B, without a loop.

    A: (m, n) points, one in each row
    B: (k, n) points, one in each row

    Returns shape (m, k). Entry [i, j] is the distance from A[i] to B[j].
    """
    # (m, 1, n) against (k, n) broadcasts to (m, k, n): one difference for each pair.
    differences = A[:, np.newaxis, :] - B
    return np.sqrt(np.sum(differences**2, axis=2))
