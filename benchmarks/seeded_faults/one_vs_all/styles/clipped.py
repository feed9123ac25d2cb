import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

EPS = 1e-12
MAX_ITER = 50
METHOD = "L-BFGS-B"


def sigmoid(z):
    """Logistic function, safe for large inputs."""
    return expit(np.asarray(z, dtype=float))


def lr_cost_function(theta, X, y, lambda_):
    """Regularised cross-entropy and its gradient."""
    coef = np.array(theta, dtype=float).ravel()
    target = np.asarray(y, dtype=float).ravel()
    n_samples = target.shape[0]

    proba = sigmoid(X @ coef)
    safe = np.clip(proba, EPS, 1 - EPS)
    loss = -np.mean(target * np.log(safe) + (1 - target) * np.log1p(-safe))

    coef[0] = 0.0
    loss += lambda_ * np.linalg.norm(coef) ** 2 / (2 * n_samples)
    grad = X.T @ (proba - target) / n_samples
    grad += lambda_ / n_samples * coef
    return float(loss), grad.reshape(np.shape(theta))


def one_vs_all(X, y, num_labels, lambda_):
    """Fit one binary classifier for each label."""
    Xb = np.column_stack([np.ones(len(X)), X])
    weights = np.empty((num_labels, Xb.shape[1]))
    for label in range(num_labels):
        res = minimize(
            lr_cost_function,
            np.zeros(Xb.shape[1]),
            args=(Xb, y == label, lambda_),
            method=METHOD,
            jac=True,
            options={"maxiter": MAX_ITER},
        )
        weights[label] = res.x
    return weights


def predict_one_vs_all(all_theta, X):
    """The most probable label of each row."""
    Xb = np.column_stack([np.ones(len(X)), X])
    return np.argmax(sigmoid(Xb @ all_theta.T), axis=1)
