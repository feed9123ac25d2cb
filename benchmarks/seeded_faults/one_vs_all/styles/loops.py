import math

import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    z = np.array(z)
    g = np.zeros(z.shape)
    for index in np.ndindex(z.shape):
        g[index] = 1 / (1 + math.exp(-z[index]))
    return g


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    w = theta.reshape(n)
    y = y.reshape(m)
    J = 0.0
    grad = np.zeros(n)
    for i in range(m):
        z = 0.0
        for j in range(n):
            z += w[j] * X[i, j]
        h = float(sigmoid(z))
        if y[i] == 1:
            J -= math.log(h)
        else:
            J -= math.log(1 - h)
        for j in range(n):
            grad[j] += (h - y[i]) * X[i, j]
    for j in range(1, n):
        J += lambda_ / 2 * w[j] ** 2
        grad[j] += lambda_ * w[j]
    J = J / m
    grad = grad / m
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    y = y.reshape(m)
    X1 = np.ones((m, n + 1))
    for i in range(m):
        for j in range(n):
            X1[i, j + 1] = X[i, j]
    all_theta = np.zeros((num_labels, n + 1))
    for c in range(num_labels):
        yc = np.zeros(m)
        for i in range(m):
            if y[i] == c:
                yc[i] = 1
        res = minimize(lr_cost_function, np.zeros(n + 1), (X1, yc, lambda_), "L-BFGS-B", jac=True)
        for j in range(n + 1):
            all_theta[c, j] = res.x[j]
    return all_theta


def predict_one_vs_all(all_theta, X):
    m, n = X.shape
    p = np.zeros(m)
    for i in range(m):
        best = -math.inf
        for c in range(len(all_theta)):
            score = all_theta[c, 0]
            for j in range(n):
                score += all_theta[c, j + 1] * X[i, j]
            if score > best:
                best = score
                p[i] = c
    return p
