"""Shapes and broadcasting: four of these are the same pattern, reduce and then combine."""

import operator
from functools import partial

import numpy as np


def against(summary, combine, X, axis):
    reduced = summary(X, axis=axis, keepdims=True)
    return combine(X, reduced)


subtract_mean = partial(against, np.mean, operator.sub)
divide_by_total = partial(against, np.sum, operator.truediv)


def euclid(values, axis, keepdims=False):
    powers = np.power(values, 2)
    total = powers.sum(axis=axis, keepdims=keepdims)
    return np.power(total, 1 / 2)


def as_column(v):
    return np.transpose([v])


def center_columns(X):
    return subtract_mean(X, axis=0)


def center_rows(X):
    return subtract_mean(X, axis=1)


def normalize(X, axis):
    return against(euclid, operator.truediv, X, axis)


def column_shares(X):
    return divide_by_total(X, axis=0)


def inner_and_outer(u, v):
    return (
        operator.matmul(u, v),
        np.outer(u, v),
    )


def add_ones_column(X):
    leading = np.ones_like(X[:, :1])
    return np.append(leading, X, axis=1)


def pairwise_distances(A, B):
    displacement = operator.sub(A[:, None, :], B[None, :, :])
    return euclid(displacement, axis=-1)
