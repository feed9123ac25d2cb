"""One-vs-all classification.

Notation: m examples, n features, K classes.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

MAX_ITERATIONS = 200


def sigmoid(z: NDArray) -> NDArray:
    """Logistic function, safe at both ends."""
    z = np.asarray(z, dtype=float)
    # The exponent is never positive, so this is at most 1.
    decay = np.exp(-np.abs(z))
    return np.where(z >= 0, 1 / (1 + decay), decay / (1 + decay))


def lr_cost_function(theta: NDArray, X: NDArray, y: NDArray, lambda_: float) -> tuple:
    """Regularised log loss.

    Returns
    -------
    cost : float
    gradient : array shaped like theta
    """
    n_samples, n_weights = X.shape
    weights = theta.reshape(n_weights)
    truth = y.reshape(n_samples)

    # 1 for the weights that are penalised, 0 for the intercept
    mask = np.ones(n_weights)
    mask[0] = 0.0

    # Forward pass
    logits = X @ weights
    per_sample = np.logaddexp(0.0, logits) - truth * logits
    ridge = np.sum(mask * weights**2) * lambda_ / 2
    cost = (per_sample.sum() + ridge) / n_samples

    # Backward pass
    residual = sigmoid(logits) - truth
    gradient = (residual[:, None] * X).mean(axis=0)
    gradient += lambda_ / n_samples * mask * weights

    return float(cost), gradient.reshape(theta.shape)


def _fit_binary(features: NDArray, positive: NDArray, strength: float) -> NDArray:
    """Fit a single yes-or-no classifier."""
    result = minimize(
        fun=lr_cost_function,
        x0=np.zeros(features.shape[1]),
        args=(features, positive.astype(float), strength),
        method="BFGS",
        jac=True,
        options={"maxiter": MAX_ITERATIONS},
    )
    return result.x


def one_vs_all(X: NDArray, y: NDArray, num_labels: int, lambda_: float) -> NDArray:
    """Train K classifiers; row k separates class k from the rest."""
    features = np.pad(X, ((0, 0), (1, 0)), constant_values=1)
    rows = []
    for label in range(num_labels):
        rows.append(_fit_binary(features, y == label, lambda_))
    return np.stack(rows)


def predict_one_vs_all(all_theta: NDArray, X: NDArray) -> NDArray:
    """Label of the most confident classifier, for each row of X."""
    intercepts = all_theta[:, 0]
    slopes = all_theta[:, 1:]
    logits = X @ slopes.T + intercepts
    return logits.argmax(axis=-1)
