"""Shapes and broadcasting

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def as_column(v):
    """The entries of a rank-1 array, as a column.

    v: (n,) numbers

    Returns shape (n, 1), with the entries in the same order.

    Example:
        v = np.array([4.0, -1.0, 7.0])
        column = as_column(v)
        # column is np.array([[4.0],
        #                     [-1.0],
        #                     [7.0]])
    """
    raise NotImplementedError


def center_columns(X):
    """Subtract from each entry the mean of its column.

    X: (m, n) numbers

    Returns a new (m, n) array, in which each column has a mean of 0.

    Example:
        X = np.array([[1.0, 10.0],
                      [2.0, 40.0],
                      [6.0, 10.0]])
        centred = center_columns(X)
        # centred is np.array([[-2.0, -10.0],
        #                      [-1.0, 20.0],
        #                      [3.0, -10.0]])
    """
    raise NotImplementedError


def center_rows(X):
    """Subtract from each entry the mean of its row.

    X: (m, n) numbers

    Returns a new (m, n) array, in which each row has a mean of 0.

    Example:
        X = np.array([[1.0, 2.0, 6.0],
                      [10.0, 40.0, 10.0]])
        centred = center_rows(X)
        # centred is np.array([[-2.0, -1.0, 3.0],
        #                      [-10.0, 20.0, -10.0]])
    """
    raise NotImplementedError


def normalize(X, axis):
    """Scale each column, or each row, to a Euclidean length of 1.

    X:    (m, n) numbers; none of the lengths is 0
    axis: 0 to scale each column, or 1 to scale each row; it is passed by name

    Returns a new (m, n) array.

    Example:
        X = np.array([[3.0, 0.0, -8.0],
                      [4.0, 2.0, 6.0]])
        axis = 0
        scaled = normalize(X, axis=axis)
        # scaled is np.array([[0.6, 0.0, -0.8],
        #                     [0.8, 1.0, 0.6]])
    """
    raise NotImplementedError


def column_shares(X):
    """Each entry as a share of its column's total.

    X: (m, n) positive numbers

    Returns a new (m, n) array of fractions, not percentages: each column adds up to 1.

    Example:
        X = np.array([[1.0, 6.0, 2.0],
                      [3.0, 4.0, 8.0]])
        shares = column_shares(X)
        # shares is np.array([[0.25, 0.6, 0.2],
        #                     [0.75, 0.4, 0.8]])
    """
    raise NotImplementedError


def inner_and_outer(u, v):
    """The two products of two vectors.

    u: (n,) numbers
    v: (n,) numbers

    Returns (inner, outer): one number, and an (n, n) table with u down its side and v along
    its top.

    Example:
        u = np.array([1.0, 2.0, 3.0])
        v = np.array([4.0, 0.0, -2.0])
        inner, outer = inner_and_outer(u, v)
        # inner is -2.0
        # outer is np.array([[4.0, 0.0, -2.0],
        #                    [8.0, 0.0, -4.0],
        #                    [12.0, 0.0, -6.0]])
    """
    raise NotImplementedError


def add_ones_column(X):
    """Put a column of ones in front of the columns of X.

    X: (m, n) numbers

    Returns a new (m, n + 1) array.

    Example:
        X = np.array([[5.0, 2.0],
                      [7.0, 0.5],
                      [-3.0, 4.0]])
        with_ones = add_ones_column(X)
        # with_ones is np.array([[1.0, 5.0, 2.0],
        #                        [1.0, 7.0, 0.5],
        #                        [1.0, -3.0, 4.0]])
    """
    raise NotImplementedError


def pairwise_distances(A, B):
    """The Euclidean distance from each point of A to each point of B, without a loop.

    A: (m, n) points, one in each row
    B: (k, n) points, one in each row

    Returns shape (m, k). Entry [i, j] is the distance from A[i] to B[j].

    Example:
        A = np.array([[0.0, 0.0],
                      [3.0, 4.0],
                      [6.0, 0.0]])
        B = np.array([[3.0, 0.0],
                      [6.0, 8.0],
                      [0.0, 8.0],
                      [0.0, 0.0]])
        distances = pairwise_distances(A, B)
        # distances is np.array([[3.0, 10.0, 8.0, 0.0],
        #                        [4.0, 5.0, 5.0, 5.0],
        #                        [3.0, 8.0, 10.0, 6.0]])
    """
    raise NotImplementedError


# Exercise numpy_shapes, build 90e875247032
