import numpy as np
from numpy import dot, exp, log, ones, zeros


def sigmoid(z):
    return (1 + exp(-z)) ** -1


def without_bias(v):
    out = v.astype(float)
    out[0] = 0
    return out


def lr_cost_function(theta, X, y, lambda_):
    m = float(X.shape[0])
    th, yy = theta.ravel(), y.ravel()
    hx = sigmoid(dot(X, th))
    th_reg = without_bias(th)
    J = (
        -dot(yy, log(hx)) / m
        - dot(1 - yy, log(1 - hx)) / m
        + lambda_ * dot(th_reg, th_reg) / (2 * m)
    )
    grad = dot(hx - yy, X) / m + lambda_ * th_reg / m
    return J, grad.reshape(theta.shape)


def descend(f, x, tol=1e-4):
    """Steepest descent that halves the step until the cost falls."""
    value, g = f(x)
    for _ in range(400):
        if np.linalg.norm(g) < tol:
            break
        step = 2.0
        for _ in range(20):
            trial = x - step * g
            new_value, new_g = f(trial)
            if new_value < value - 0.3 * step * dot(g, g):
                break
            step /= 2
        x, value, g = trial, new_value, new_g
    return x


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    A = np.column_stack((ones(m), X))
    Y = np.eye(num_labels)[y.ravel()]
    Theta = zeros((n + 1, num_labels))
    for k in range(num_labels):
        Theta[:, k] = descend(lambda t, k=k: lr_cost_function(t, A, Y[:, k], lambda_), zeros(n + 1))
    return Theta.T


def predict_one_vs_all(all_theta, X):
    A = np.column_stack((ones(X.shape[0]), X))
    H = dot(A, all_theta.T)
    return H.argmax(1)
