# ruff: noqa: RET504
# I write the shapes down next to everything, or I get lost.
import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    sig = 1 / (1 + 1 / np.exp(z))  # same shape as z
    return sig


def lr_cost_function(theta, X, y, lambda_):
    m = X.shape[0]  # examples
    row = theta.reshape(1, -1)  # (1, n)
    labels = y.flatten()[:, np.newaxis]  # (m, 1)

    z = np.sum(X * row, axis=1, keepdims=True)  # (m, 1)
    pred = sigmoid(z)  # (m, 1)
    loss = np.where(labels == 1, -np.log(pred), -np.log(1 - pred))  # (m, 1)

    no_bias = np.array(row)  # (1, n)
    no_bias[:, 0] = 0
    J = loss.mean() + 0.5 * lambda_ * (no_bias ** 2).sum() / m

    delta = pred - labels  # (m, 1)
    grad = (delta * X).sum(axis=0, keepdims=True)  # (1, n)
    grad += lambda_ * no_bias
    grad /= m
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X_aug = np.c_[np.ones(m), X]  # (m, n + 1)

    Y = np.zeros((m, num_labels))  # (m, K), one-hot
    Y[np.arange(m), y.flatten()] = 1

    Theta = np.zeros((n + 1, num_labels))  # (n + 1, K)
    for col in range(Y.shape[1]):
        fit = minimize(lr_cost_function, Theta[:, col], args=(X_aug, Y[:, col], lambda_),
                       method="L-BFGS-B", jac=True, tol=1e-9)
        Theta[:, col] = fit.x  # (n + 1,)

    all_theta = Theta.T  # (K, n + 1)
    return all_theta


def predict_one_vs_all(all_theta, X):
    bias = np.ones((X.shape[0], 1))  # (m, 1)
    X_aug = np.concatenate((bias, X), axis=1)  # (m, n + 1)
    z = X_aug @ all_theta.T  # (m, K)
    top = np.max(z, axis=1, keepdims=True)  # (m, 1)
    is_top = z == top  # (m, K)
    pred = np.argmax(is_top, axis=1)  # (m,)
    return pred
