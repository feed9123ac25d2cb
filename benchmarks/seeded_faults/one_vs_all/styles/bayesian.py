"""A Bayesian reading: the cost is a negative log posterior, and training finds its mode."""

import numpy as np
from scipy import optimize, special


def sigmoid(z):
    return special.expit(z)


def log_likelihood(coef, data, obs):
    """Bernoulli log likelihood and its derivative."""
    log_odds = data.dot(coef)
    successes = obs.dot(special.log_expit(log_odds))
    failures = (1 - obs).dot(special.log_expit(-log_odds))
    expected = sigmoid(log_odds)
    return successes + failures, data.T.dot(obs - expected)


def log_prior(coef, tau):
    """Gaussian with precision tau on the slopes, and flat on the intercept."""
    precision = tau * np.identity(coef.size)
    precision[0, 0] = 0
    pull = precision.dot(coef)
    return -0.5 * coef.dot(pull), -pull


def lr_cost_function(theta, X, y, lambda_):
    coef = np.asarray(theta).ravel()
    obs = np.asarray(y, dtype=float).ravel()
    ll, d_ll = log_likelihood(coef, X, obs)
    lp, d_lp = log_prior(coef, lambda_)
    scale = -1 / obs.size
    return scale * (ll + lp), scale * (d_ll + d_lp).reshape(np.shape(theta))


def map_estimate(data, obs, tau):
    start = np.zeros(data.shape[1])
    base_rate = (obs.sum() + 1) / (obs.size + 2)  # Laplace's rule
    start[0] = special.logit(base_rate)
    mode = optimize.minimize(
        fun=lr_cost_function,
        x0=start,
        args=(data, obs, tau),
        method="CG",
        jac=True,
        options={"maxiter": 200},
    )
    return mode.x


def with_constant(X):
    return np.c_[np.ones(X.shape[0]), X]


def one_vs_all(X, y, num_labels, lambda_):
    modes = {}
    for hypothesis in range(num_labels):
        evidence = np.where(y == hypothesis, 1.0, 0.0)
        modes[hypothesis] = map_estimate(with_constant(X), evidence, lambda_)
    return np.array(list(modes.values()))


def predict_one_vs_all(all_theta, X):
    belief = sigmoid(all_theta.dot(with_constant(X).T))
    belief /= belief.sum(axis=0)
    return belief.argmax(axis=0)
