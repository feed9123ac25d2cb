"""A Java programmer: static utility classes, counters, getters and explicit comparisons."""

import numpy as np
import scipy.optimize


class MatrixUtils:
    @staticmethod
    def toVector(array):
        return np.array(array, dtype=np.float64).reshape(-1)

    @staticmethod
    def withBiasColumn(matrix):
        rowCount = matrix.shape[0]
        columnCount = matrix.shape[1]
        result = np.ones((rowCount, columnCount + 1))
        result[:, 1:] = matrix
        return result

    @staticmethod
    def indexOfMax(values):
        bestIndex = 0
        for i in range(1, len(values)):
            if values[i] > values[bestIndex]:
                bestIndex = i
        return bestIndex


class CostEvaluator:
    def __init__(self, features, targets, strength):
        self.features = features
        self.targets = MatrixUtils.toVector(targets)
        self.strength = strength
        self.size = len(features)

    def getCost(self, weights):
        outputs = sigmoid(np.matmul(self.features, weights))
        total = 0.0
        i = 0
        while i < self.size:
            if self.targets[i] == 1.0:
                total -= np.log(outputs[i])
            else:
                total -= np.log(1.0 - outputs[i])
            i += 1
        for j in range(1, len(weights)):
            total += self.strength * weights[j] * weights[j] / 2.0
        return total / self.size

    def getGradient(self, weights):
        errors = sigmoid(np.matmul(self.features, weights)) - self.targets
        gradient = np.zeros(len(weights))
        for j in range(len(weights)):
            partial = np.dot(errors, self.features[:, j])
            if j != 0:
                partial += self.strength * weights[j]
            gradient[j] = partial / self.size
        return gradient


def sigmoid(z):
    denominator = 1.0 + np.power(np.e, -1.0 * z)
    return 1.0 / denominator


def lr_cost_function(theta, X, y, lambda_):
    evaluator = CostEvaluator(X, y, lambda_)
    weights = MatrixUtils.toVector(theta)
    return evaluator.getCost(weights), evaluator.getGradient(weights).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    inputs = MatrixUtils.withBiasColumn(X)
    models = np.zeros((num_labels, inputs.shape[1]))
    label = 0
    while label < num_labels:
        evaluator = CostEvaluator(inputs, np.equal(y, label), lambda_)
        guess = np.zeros(inputs.shape[1])
        outcome = scipy.optimize.minimize(evaluator.getCost, guess, jac=evaluator.getGradient)
        models[label, :] = outcome.x
        label += 1
    return models


def predict_one_vs_all(all_theta, X):
    samples = MatrixUtils.withBiasColumn(X)
    predictions = np.zeros(len(samples), dtype=int)
    for row in range(len(samples)):
        confidences = np.matmul(all_theta, samples[row])
        predictions[row] = MatrixUtils.indexOfMax(confidences)
    return predictions
