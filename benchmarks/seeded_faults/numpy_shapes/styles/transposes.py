# Broadcasting works along the last axis, so flip the array whenever that helps.
import numpy as np


def as_column(v):
    return np.atleast_2d(v).T


def center_columns(X):
    return X - X.sum(0) / len(X)


def center_rows(X):
    flipped = center_columns(X.T)
    return flipped.T


def normalize(X, axis):
    if axis == 1:
        return normalize(X.T, axis=0).T
    lengths = (X**2).sum(0) ** 0.5
    return X / lengths


def column_shares(X):
    totals = X.T.sum(1)
    return X / totals


def inner_and_outer(u, v):
    U, V = as_column(u), as_column(v)
    inner = (U.T @ V)[0, 0]
    outer = U @ V.T
    return inner, outer


def add_ones_column(X):
    ones = np.ones(X.shape[0])
    return np.vstack([ones, X.T]).T


def pairwise_distances(A, B):
    # (n, m, 1) against (n, 1, k)
    diff = A.T[:, :, None] - B.T[:, None, :]
    return (diff**2).sum(0) ** 0.5
