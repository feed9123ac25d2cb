"""Private helpers, and in-place arithmetic on float copies."""

import numpy as np


def _float_copy(a):
    return np.array(a, dtype=np.float64)


def _center(a, axis):
    out = _float_copy(a)
    out -= out.mean(axis=axis, keepdims=True)
    return out


def _length(a, axis):
    return np.sqrt(np.square(a).sum(axis=axis))


def as_column(v):
    out = _float_copy(v)
    return out.reshape((out.size, 1))


def center_columns(X):
    return _center(X, 0)


def center_rows(X):
    return _center(X, 1)


def normalize(X, axis):
    out = _float_copy(X)
    view = out if axis == 0 else out.T
    view /= _length(view, 0)
    return out


def column_shares(X):
    out = _float_copy(X)
    out /= out.sum(axis=0, keepdims=True)
    return out


def inner_and_outer(u, v):
    table = as_column(u) * v
    number = float(np.trace(table))
    return number, table


def add_ones_column(X):
    out = np.empty((X.shape[0], X.shape[1] + 1))
    out[:, 0] = 1
    out[:, 1:] = X
    return out


def pairwise_distances(A, B):
    # Coordinates run along the middle axis.
    gaps = A[:, :, np.newaxis] - B.T
    return _length(gaps, 1)
