"""An old Fortran hand: short names, work arrays, output arguments and BLAS calls."""

import numpy as np
from scipy.linalg.blas import ddot, dgemm, dgemv

ZERO, HALF, ONE = 0.0, 0.5, 1.0
ITMAX = 500
GTOL = 1.0e-7


def sigmoid(z):
    work = np.array(z, dtype=np.float64)
    np.negative(work, out=work)
    np.exp(work, out=work)
    return ONE / (ONE + work)


def fcn(m, n, a, b, x, alam, g):
    # RETURNS THE OBJECTIVE. ON EXIT, G HOLDS THE GRADIENT.
    rm = ONE / m
    h = sigmoid(dgemv(ONE, a, x))
    f = -rm * (ddot(b, np.log(h)) + ddot(ONE - b, np.log(ONE - h)))
    g[:] = dgemv(rm, a, h - b, trans=1)
    for j in range(1, n):
        f = f + HALF * alam * rm * x[j] ** 2
        g[j] = g[j] + alam * rm * x[j]
    return f


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    g = np.empty(n)
    f = fcn(m, n, X, y.ravel(), theta.ravel(), lambda_, g)
    return f, g.reshape(theta.shape)


def bbmin(m, n, a, b, alam, x):
    # BARZILAI-BORWEIN ITERATION. ON EXIT, X HOLDS THE MINIMISER.
    g = np.empty(n)
    fcn(m, n, a, b, x, alam, g)
    step = 0.1
    for _ in range(ITMAX):
        if np.abs(g).max() < GTOL:
            return
        gold = g.copy()
        dx = -step * g
        x += dx
        fcn(m, n, a, b, x, alam, g)
        dg = g - gold
        step = ddot(dx, dg) / ddot(dg, dg)


def loada(xin):
    m, nf = xin.shape
    a = np.zeros((m, nf + 1), order="F")
    a[:, 0] = ONE
    a[:, 1 : nf + 1] = xin
    return a


def one_vs_all(X, y, num_labels, lambda_):
    a = loada(X)
    m, n = a.shape
    coef = np.zeros((num_labels, n))
    for k in range(num_labels):
        b = np.where(y.ravel() == k, ONE, ZERO)
        bbmin(m, n, a, b, lambda_, coef[k, :])
    return coef


def predict_one_vs_all(all_theta, X):
    c = dgemm(ONE, loada(X), all_theta, trans_b=1)
    ipred = np.zeros(c.shape[0], dtype=int)
    for i in range(c.shape[0]):
        ipred[i] = c[i, :].argmax()
    return ipred
