"""A numerical analyst: sparse operators, and a trust region with Hessian-vector products."""

import numpy as np
import scipy.sparse as sp
from scipy.optimize import minimize
from scipy.special import xlog1py, xlogy


def sigmoid(z):
    t = np.exp(-np.abs(z))  # in (0, 1], so no overflow
    numer = np.where(z >= 0, 1.0, t)
    return numer / (1.0 + t)


def tikhonov(n):
    """The (n - 1) by n operator that drops the first component."""
    return sp.eye(n - 1, n, k=1, format="csr")


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    x, b = theta.reshape(n), y.reshape(m)
    L = tikhonov(n)
    Lx = L @ x
    s = sigmoid(X @ x)
    misfit = -np.sum(xlogy(b, s) + xlog1py(1 - b, -s))
    f = (misfit + 0.5 * lambda_ * np.vdot(Lx, Lx)) / m
    g = X.T @ (s - b)
    g += lambda_ * (L.T @ Lx)
    return f, g.reshape(theta.shape) / m


def hess_vec(x, p, A, b, alpha):
    s = sigmoid(A @ x)
    Hp = A.T @ (s * (1 - s) * (A @ p))
    Hp[1:] += alpha * p[1:]
    return Hp / len(b)


def augment(X):
    e = np.ones((X.shape[0], 1))
    return np.block([e, X])


def indicator(y, K):
    m = y.size
    ij = (y.ravel(), np.arange(m))
    return sp.coo_array((np.ones(m), ij), shape=(K, m)).toarray()


def one_vs_all(X, y, num_labels, lambda_):
    A = augment(X)
    B = indicator(y, num_labels)
    W = np.zeros((num_labels, A.shape[1]))
    solver = {"method": "trust-ncg", "jac": True, "hessp": hess_vec, "tol": 1e-6}
    for k, b in enumerate(B):
        sol = minimize(lr_cost_function, W[k], args=(A, b, lambda_), **solver)
        W[k] = sol.x
    return W


def predict_one_vs_all(all_theta, X):
    S = augment(X) @ all_theta.T
    return np.argmax(S, 1)
