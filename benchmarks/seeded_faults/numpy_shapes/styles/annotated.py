"""Shape practice. The shape of each value is noted beside it."""

import numpy as np


def as_column(v: np.ndarray) -> np.ndarray:
    """(n,) to (n, 1)."""
    row = np.atleast_2d(v)  # (1, n)
    return row.transpose()


def center_columns(X: np.ndarray) -> np.ndarray:
    """Remove each column's average."""
    centred = X.astype(float)  # a copy
    centred -= np.average(centred, axis=0)  # (n,)
    return centred


def center_rows(X: np.ndarray) -> np.ndarray:
    """Rows are the columns of the transpose."""
    flipped = np.swapaxes(X, 0, 1)  # (n, m)
    centred = center_columns(flipped)
    return np.swapaxes(centred, 0, 1)


def normalize(X: np.ndarray, axis: int) -> np.ndarray:
    """Unit length along the axis."""

    def length(values):
        return np.square(values).sum(axis) ** 0.5

    divisor = np.expand_dims(length(X), axis)  # (1, n) or (m, 1)
    return np.divide(X, divisor)


def column_shares(X: np.ndarray) -> np.ndarray:
    """Fractions of each column's total."""
    budget = np.add.reduce(X, axis=0)  # (n,)
    return np.true_divide(X, budget[None, :])


def inner_and_outer(u: np.ndarray, v: np.ndarray) -> tuple:
    """The inner product is the trace of the outer one."""
    table = u[:, None] * v[None, :]  # (n, n)
    number = float(np.trace(table))
    return number, table


def add_ones_column(X: np.ndarray) -> np.ndarray:
    """Intercept feature first."""
    bias = np.full((len(X), 1), 1.0)  # (m, 1)
    pieces = (bias, X)
    return np.concatenate(pieces, axis=-1)


def pairwise_distances(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    """Uses |a - b|^2 = |a|^2 + |b|^2 - 2 a.b."""
    a_sq = np.square(A).sum(axis=1)[:, None]  # (m, 1)
    b_sq = np.square(B).sum(axis=1)[None, :]  # (1, k)
    cross = np.inner(A, B)  # (m, k)
    squared = a_sq + b_sq - 2 * cross
    # Rounding can leave a tiny negative number.
    squared = np.maximum(squared, 0)
    return np.sqrt(squared)
