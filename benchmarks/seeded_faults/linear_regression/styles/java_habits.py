import math

import numpy as np


def toVector(array):
    result = np.array(array, dtype=np.float64)
    return result.flatten()


def getResiduals(X, y, theta):
    predicted = hypothesis(X, toVector(theta))
    actual = toVector(y)
    return predicted - actual


def getMean(values):
    total = 0.0
    for value in values:
        total += value
    return total / len(values)


def getStdDev(values, mean):
    total = 0.0
    for value in values:
        total += (value - mean) * (value - mean)
    return math.sqrt(total / len(values))


def hypothesis(X, theta):
    return np.matmul(X, theta)


def compute_cost(X, y, theta):
    numExamples = X.shape[0]
    residuals = getResiduals(X, y, theta)
    sumOfSquares = np.sum(residuals * residuals)
    return float(sumOfSquares / (2.0 * numExamples))


def feature_normalize(X):
    numRows, numCols = X.shape
    means = np.zeros(numCols)
    stdDevs = np.zeros(numCols)
    result = np.zeros((numRows, numCols))
    for col in range(numCols):
        means[col] = getMean(X[:, col])
        stdDevs[col] = getStdDev(X[:, col], means[col])
        result[:, col] = (X[:, col] - means[col]) / stdDevs[col]
    return result, means, stdDevs


def gradient_descent(X, y, theta, alpha, num_iters):
    numExamples, numFeatures = X.shape
    weights = toVector(theta)
    costList = []
    counter = 0
    while counter < num_iters:
        residuals = getResiduals(X, y, weights)
        for j in range(numFeatures):
            partial = np.sum(residuals * X[:, j]) / numExamples
            weights[j] = weights[j] - alpha * partial
        costList.append(compute_cost(X, y, weights))
        counter += 1
    return weights.reshape(theta.shape), np.array(costList)


def normal_equation(X, y):
    transposed = np.transpose(X)
    leftSide = np.matmul(transposed, X)
    rightSide = np.matmul(transposed, y)
    return np.linalg.solve(leftSide, rightSide)
