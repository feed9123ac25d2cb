import math

import numpy as np


def as_column(v):
    n = len(v)
    out = np.zeros((n, 1))
    for i in range(n):
        out[i][0] = v[i]
    return out


def average(nums):
    s = 0
    for x in nums:
        s += x
    return s / len(nums)


def center_columns(X):
    out = np.zeros(X.shape)
    for j in range(len(X[0])):
        out[:, j] = X[:, j] - average(X[:, j])
    return out


def center_rows(X):
    out = X * 1.0
    for i in range(len(X)):
        out[i, :] -= average(X[i, :])
    return out


def magnitude(nums):
    s = 0
    for x in nums:
        s = s + x**2
    return math.sqrt(s)


def normalize(X, axis):
    rows, cols = X.shape
    out = np.zeros((rows, cols))
    if axis == 0:
        for j in range(cols):
            out[:, j] = X[:, j] / magnitude(X[:, j])
    else:
        for i in range(rows):
            out[i, :] = X[i, :] / magnitude(X[i, :])
    return out


def column_shares(X):
    rows, cols = X.shape
    out = np.zeros((rows, cols))
    for j in range(cols):
        budget = sum(X[:, j])
        for i in range(rows):
            out[i][j] = X[i][j] / budget
    return out


def inner_and_outer(u, v):
    n = len(u)
    inner = 0
    outer = np.zeros((n, n))
    for i in range(n):
        for j in range(n):
            outer[i][j] = u[i] * v[j]
            if i == j:
                inner += outer[i][j]
    return inner, outer


def add_ones_column(X):
    rows, cols = X.shape
    out = np.zeros((rows, cols + 1))
    for i in range(rows):
        out[i][0] = 1
        for j in range(cols):
            out[i][j + 1] = X[i][j]
    return out


def pairwise_distances(A, B):
    # had to look this one up because loops are not allowed
    d = A.reshape(len(A), 1, -1) - B
    d = d**2
    d = d.sum(axis=2)
    return np.sqrt(d)
