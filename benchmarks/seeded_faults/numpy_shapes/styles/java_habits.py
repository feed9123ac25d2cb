import numpy as np

ROW_AXIS = 0
COL_AXIS = 1


def as_column(v):
    numEntries = v.shape[0]
    return np.reshape(v, (numEntries, 1))


def getAverage(matrix, direction):
    total = np.sum(matrix, axis=direction)
    count = matrix.shape[direction]
    return total / count


def center_columns(X):
    columnAverages = getAverage(X, ROW_AXIS)
    return X - columnAverages


def center_rows(X):
    rowAverages = getAverage(X, COL_AXIS)
    rowAverages = as_column(rowAverages)
    return X - rowAverages


def normalize(X, axis):
    sumOfSquares = np.sum(X * X, axis=axis)
    magnitudes = np.sqrt(sumOfSquares)
    if axis == COL_AXIS:
        magnitudes = as_column(magnitudes)
    return X / magnitudes


def column_shares(X):
    numRows, numCols = X.shape
    result = np.zeros((numRows, numCols))
    for col in range(numCols):
        columnTotal = np.sum(X[:, col])
        result[:, col] = X[:, col] / columnTotal
    return result


def inner_and_outer(u, v):
    size = len(u)
    innerProduct = 0.0
    outerProduct = np.zeros((size, size))
    for i in range(size):
        innerProduct += u[i] * v[i]
        outerProduct[i, :] = u[i] * v
    return innerProduct, outerProduct


def add_ones_column(X):
    numRows = X.shape[0]
    onesColumn = np.ones((numRows, 1))
    return np.concatenate((onesColumn, X), axis=COL_AXIS)


def pairwise_distances(A, B):
    expandedA = np.expand_dims(A, 1)
    expandedB = np.expand_dims(B, 0)
    differences = expandedA - expandedB
    squaredDistances = np.sum(differences * differences, axis=2)
    return np.sqrt(squaredDistances)
