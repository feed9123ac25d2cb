"""Thinks in spreadsheets: writes a formula for one column, then fills it across the sheet."""

import numpy as np


def fill_across(formula, sheet):
    filled = np.zeros(sheet.shape)
    for col in range(sheet.shape[1]):
        filled[:, col] = formula(sheet[:, col])
    return filled


def fill_down(formula, sheet):
    return np.vstack([formula(row) for row in sheet])


def minus_average(cells):
    average = sum(cells) / len(cells)
    return cells - average


def sumproduct(first, second):
    return (first * second).sum()


def unit_length(cells):
    length = np.sqrt(sumproduct(cells, cells))
    return cells / length


def as_column(v):
    return np.array([[cell] for cell in v])


def center_columns(X):
    return fill_across(minus_average, X)


def center_rows(X):
    return fill_down(minus_average, X)


def normalize(X, axis):
    fill = fill_across if axis == 0 else fill_down
    return fill(unit_length, X)


def column_shares(X):
    return fill_across(lambda cells: cells / cells.sum(), X)


def inner_and_outer(u, v):
    inner = sumproduct(u, v)
    times_table = np.column_stack([u * heading for heading in v])
    return inner, times_table


def add_ones_column(X):
    rows, cols = X.shape
    sheet = np.ones((rows, cols + 1))
    sheet[:, 1:] = X
    return sheet


def pairwise_distances(A, B):
    # One long table with a row for every pair, then pivot it.
    m, k = len(A), len(B)
    left = np.repeat(A, k, axis=0)
    right = np.tile(B, (m, 1))
    sumsq = ((left - right) ** 2).sum(axis=1)
    return np.sqrt(sumsq).reshape(m, k)
