"""A software developer: type hints, a frozen dataclass for the state, and small pure functions."""

from dataclasses import asdict, dataclass

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


@dataclass(frozen=True)
class State:
    w: np.ndarray
    b: float


def activate(state: State, X: np.ndarray) -> np.ndarray:
    scores = state.w.T @ X + state.b
    return sigmoid(scores)


def log_loss(probabilities: np.ndarray, truth: np.ndarray) -> float:
    likelihood = np.where(truth == 1, probabilities, 1 - probabilities)
    return -np.log(likelihood).mean().item()


def descend(state: State, rate: float, dw: np.ndarray, db: float) -> State:
    return State(
        w=state.w - rate * dw,
        b=state.b - rate * db,
    )


def initialize(n: int):
    state = State(w=np.zeros(shape=(n, 1)), b=0.0)
    return state.w, state.b


def propagate(w: np.ndarray, b: float, X: np.ndarray, Y: np.ndarray):
    _, sample_count = X.shape
    probabilities = activate(State(w, b), X)
    weighted_errors = (probabilities - Y) / sample_count
    grads = {
        "dw": X @ weighted_errors.T,
        "db": weighted_errors.sum().item(),
    }
    return grads, log_loss(probabilities, Y)


def optimize(w, b, X, Y, num_iterations: int, learning_rate: float):
    state = State(w, b)
    costs: list[float] = []
    for _ in range(num_iterations):
        grads, cost = propagate(state.w, state.b, X, Y)
        state = descend(state, learning_rate, **grads)
        costs.append(cost)
    return asdict(state), costs


def predict(w: np.ndarray, b: float, X: np.ndarray, threshold: float = 0.5):
    probabilities = activate(State(w, b), X)
    labels = np.zeros(probabilities.shape, dtype=int)
    labels[probabilities > threshold] = 1
    return labels
