"""NumPy's named functions in place of operators, over several lines."""

import numpy as np
from numpy.linalg import norm


def as_column(vec):
    return np.atleast_2d(vec).T


def center_columns(mat):
    return np.subtract(
        mat,
        np.average(mat, axis=0),
    )


def center_rows(mat):
    avg = np.tile(
        np.average(mat, axis=1)[:, np.newaxis],
        (1, mat.shape[1]),
    )
    return np.subtract(mat, avg)


def normalize(mat, axis):
    size = norm(
        mat,
        ord=2,
        axis=axis,
        keepdims=True,
    )
    return np.divide(mat, size)


def column_shares(mat):
    scale = np.diag(1 / np.einsum("ij->j", mat))
    return np.matmul(mat, scale)


def inner_and_outer(a, b):
    return (
        np.inner(a, b),
        np.outer(a, b),
    )


def add_ones_column(mat):
    return np.insert(mat, 0, 1, axis=1)


def pairwise_distances(P, Q):
    delta = np.subtract(
        np.expand_dims(P, 1),
        np.expand_dims(Q, 0),
    )
    return np.sqrt(np.einsum("ijc,ijc->ij", delta, delta))
