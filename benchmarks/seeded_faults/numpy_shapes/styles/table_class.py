"""Shapes and broadcasting, with a little class so that I only get the axes right once."""

import numpy as np


class Table:
    def __init__(self, data):
        self.data = np.asarray(data, dtype=float)
        self.n_rows = self.data.shape[0]

    def totals(self, axis):
        return self.data.sum(axis=axis, keepdims=True)

    def means(self, axis):
        count = self.data.shape[axis]
        return self.totals(axis) / count

    def centered(self, axis=0):
        return self.data - self.means(axis)

    def lengths(self, axis):
        squared = Table(self.data**2)
        return np.sqrt(squared.totals(axis))


def as_column(v):
    return v[:, np.newaxis]


def center_columns(X):
    return Table(X).centered()


def center_rows(X):
    return Table(X).centered(axis=1)


def normalize(X, axis):
    table = Table(X)
    return table.data / table.lengths(axis)


def column_shares(X):
    table = Table(X)
    return table.data / table.totals(axis=0)


def inner_and_outer(u, v):
    inner = np.vdot(u, v)
    outer = as_column(u) * v
    return inner, outer


def add_ones_column(X):
    table = Table(X)
    intercept = np.full(table.n_rows, 1.0)
    return np.column_stack((intercept, table.data))


def pairwise_distances(A, B):
    offsets = Table(A[:, np.newaxis] - B[np.newaxis])
    return offsets.lengths(axis=2)[:, :, 0]
