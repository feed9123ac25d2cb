# I think of X as a gradebook: a row for each student and a column for each test.
import numpy as np


def as_column(v):
    return np.array([[mark] for mark in v])


def center_columns(X):
    students, tests = X.shape
    class_total = np.zeros(tests)
    for marks in X:
        class_total = class_total + marks
    class_average = class_total / students
    return X - class_average


def center_rows(X):
    curved = []
    for marks in X:
        own_average = marks.mean()
        curved.append(marks - own_average)
    return np.array(curved)


def normalize(X, axis):
    book = X.T if axis == 0 else X
    scaled = np.empty(book.shape)
    for i, marks in enumerate(book):
        size = np.sqrt(marks @ marks)
        scaled[i] = marks / size
    return scaled.T if axis == 0 else scaled


def column_shares(X):
    points_given = sum(X)
    return np.array([marks / points_given for marks in X])


def inner_and_outer(u, v):
    weighted = 0
    table = []
    for i in range(len(u)):
        weighted += u[i] * v[i]
        table.append(u[i] * v)
    return weighted, np.array(table)


def add_ones_column(X):
    return np.array([[1.0, *marks] for marks in X])


def pairwise_distances(A, B):
    differences = A[:, None] - B
    return (differences**2).sum(-1) ** 0.5
