"""A patchwork of forum recipes: apply_along_axis, insert, and the expanded square for distances."""

import numpy as np


def as_column(v):
    return np.atleast_2d(v).T


def demean(vec):
    return vec - np.average(vec)


def unit_vector(vec):
    magnitude = np.sqrt(vec.dot(vec))
    return vec / magnitude


def center_columns(X):
    return np.apply_along_axis(demean, 0, X)


def center_rows(X):
    centered = [demean(row) for row in X]
    return np.vstack(centered)


def normalize(X, axis):
    return np.apply_along_axis(unit_vector, axis, X)


def column_shares(X):
    data = np.asarray(X, dtype=float)
    weights = np.reciprocal(data.sum(axis=0))
    return data @ np.diag(weights)


def inner_and_outer(u, v):
    dot_product = np.vdot(u, v)
    outer_product = np.kron(u, v).reshape(u.size, v.size)
    return dot_product, outer_product


def add_ones_column(X):
    return np.insert(X, 0, values=1, axis=1)


def pairwise_distances(A, B):
    # (a - b)^2 = a^2 - 2ab + b^2
    a2 = np.sum(np.square(A), axis=1)[:, np.newaxis]
    b2 = np.sum(np.square(B), axis=1)
    dists = -2 * np.dot(A, B.T)
    dists = dists + a2 + b2
    dists = np.maximum(dists, 0)  # rounding can leave tiny negatives
    return np.sqrt(dists)
