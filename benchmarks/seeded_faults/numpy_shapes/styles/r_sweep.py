"""An R user who first rebuilds sweep, colMeans, cbind and their kin."""

import operator

import numpy as np

# R's MARGIN names the dimension that is kept, and counts from 1.
ROWS = 1
COLS = 2


def nrow(x):
    return x.shape[0]


def col_sums(x):
    return np.sum(x, axis=0)


def col_means(x):
    return col_sums(x) / nrow(x)


def sweep(x, margin, stats, fun=operator.sub):
    dims = [1, 1]
    dims[margin - 1] = len(stats)
    return fun(x, np.reshape(stats, dims))


def cbind(*pieces):
    return np.column_stack(pieces)


def as_column(v):
    return cbind(v)


def center_columns(X):
    return sweep(X, COLS, col_means(X))


def center_rows(X):
    row_means = col_means(X.T)
    return sweep(X, ROWS, row_means)


def normalize(X, axis):
    margin = COLS if axis == 0 else ROWS
    ss = np.sum(X**2, axis=axis)
    return sweep(X, margin, np.sqrt(ss), operator.truediv)


def column_shares(X):
    # prop.table(X, 2)
    return sweep(X, COLS, col_sums(X), fun=operator.truediv)


def inner_and_outer(u, v):
    crossprod = np.sum(u * v)
    tcrossprod = cbind(u) @ cbind(v).T
    return crossprod, tcrossprod


def add_ones_column(X):
    intercept = np.repeat(1, nrow(X))
    return cbind(intercept, X)


def pairwise_distances(A, B):
    # expand.grid(i, j), then one long table of differences
    i, j = np.meshgrid(np.arange(nrow(A)), np.arange(nrow(B)), indexing="ij")
    long = A[i.ravel()] - B[j.ravel()]
    dist = np.sqrt(np.sum(long**2, axis=1))
    return dist.reshape(nrow(A), nrow(B))
