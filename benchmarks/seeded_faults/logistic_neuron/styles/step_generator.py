from itertools import islice

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n: int) -> tuple[np.ndarray, float]:
    return np.zeros(shape=(n, 1), dtype=float), 0.0


def propagate(w: np.ndarray, b: float, X: np.ndarray, Y: np.ndarray) -> tuple[dict, float]:
    probs = sigmoid(w.T @ X + b)
    losses = np.where(Y == 1, -np.log(probs), -np.log1p(-probs))
    delta = probs - Y
    grads = {
        "dw": (X * delta).mean(axis=1, keepdims=True),
        "db": float(delta.mean()),
    }
    return grads, float(losses.mean())


def descent(w, b, X, Y, lr):
    """Yield the cost before each step and the parameters after it, forever."""
    while True:
        grads, cost = propagate(w, b, X, Y)
        w = w - lr * grads["dw"]
        b = b - lr * grads["db"]
        yield cost, w, b


def optimize(w, b, X, Y, num_iterations: int, learning_rate: float) -> tuple[dict, list]:
    steps = list(islice(descent(w, b, X, Y, learning_rate), num_iterations))
    costs = [step[0] for step in steps]
    _, w_final, b_final = steps[-1]
    return {"w": w_final, "b": b_final}, costs


def predict(w: np.ndarray, b: float, X: np.ndarray, threshold: float = 0.5) -> np.ndarray:
    probs = sigmoid(w.T @ X + b)
    return np.greater(probs, threshold).astype(int)
