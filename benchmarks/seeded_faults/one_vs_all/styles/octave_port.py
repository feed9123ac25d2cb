# Ported from my Octave answers to the multi-class exercise.
import numpy as np
from scipy import optimize


def sigmoid(z):
    z = np.array(z)
    g = np.zeros(z.shape)

    # ---------- my code ----------
    g = 1.0 / (1.0 + np.exp(-z))
    # -----------------------------
    return g  # noqa: RET504


def lr_cost_function(theta, X, y, lambda_):
    m = y.size  # number of training examples
    shape = theta.shape
    theta = theta.flatten()
    y = y.flatten()

    J = 0
    grad = np.zeros(theta.shape)

    # ---------- my code ----------
    h = sigmoid(X.dot(theta))

    temp = theta.copy()
    temp[0] = 0  # the bias is not regularised

    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))
    J = J + (lambda_ / (2 * m)) * np.sum(np.square(temp))

    grad = (1 / m) * X.T.dot(h - y)
    grad = grad + (lambda_ / m) * temp
    # -----------------------------
    return J, grad.reshape(shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    all_theta = np.zeros((num_labels, n + 1))

    # Add ones to the X data matrix
    X = np.concatenate([np.ones((m, 1)), X], axis=1)

    # ---------- my code ----------
    for c in range(num_labels):
        initial_theta = np.zeros(n + 1)
        options = {"maxiter": 50}
        res = optimize.minimize(
            lr_cost_function,
            initial_theta,
            (X, (y == c) * 1.0, lambda_),
            jac=True,
            method="CG",
            options=options,
        )
        all_theta[c, :] = res.x
    # -----------------------------
    return all_theta


def predict_one_vs_all(all_theta, X):
    m = X.shape[0]
    p = np.zeros(m)

    X = np.concatenate([np.ones((m, 1)), X], axis=1)

    # ---------- my code ----------
    probs = sigmoid(X.dot(all_theta.T))
    p = np.argmax(probs, axis=1)
    # -----------------------------
    return p  # noqa: RET504
