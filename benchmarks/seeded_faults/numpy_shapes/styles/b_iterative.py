import numpy as np


def as_column(v):
    column = np.zeros((len(v), 1))
    column[:, 0] = v
    return column


def center_columns(X):
    columns = [col - np.mean(col) for col in X.T]
    return np.array(columns).T


def center_rows(X):
    centered = np.array(X, dtype=float)
    for row in centered:
        row -= np.mean(row)
    return centered


def normalize(X, axis):
    vectors = X.T if axis == 0 else X
    scaled = []
    for vector in vectors:
        size = np.sqrt(np.dot(vector, vector))
        scaled.append(vector / size)
    scaled = np.array(scaled)
    return scaled.T if axis == 0 else scaled


def column_shares(X):
    totals = np.zeros(X.shape[1])
    for row in X:
        totals += row
    return X / totals


def inner_and_outer(u, v):
    inner = sum(a * b for a, b in zip(u, v))
    outer = np.array([a * v for a in u])
    return inner, outer


def add_ones_column(X):
    rows = [np.append(1, row) for row in X]
    return np.array(rows)


def pairwise_distances(A, B):
    delta = np.expand_dims(A, 1) - np.expand_dims(B, 0)
    delta = delta ** 2
    total = delta.sum(axis=2)
    distances = np.sqrt(total)
    return distances
