import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def lr_cost_function(theta, X, y, lambda_):
    t, y, m = theta.ravel(), y.ravel(), len(y)
    h = sigmoid(X @ t)
    J = -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / (2 * m) * t[1:] @ t[1:]
    g = (X.T @ (h - y) + lambda_ * np.r_[0, t[1:]]) / m
    return J, g.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    A = np.c_[np.ones(len(X)), X]
    t0, kw = np.zeros(A.shape[1]), {"jac": True, "method": "CG", "options": {"maxiter": 50}}
    fits = [
        minimize(lr_cost_function, t0, (A, 1.0 * (y == k), lambda_), **kw)
        for k in range(num_labels)
    ]
    return np.array([f.x for f in fits])


def predict_one_vs_all(all_theta, X):
    return (np.c_[np.ones(len(X)), X] @ all_theta.T).argmax(1)
