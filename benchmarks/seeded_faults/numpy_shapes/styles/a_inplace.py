import numpy as np


def as_column(v):
    column = np.array(v)
    column = column.reshape(len(v), 1)
    return column


def center_columns(X):
    result = X.astype(float)
    result -= result.mean(axis=0)
    return result


def center_rows(X):
    result = X.astype(float)
    result -= result.mean(axis=1)[:, np.newaxis]
    return result


def normalize(X, axis):
    result = X.astype(float)
    norms = np.linalg.norm(result, axis=axis)
    norms = np.expand_dims(norms, axis)
    result /= norms
    return result


def column_shares(X):
    shares = X.astype(float)
    shares /= shares.sum(axis=0, keepdims=True)
    return shares


def inner_and_outer(u, v):
    inner = (u * v).sum()
    outer = u[:, np.newaxis] * v
    return inner, outer


def add_ones_column(X):
    m, n = X.shape
    result = np.ones((m, n + 1))
    result[:, 1:] = X
    return result


def pairwise_distances(A, B):
    D = -2.0 * (A @ B.T)
    D += (A ** 2).sum(axis=1)[:, np.newaxis]
    D += (B ** 2).sum(axis=1)
    return np.sqrt(np.maximum(D, 0))
