"""Linear regression with broadcasting and averages."""

from __future__ import annotations

import numpy as np


def _col(a: np.ndarray) -> np.ndarray:
    """View a rank-1 array as a column. Columns pass through."""
    return a[:, None] if a.ndim == 1 else a


def _errors(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Prediction minus target, (m, 1)."""
    return np.subtract(hypothesis(X, _col(theta)), _col(y))


def hypothesis(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
    weighted = X * theta.reshape(1, -1)
    is_column = theta.ndim > 1
    return weighted.sum(axis=1, keepdims=is_column)


def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    squared = np.square(_errors(X, y, theta))
    return np.average(squared).item() / 2


def feature_normalize(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    scaled = X.astype(float)
    mu = np.average(scaled, axis=0)
    scaled -= mu
    sigma = scaled.std(axis=0, ddof=0)
    scaled /= sigma
    return scaled, mu, sigma


def gradient_descent(
    X: np.ndarray,
    y: np.ndarray,
    theta: np.ndarray,
    alpha: float,
    num_iters: int,
) -> tuple[np.ndarray, np.ndarray]:
    path = [theta]
    for _ in range(num_iters):
        current = path[-1]
        gradient = np.average(
            _errors(X, y, current) * X,
            axis=0,
        )
        path.append(current - alpha * gradient.reshape(theta.shape))
    costs = [compute_cost(X, y, point) for point in path[1:]]
    return path[-1], np.array(costs)


def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    solution = np.linalg.solve(X.T @ X, X.T @ _col(y))
    return solution[:, 0] if y.ndim == 1 else solution
