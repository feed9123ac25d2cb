# Maths student here: everything is a matrix product if you try hard enough.
import numpy as np


def centering_matrix(size):
    J = np.ones((size, size))
    return np.eye(size) - J / size


def as_column(v):
    row = np.array([v])
    return row.T


def center_columns(X):
    C = centering_matrix(X.shape[0])
    return C @ X


def center_rows(X):
    C = centering_matrix(X.shape[1])
    return X @ C


def normalize(X, axis):
    if axis == 1:
        return normalize(X.T, axis=0).T
    gram = X.T @ X
    lengths = np.sqrt(np.diag(gram))
    return X @ np.diag(1 / lengths)


def column_shares(X):
    ones = np.ones((1, X.shape[0]))
    totals = ones @ X
    return X / totals


def inner_and_outer(u, v):
    n = len(u)
    inner = u @ v
    outer = np.kron(u, v).reshape(n, n)
    return inner, outer


def add_ones_column(X):
    m = X.shape[0]
    e = np.ones((m, 1))
    return np.block([e, X])


def pairwise_distances(A, B):
    m = A.shape[0]
    points = np.vstack((A, B))
    G = points @ points.T
    sq = np.diag(G)
    D2 = sq[:m, None] + sq[None, m:] - 2 * G[:m, m:]
    return np.sqrt(np.clip(D2, 0, None))
