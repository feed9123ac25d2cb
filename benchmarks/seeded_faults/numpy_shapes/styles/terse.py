"""One expression for each function."""

import numpy as np


def as_column(v):
    return v[:, None]


def center_columns(X):
    return X - X.sum(0) / len(X)


def center_rows(X):
    return (X.T - X.mean(1)).T


def normalize(X, axis):
    return X / (X * X).sum(axis, keepdims=True) ** 0.5


def column_shares(X):
    return X / X.sum(0)


def inner_and_outer(u, v):
    return (u * v).sum(), u[:, None] @ v[None, :]


def add_ones_column(X):
    return np.c_[np.ones(len(X)), X]


def pairwise_distances(A, B):
    return ((A[:, None] - B[None]) ** 2).sum(-1) ** 0.5
