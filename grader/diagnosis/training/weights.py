"""Compares the weights that a training function returns with the expected ones."""

import math

import numpy as np

from grader.values.base import Array, OutputComparison

WEIGHT_TOLERANCE = 0.01


def flatten_weights(outputs: list[OutputComparison]) -> tuple[Array, Array] | None:
    """Return the actual and the expected weights of `outputs`, each as one vector."""
    if not outputs or any(output.mismatch_kind in ("type", "shape") for output in outputs):
        return None
    actual, expected = zip(
        *((np.ravel(output.actual), np.ravel(output.expected)) for output in outputs), strict=True
    )
    return np.concatenate(actual), np.concatenate(expected)


def compute_relative_distance(outputs: list[OutputComparison]) -> float:
    """Return the distance of `outputs` from the expected weights: 1 for weights of zero."""
    if not (vectors := flatten_weights(outputs)):
        return math.inf
    weights, expected = vectors
    return float(np.linalg.norm(weights - expected) / np.linalg.norm(expected))


def is_closer_in_every_row(earlier: list[OutputComparison], later: list[OutputComparison]) -> bool:
    """Compare `later` with `earlier` by row: a misplaced row never improves with training."""

    def compute_squared_errors(output: OutputComparison) -> Array:
        return np.asarray(np.square(np.atleast_2d(output.actual - output.expected)).sum(axis=-1))

    pairs = zip(earlier, later, strict=True)
    return bool(flatten_weights(earlier)) and all(
        (compute_squared_errors(after) < compute_squared_errors(before)).all()
        for before, after in pairs
    )


def compute_cosine_similarity(weights: Array, expected: Array) -> float:
    """Return the cosine between `weights` and `expected`, or 0 if it is undefined."""
    return float(
        np.nan_to_num(weights @ expected / np.linalg.norm(weights) / np.linalg.norm(expected))
    )
