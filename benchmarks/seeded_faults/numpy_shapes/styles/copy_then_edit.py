import numpy as np


def as_column(v):
    result = np.zeros((v.size, 1), dtype=v.dtype)
    result[:, 0] = v
    return result


def center_columns(X):
    result = X.astype(float)
    result -= np.average(X, axis=0)
    return result


def center_rows(X):
    result = X.astype(float)
    result -= np.average(X, axis=1).reshape(-1, 1)
    return result


def normalize(X, axis):
    result = X.astype(float)
    if axis == 0:
        for j in range(X.shape[1]):
            result[:, j] /= np.linalg.norm(X[:, j])
    else:
        for i in range(X.shape[0]):
            result[i] /= np.linalg.norm(X[i])
    return result


def column_shares(X):
    result = X.astype(float)
    result /= np.add.reduce(X, axis=0)
    return result


def inner_and_outer(u, v):
    inner = np.add.reduce(u * v)
    outer = np.multiply.outer(u, v)
    return inner, outer


def add_ones_column(X):
    rows, cols = X.shape
    result = np.ones((rows, cols + 1))
    result[:, 1:] = X
    return result


def pairwise_distances(A, B):
    # |a - b|^2 = |a|^2 - 2 a.b + |b|^2
    result = -2.0 * A.dot(B.T)
    result += np.square(A).sum(axis=1, keepdims=True)
    result += np.square(B).sum(axis=1)
    result[result < 0] = 0
    return np.sqrt(result)
