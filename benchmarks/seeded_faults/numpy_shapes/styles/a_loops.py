import numpy as np


def as_column(v):
    return np.array([[x] for x in v])


def center_columns(X):
    out = np.zeros(X.shape)
    for j in range(X.shape[1]):
        out[:, j] = X[:, j] - X[:, j].mean()
    return out


def center_rows(X):
    m, n = X.shape
    out = np.zeros((m, n))
    for i in range(m):
        average = sum(X[i]) / n
        out[i] = X[i] - average
    return out


def normalize(X, axis):
    if axis == 0:
        lengths = np.sqrt((X * X).sum(axis=0))
    else:
        lengths = np.sqrt((X * X).sum(axis=1)).reshape(-1, 1)
    return X / lengths


def column_shares(X):
    out = np.zeros(X.shape)
    for j in range(X.shape[1]):
        total = X[:, j].sum()
        out[:, j] = X[:, j] / total
    return out


def inner_and_outer(u, v):
    n = len(u)
    inner = 0
    outer = np.zeros((n, n))
    for i in range(n):
        inner += u[i] * v[i]
        for j in range(n):
            outer[i, j] = u[i] * v[j]
    return inner, outer


def add_ones_column(X):
    return np.column_stack([np.ones(len(X)), X])


def pairwise_distances(A, B):
    left = A.reshape(len(A), 1, -1)
    right = B.reshape(1, len(B), -1)
    return np.linalg.norm(left - right, axis=2)
