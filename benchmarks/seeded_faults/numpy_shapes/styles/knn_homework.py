import numpy as np


def sq_norms(M, axis):
    """Squared length along an axis, which stays in the shape."""
    return np.sum(M**2, axis=axis, keepdims=True)


def as_column(v):
    num = v.shape[0]
    return np.reshape(v, (num, 1))


def center_columns(X):
    mean_image = np.mean(X, axis=0)
    return X - mean_image


def center_rows(X):
    num_train = X.shape[0]
    per_example = np.sum(X, axis=1) / X.shape[1]
    return X - per_example.reshape(num_train, 1)


def normalize(X, axis):
    norms = np.sqrt(sq_norms(X, axis))
    return X / norms


def column_shares(X):
    denom = np.sum(X, axis=0, keepdims=True)
    return X / denom


def inner_and_outer(u, v):
    score = u.dot(v)
    table = as_column(u).dot(as_column(v).T)
    return score, table


def add_ones_column(X):
    # the bias trick
    bias = np.ones((X.shape[0], 1))
    return np.hstack([bias, X])


def pairwise_distances(A, B):
    # |a - b|^2 = |a|^2 - 2 a.b + |b|^2
    test_sq = sq_norms(A, 1)
    train_sq = sq_norms(B, 1).T
    cross = A.dot(B.T)
    dists = test_sq - 2 * cross + train_sq
    dists = np.maximum(dists, 0)
    return np.sqrt(dists)
