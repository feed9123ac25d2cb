"""Long statements over several lines, with einsum and the pseudo-inverse."""

import numpy as np


def hypothesis(features, weights):
    return np.einsum(
        "ij,j...->i...",
        features,
        weights,
    )


def compute_cost(features, targets, weights):
    squaredErrors = np.power(
        np.ravel(hypothesis(features, weights)) - np.ravel(targets),
        2,
    )
    return float(
        np.sum(squaredErrors) / (2.0 * np.size(targets)),
    )


def feature_normalize(features):
    stats = {
        "mean": np.mean(features, axis=0),
        "std": np.std(features, axis=0, ddof=0),
    }
    return (
        (features - stats["mean"]) / stats["std"],
        stats["mean"],
        stats["std"],
    )


def gradient_descent(features, targets, weights, learningRate, numSteps):
    path = [np.ravel(weights)]
    for _ in range(numSteps):
        slope = np.einsum(
            "ij,i->j",
            features,
            hypothesis(features, path[-1]) - np.ravel(targets),
        )
        path.append(path[-1] - learningRate * slope / np.size(targets))
    return (
        np.reshape(path[-1], np.shape(weights)),
        np.array([compute_cost(features, targets, w) for w in path[1:]]),
    )


def normal_equation(features, targets):
    return np.linalg.multi_dot(
        [
            np.linalg.pinv(features.T @ features),
            features.T,
            targets,
        ]
    )
