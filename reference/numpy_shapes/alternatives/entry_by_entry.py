"""Loops and lists wherever they are allowed, and distances from the expanded square."""

import math

import numpy as np


def as_column(v):
    return np.array([[entry] for entry in v])


def center_columns(X):
    return center_rows(X.T).T


def center_rows(X):
    return np.array([row - sum(row) / len(row) for row in X])


def normalize(X, axis):
    if axis == 0:
        return normalize(X.T, axis=1).T
    return np.array([row / math.hypot(*row) for row in X])


def column_shares(X):
    shares = np.zeros(X.shape)
    for j in range(X.shape[1]):
        shares[:, j] = X[:, j] / sum(X[:, j])
    return shares


def inner_and_outer(u, v):
    table = np.array([[a * b for b in v] for a in u])
    return float(np.trace(table)), table


def add_ones_column(X):
    return np.array([[1, *row] for row in X])


def pairwise_distances(A, B):
    squares = (A * A).sum(1).reshape(-1, 1) - 2 * A.dot(B.T) + (B * B).sum(1)
    return np.maximum(squares, 0) ** 0.5
