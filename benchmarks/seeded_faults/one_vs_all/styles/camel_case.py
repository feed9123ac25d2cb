# ruff: noqa: RET504
import numpy as np
from scipy import optimize


def sigmoid(z):
    z = np.array(z)
    g = np.zeros(z.shape)

    # ---- my code ----
    g = 1 / (1 + np.exp(-z))

    return g


def lrCostFunction(theta, X, y, lambda_):
    m = y.size
    thetaShape = theta.shape
    theta = theta.reshape(-1)
    y = y.reshape(-1)
    if y.dtype == bool:
        y = y.astype(int)

    J = 0
    grad = np.zeros(theta.shape)

    # ---- my code ----
    h = sigmoid(X.dot(theta.T))
    temp = theta.copy()
    temp[0] = 0
    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))
    J = J + (lambda_ / (2 * m)) * np.sum(np.square(temp))
    grad = (1 / m) * (h - y).dot(X)
    grad = grad + (lambda_ / m) * temp

    return J, grad.reshape(thetaShape)


def oneVsAll(X, y, numLabels, lambda_):
    m, n = X.shape
    allTheta = np.zeros((numLabels, n + 1))
    X = np.concatenate([np.ones((m, 1)), X], axis=1)

    # ---- my code ----
    for c in np.arange(numLabels):
        initialTheta = np.zeros(n + 1)
        options = {"maxiter": 50}
        res = optimize.minimize(
            lrCostFunction, initialTheta, (X, (y == c), lambda_), "CG", jac=True, options=options
        )
        allTheta[c] = res.x

    return allTheta


def predictOneVsAll(allTheta, X):
    m = X.shape[0]
    p = np.zeros(m)
    X = np.concatenate([np.ones((m, 1)), X], axis=1)

    # ---- my code ----
    p = np.argmax(sigmoid(X.dot(allTheta.T)), axis=1)

    return p
