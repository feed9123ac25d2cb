"""Linear regression."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Scaled(NamedTuple):
    data: np.ndarray
    mu: np.ndarray
    sigma: np.ndarray


@dataclass
class Dataset:
    features: np.ndarray
    targets: np.ndarray

    def __post_init__(self):
        self.targets = self.targets.reshape(len(self.features))

    @property
    def size(self) -> int:
        return self.features.shape[0]

    def errors(self, weights: np.ndarray) -> np.ndarray:
        predicted = hypothesis(self.features, weights.ravel())
        return predicted - self.targets

    def cost(self, weights: np.ndarray) -> float:
        squared = self.errors(weights) ** 2
        return float(squared.sum() / (2 * self.size))

    def gradient(self, weights: np.ndarray) -> np.ndarray:
        weighted = self.features * self.errors(weights)[:, np.newaxis]
        return weighted.mean(axis=0).reshape(weights.shape)


def hypothesis(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    return X.dot(theta)


def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    return Dataset(X, y).cost(theta)


def feature_normalize(X: np.ndarray) -> tuple:
    mu = X.mean(axis=0)
    sigma = np.sqrt(X.var(axis=0))
    result = Scaled(
        data=(X - mu) / sigma,
        mu=mu,
        sigma=sigma,
    )
    return tuple(result)


def gradient_descent(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, num_iters: int):
    data = Dataset(X, y)
    trail = [theta]
    for _ in range(num_iters):
        latest = trail[-1]
        trail.append(latest - alpha * data.gradient(latest))
    J_history = np.array([data.cost(weights) for weights in trail[1:]])
    return trail[-1], J_history


def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    data = Dataset(X, y)
    gram = data.features.T.dot(data.features)
    moment = data.features.T.dot(data.targets)
    solution = np.linalg.solve(gram, moment)
    return solution if y.ndim == 1 else solution.reshape(-1, 1)
