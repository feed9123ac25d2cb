"""Shapes and broadcasting, written the way I handle images: h rows by w columns, in float."""

import numpy as np


def to_float(img):
    return np.array(img, dtype=np.float64)


def as_column(v):
    return np.atleast_2d(v).T


def center_columns(X):
    out = to_float(X)
    out -= out.mean(axis=0)
    return out


def center_rows(X):
    out = to_float(X)
    bias = out.mean(axis=-1)
    out -= bias[..., None]
    return out


def normalize(X, axis):
    out = to_float(X)
    energy = (out * out).sum(axis=axis, keepdims=True)
    out /= np.sqrt(energy)
    return out


def column_shares(X):
    out = to_float(X)
    gain = 1.0 / out.sum(axis=0)
    out *= gain
    return out


def inner_and_outer(u, v):
    response = float((u * v).sum())
    xs, ys = np.meshgrid(v, u)
    kernel = ys * xs
    return response, kernel


def add_ones_column(X):
    border = ((0, 0), (1, 0))
    return np.pad(to_float(X), border, constant_values=1)


def pairwise_distances(A, B):
    h, channels = A.shape
    w = B.shape[0]
    cube = A.reshape(h, 1, channels) - B.reshape(1, w, channels)
    return np.linalg.norm(cube, axis=-1)
