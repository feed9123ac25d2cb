from dataclasses import dataclass

import numpy as np
from scipy.optimize import fmin_l_bfgs_b


def sigmoid(z):
    z = np.asarray(z, dtype=float)
    small = np.exp(-np.abs(z))
    top = np.where(z >= 0, 1.0, small)
    return top / (1.0 + small)


@dataclass
class BinaryTask:
    """One yes-or-no question, with the data needed to answer it."""

    inputs: np.ndarray
    answers: np.ndarray
    strength: float

    @property
    def count(self):
        return len(self.inputs)

    def confidence(self, weights):
        return sigmoid(self.inputs @ weights)

    def cost(self, weights):
        yes = self.confidence(weights)
        correct = np.where(self.answers == 1, yes, 1 - yes)
        misfit = -np.mean(np.log(correct))
        size = np.linalg.norm(weights[1:]) ** 2
        return misfit + self.strength * size / self.count / 2

    def gradient(self, weights):
        errors = self.confidence(weights) - self.answers
        total = self.inputs.T @ errors
        total[1:] += self.strength * weights[1:]
        return total / self.count


def lr_cost_function(theta, X, y, lambda_):
    task = BinaryTask(X, y.reshape(-1), lambda_)
    weights = theta.reshape(-1)
    return task.cost(weights), task.gradient(weights).reshape(theta.shape)


def prepend_ones(table):
    ones = np.ones((table.shape[0], 1))
    return np.concatenate([ones, table], axis=1)


def one_vs_all(X, y, num_labels, lambda_):
    inputs = prepend_ones(X)
    fitted = {}
    for label in range(num_labels):
        answers = (y.reshape(-1) == label) * 1.0
        task = BinaryTask(inputs, answers, lambda_)
        guess = np.zeros(inputs.shape[1])
        best, _, _ = fmin_l_bfgs_b(task.cost, guess, fprime=task.gradient)
        fitted[label] = best
    return np.array(list(fitted.values()))


def predict_one_vs_all(all_theta, X):
    scores = prepend_ones(X) @ all_theta.transpose()
    ranking = np.argsort(-scores, axis=1, kind="stable")
    return ranking[:, 0]
