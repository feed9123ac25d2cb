"""Thinks in odds, keeps the classifiers in a dict, and predicts by ranking the runners."""

from functools import partial

import numpy as np
from scipy.optimize import fmin_l_bfgs_b


def sigmoid(z):
    odds_against = np.exp(np.negative(z))
    return np.reciprocal(1.0 + odds_against)


def lr_cost_function(theta, X, y, lambda_):
    beta = np.array(theta, dtype=float).ravel()
    won = np.array(y, dtype=float).ravel()
    races = won.size
    slopes = beta[1:]

    log_odds = np.inner(X, beta)
    odds = np.exp(log_odds)
    # -log(h) and -log(1 - h) both contain log(1 + odds)
    surprise = np.log1p(odds) - won * log_odds
    fee = lambda_ * np.linalg.norm(slopes) ** 2 / 2
    J = np.average(surprise) + fee / races

    overbet = sigmoid(log_odds) - won
    data_part = np.average(X * overbet[:, np.newaxis], axis=0)
    fee_part = np.r_[0.0, lambda_ * slopes]
    grad = data_part + fee_part / races
    return J, grad.reshape(np.shape(theta))


def one_vs_all(X, y, num_labels, lambda_):
    form = np.c_[np.ones(X.shape[0]), X]
    evens = np.zeros(form.shape[1])
    book = {}
    for runner in range(num_labels):
        won = np.isin(y, [runner]).astype(float)
        objective = partial(lr_cost_function, X=form, y=won, lambda_=lambda_)
        best, _, _ = fmin_l_bfgs_b(objective, evens)
        book[runner] = best
    return np.stack([book[runner] for runner in sorted(book)])


def predict_one_vs_all(all_theta, X):
    form = np.c_[np.ones(X.shape[0]), X]
    log_odds = np.inner(form, all_theta)
    ranking = np.argsort(-log_odds, axis=1, kind="stable")
    return ranking[:, 0]
