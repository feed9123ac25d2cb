"""A back-end developer: a frozen settings object, named tuples, logging and solver fallback."""

import logging
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import optimize

logger = logging.getLogger(__name__)

INTERCEPT = 0
FEATURES = slice(1, None)


@dataclass(frozen=True)
class Settings:
    l2: float = 0.0
    max_iterations: int = 200
    solvers: tuple = ("L-BFGS-B", "BFGS")


class Evaluation(NamedTuple):
    value: float
    gradient: np.ndarray

    def plus(self, other):
        return Evaluation(self.value + other.value, self.gradient + other.gradient)


def sigmoid(z):
    with np.errstate(over="ignore"):
        return np.divide(1.0, 1.0 + np.exp(-z))


def _data_term(params, batch, labels):
    eps = np.finfo(float).eps
    predicted = sigmoid(batch @ params).clip(eps, 1 - eps)
    per_record = labels * np.log(predicted) + (1 - labels) * np.log(1 - predicted)
    return Evaluation(
        value=-per_record.mean(),
        gradient=batch.T @ (predicted - labels) / len(batch),
    )


def _penalty_term(params, strength):
    penalised = params.copy()
    penalised[INTERCEPT] = 0
    return Evaluation(strength / 2 * (penalised @ penalised), strength * penalised)


def lr_cost_function(theta, X, y, lambda_):
    params = theta.ravel()
    total = _data_term(params, X, y.ravel())
    total = total.plus(_penalty_term(params, lambda_ / len(X)))
    return float(total.value), total.gradient.reshape(theta.shape)


def _train(batch, labels, settings):
    for solver in settings.solvers:
        response = optimize.minimize(
            lr_cost_function,
            np.zeros(batch.shape[1]),
            args=(batch, labels, settings.l2),
            jac=True,
            method=solver,
            options={"maxiter": settings.max_iterations},
        )
        if response.success:
            break
        logger.warning("%s failed: %s", solver, response.message)
    return response.x


def one_vs_all(X, y, num_labels, lambda_):
    settings = Settings(l2=lambda_)
    batch = np.hstack([np.ones((len(X), 1)), X])
    registry = []
    for class_id in range(num_labels):
        logger.debug("training class %d of %d", class_id + 1, num_labels)
        registry.append(_train(batch, (y == class_id).astype(float), settings))
    return np.asarray(registry)


def predict_one_vs_all(all_theta, X):
    scores = X @ all_theta[:, FEATURES].T
    scores = scores + all_theta[:, INTERCEPT]
    logger.debug("scored %d records", len(scores))
    return scores.argmax(axis=1)
