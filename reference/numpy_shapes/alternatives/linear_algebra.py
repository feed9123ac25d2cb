"""Matrix products and library calls, with a small guard against dividing by zero."""

import numpy as np
from numpy.linalg import norm


def centring_matrix(size):
    return np.eye(size) - 1 / size


def as_column(v):
    return np.atleast_2d(v).T


def center_columns(X):
    return centring_matrix(len(X)) @ X


def center_rows(X):
    return X @ centring_matrix(X.shape[1])


def normalize(X, axis=1):
    return X / np.expand_dims(norm(X, axis=axis) + 1e-8, axis)


def column_shares(X):
    return X @ np.diag(1 / np.einsum("ij->j", X))


def inner_and_outer(u, v):
    return np.vdot(u, v), np.outer(u, v)


def add_ones_column(X):
    return np.insert(X, 0, 1, axis=1)


def pairwise_distances(A, B):
    pairs = np.repeat(A, len(B), axis=0) - np.tile(B, (len(A), 1))
    return norm(pairs, axis=1).reshape(len(A), len(B))
