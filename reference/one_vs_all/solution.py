"""One-vs-all logistic regression: the reference solution."""

import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    """Squash each entry of z into the range 0 to 1.

    z: a number, or an array of any shape

    Returns the same shape as z.
    """
    return 1 / (1 + np.exp(-z))


def lr_cost_function(theta, X, y, lambda_):
    """The regularised cost of logistic regression, and its gradient.

    theta:   (n,) or (n, 1) weights; theta[0] is the intercept and is not penalised
    X:       (m, n) examples, one in each row; the first column is all ones
    y:       (m,) or (m, 1) labels, each 0.0 or 1.0
    lambda_: the strength of the penalty

    Returns (J, grad): the cost as one number, and its gradient in the shape of theta.
    """
    m = X.shape[0]
    weights = theta.ravel()
    labels = y.ravel()
    scores = X @ weights

    # This is -y log(h) - (1 - y) log(1 - h), in a form that survives large scores.
    losses = np.logaddexp(0, scores) - labels * scores
    J = np.mean(losses) + lambda_ / (2 * m) * np.sum(weights[1:] ** 2)

    grad = X.T @ (sigmoid(scores) - labels) / m
    grad[1:] += lambda_ / m * weights[1:]
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    """Train one classifier for each label, to tell that label from all the others.

    X:          (m, n) examples, without a ones column; m is at most 1000
    y:          (m,) or (m, 1) integer labels, from 0 to num_labels - 1; every label occurs
    num_labels: K, the number of classes
    lambda_:    the strength of the penalty

    Returns all_theta, of shape (K, n + 1). Row k has the weights for label k, intercept first.
    """
    m, n = X.shape
    with_ones = np.column_stack([np.ones(m), X])
    all_theta = np.zeros((num_labels, n + 1))
    for label in range(num_labels):
        is_label = (y == label).astype(float)
        arguments = (with_ones, is_label, lambda_)
        fitted = minimize(lr_cost_function, np.zeros(n + 1), arguments, "L-BFGS-B", jac=True)
        all_theta[label] = fitted.x
    return all_theta


def predict_one_vs_all(all_theta, X):
    """For each example, the label whose classifier is the most confident.

    all_theta: (K, n + 1) weights, one row for each label, intercept first
    X:         (m, n) examples, without a ones column

    Returns (m,) labels, from 0 to K - 1.
    """
    # The sigmoid keeps the order of the scores, so the highest score wins without it.
    scores = all_theta[:, 0] + X @ all_theta[:, 1:].T
    return np.argmax(scores, axis=1)
