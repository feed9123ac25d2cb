"""Shapes and broadcasting. Whenever an axis goes missing I put it back with expand_dims."""

import numpy as np


def as_column(v):
    return np.expand_dims(v, axis=1)


def center_columns(X):
    avg = np.average(X, axis=0)
    return X - np.expand_dims(avg, 0)


def center_rows(X):
    avg = np.average(X, axis=1)
    avg = np.expand_dims(avg, 1)
    return X - avg


def normalize(X, axis):
    sum_sq = np.sum(np.square(X), axis=axis)
    length = np.expand_dims(np.sqrt(sum_sq), axis)
    return X / length


def column_shares(X):
    total = np.expand_dims(np.sum(X, axis=0), 0)
    return X / total


def inner_and_outer(u, v):
    side = np.expand_dims(u, 1)
    top = np.expand_dims(v, 0)
    table = side * top
    return np.trace(table), table


def add_ones_column(X):
    ones = np.expand_dims(np.ones(len(X)), 1)
    return np.concatenate((ones, X), axis=1)


def pairwise_distances(A, B):
    A3 = np.expand_dims(A, 1)
    B3 = np.expand_dims(B, 0)
    gaps = np.square(A3 - B3)
    return np.sqrt(np.sum(gaps, axis=2))
