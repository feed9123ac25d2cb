"""A tensor-minded student who spells each reduction as an einsum string."""

import numpy as np

SQUARED_LENGTH = {0: "ij,ij->j", 1: "ij,ij->i"}
RESCALE = {0: "ij,j->ij", 1: "ij,i->ij"}


def as_column(v):
    return v[..., None]


def center_columns(X):
    mu_j = np.einsum("ij->j", X) / X.shape[0]
    return X - mu_j[None, :]


def center_rows(X):
    mu_i = np.einsum("ij->i", X) / X.shape[1]
    return X - mu_i[:, None]


def normalize(X, axis):
    length2 = np.einsum(SQUARED_LENGTH[axis], X, X)
    factor = 1 / np.sqrt(length2)
    return np.einsum(RESCALE[axis], X, factor)


def column_shares(X):
    total_j = np.einsum("ij->j", X)
    return np.einsum(RESCALE[0], X, 1 / total_j)


def inner_and_outer(u, v):
    scalar = np.einsum("i,i->", u, v)
    tensor = np.einsum("i,j->ij", u, v)
    return float(scalar), tensor


def add_ones_column(X):
    return np.c_[np.ones(len(X)), X]


def pairwise_distances(A, B):
    r_ijc = A[:, None, :] - B[None, :, :]
    r2_ij = np.einsum("ijc,ijc->ij", r_ijc, r_ijc)
    return np.sqrt(r2_ij)
