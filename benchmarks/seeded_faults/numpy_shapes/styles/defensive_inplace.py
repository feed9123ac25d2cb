"""Shapes and broadcasting: convert the input once, then work on my own copy."""

import numpy as np


def _own_matrix(data):
    mat = np.array(data, dtype=float)
    if mat.ndim != 2:
        raise ValueError(f"expected a matrix, got shape {mat.shape}")
    return mat


def _own_vector(data):
    vec = np.array(data, dtype=float)
    if vec.ndim != 1:
        raise ValueError(f"expected a vector, got shape {vec.shape}")
    return vec


def as_column(v):
    vec = _own_vector(v)
    return vec.reshape(vec.size, 1)


def center_columns(X):
    mat = _own_matrix(X)
    mat -= np.mean(mat, axis=0)
    return mat


def center_rows(X):
    mat = _own_matrix(X)
    n_rows, _ = mat.shape
    mat -= np.mean(mat, axis=1).reshape(n_rows, 1)
    return mat


def normalize(X, axis):
    if axis not in (0, 1):
        raise ValueError("axis must be 0 or 1")
    mat = _own_matrix(X)
    norms = np.linalg.norm(
        mat,
        ord=2,
        axis=axis,
        keepdims=True,
    )
    mat /= norms
    return mat


def column_shares(X):
    mat = _own_matrix(X)
    totals = np.sum(mat, axis=0, keepdims=True)
    mat /= totals
    return mat


def inner_and_outer(u, v):
    left, right = _own_vector(u), _own_vector(v)
    if left.size != right.size:
        raise ValueError("u and v must have the same length")
    table = as_column(left) * right
    scalar = float(np.trace(table))
    return scalar, table


def add_ones_column(X):
    mat = _own_matrix(X)
    return np.insert(mat, 0, 1.0, axis=1)


def pairwise_distances(A, B):
    src, dst = _own_matrix(A), _own_matrix(B)
    if src.shape[1] != dst.shape[1]:
        raise ValueError("the points must have the same number of coordinates")
    offsets = src[:, None] - dst
    offsets **= 2
    return np.sqrt(np.sum(offsets, axis=-1))
