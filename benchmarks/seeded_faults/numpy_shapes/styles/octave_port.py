# I know Octave, so I make the sizes match with tile (repmat) first.
import numpy as np


def as_column(v):
    n = v.size
    column = np.zeros((n, 1))
    column[:, 0] = v
    return column


def center_columns(X):
    m = X.shape[0]
    mu = np.sum(X, 0) / m
    return X - np.tile(mu, (m, 1))


def center_rows(X):
    m, n = X.shape
    mu = np.sum(X, 1) / n
    MU = np.tile(mu, (n, 1)).T
    assert MU.shape == (m, n)
    return X - MU


def normalize(X, axis):
    result = np.zeros(X.shape)
    squares = X * X
    if axis == 0:
        # one length for each column
        lengths = np.sqrt(squares.sum(0))
        result = X / np.tile(lengths, (X.shape[0], 1))
    else:
        # one length for each row
        lengths = np.sqrt(squares.sum(1))
        result = X / np.tile(as_column(lengths), (1, X.shape[1]))
    return result


def column_shares(X):
    totals = np.ones(X.shape[0]) @ X
    scale = np.diag(1 / totals)
    return X @ scale


def inner_and_outer(u, v):
    U = u.reshape(len(u), 1)
    V = v.reshape(len(v), 1)
    inner = (U.T @ V).item()
    outer = U @ V.T
    return inner, outer


def add_ones_column(X):
    m, n = X.shape
    result = np.zeros((m, n + 1))
    result[:, 0] = 1
    result[:, 1:] = X
    return result


def pairwise_distances(A, B):
    m = A.shape[0]
    k = B.shape[0]
    # every pair gets a row of its own
    left = np.repeat(A, k, axis=0)
    right = np.tile(B, (m, 1))
    D = np.sum((left - right) ** 2, 1)
    return np.sqrt(D).reshape(m, k)
