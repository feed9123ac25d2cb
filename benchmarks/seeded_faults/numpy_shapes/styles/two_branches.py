"""Shapes and broadcasting"""

import numpy as np

COLUMNS = 0
ROWS = 1


def line_up(values, direction):
    # makes one value per column (or per row) fit against the matrix
    if direction == COLUMNS:
        return values.reshape((1, len(values)))
    return values.reshape((len(values), 1))


def as_column(v):
    return line_up(v, ROWS)


def center_columns(X):
    means = X.mean(COLUMNS)
    return X - line_up(means, COLUMNS)


def center_rows(X):
    means = X.mean(ROWS)
    return X - line_up(means, ROWS)


def normalize(X, axis):
    squares = X * X
    if axis == COLUMNS:
        lengths = np.sqrt(squares.sum(COLUMNS))
        answer = X / line_up(lengths, COLUMNS)
    elif axis == ROWS:
        lengths = np.sqrt(squares.sum(ROWS))
        answer = X / line_up(lengths, ROWS)
    else:
        raise ValueError("axis has to be 0 or 1")
    return answer


def column_shares(X):
    totals = X.sum(COLUMNS)
    return X / line_up(totals, COLUMNS)


def inner_and_outer(u, v):
    inner = line_up(u, COLUMNS) @ line_up(v, ROWS)
    outer = line_up(u, ROWS) @ line_up(v, COLUMNS)
    return inner.item(), outer


def add_ones_column(X):
    height, width = X.shape
    answer = np.ones((height, width + 1))
    answer[:, 1:] = X
    return answer


def pairwise_distances(A, B):
    step = A[:, np.newaxis, :] - B[np.newaxis, :, :]
    squared = (step * step).sum(2)
    return np.sqrt(squared)
