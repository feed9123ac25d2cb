"""A Java developer: typed, camelCase, a static utility class and checked arguments."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


class NeuronUtils:
    @staticmethod
    def countSamples(data: np.ndarray) -> int:
        return data.shape[1]

    @staticmethod
    def activate(weights: np.ndarray, bias: float, data: np.ndarray) -> np.ndarray:
        if weights.shape[0] != data.shape[0]:
            raise ValueError("Expected one weight for each feature")
        weightedSum = weights.transpose().dot(data)
        return sigmoid(weightedSum + bias)

    @staticmethod
    def totalLoss(outputs: np.ndarray, labels: np.ndarray) -> float:
        positiveTerm = labels.dot(np.log(outputs).transpose())
        negativeTerm = (1.0 - labels).dot(np.log(1.0 - outputs).transpose())
        return -1.0 * (positiveTerm + negativeTerm)[0][0]


def initialize(n: int) -> tuple:
    initialWeights = np.zeros([n, 1], np.float64)
    initialBias: float = 0.0
    return (initialWeights, initialBias)


def propagate(w, b, X, Y) -> tuple:
    scaleFactor: float = 1.0 / NeuronUtils.countSamples(X)
    outputs = NeuronUtils.activate(w, b, X)
    averageLoss = scaleFactor * NeuronUtils.totalLoss(outputs, Y)
    outputError = np.subtract(outputs, Y)
    weightGradient = scaleFactor * X.dot(outputError.transpose())
    biasGradient = scaleFactor * outputError.sum()
    return ({"dw": weightGradient, "db": biasGradient}, averageLoss)


def optimize(w, b, X, Y, num_iterations: int, learning_rate: float) -> tuple:
    currentWeights = w.copy()
    currentBias = b
    costHistory = [0.0] * num_iterations
    iteration = 0
    while True:
        gradients, currentCost = propagate(currentWeights, currentBias, X, Y)
        costHistory[iteration] = currentCost
        currentWeights = currentWeights - learning_rate * gradients.get("dw")
        currentBias = currentBias - learning_rate * gradients.get("db")
        iteration = iteration + 1
        if iteration >= num_iterations:
            break
    return ({"w": currentWeights, "b": currentBias}, costHistory)


def predict(w, b, X, threshold: float = 0.5) -> np.ndarray:
    sampleCount = NeuronUtils.countSamples(X)
    outputs = NeuronUtils.activate(w, b, X)
    result = np.ones([1, sampleCount])
    for index in range(sampleCount):
        if outputs[0][index] <= threshold:
            result[0][index] = 0
    return result
