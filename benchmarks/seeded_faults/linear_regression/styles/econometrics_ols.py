# Notation from my econometrics class: beta = coefficients, u = residuals, N = observations
import numpy as np
from numpy.linalg import inv


def hypothesis(X, theta):
    return np.matmul(X, theta)


def residuals(X, y, beta):
    """Observed minus fitted."""
    observed = y.flatten()
    fitted = hypothesis(X, beta).flatten()
    return observed - fitted


def compute_cost(X, y, theta):
    N, _ = X.shape
    u = residuals(X, y, theta)
    SSR = np.inner(u, u)
    return 0.5 * SSR / N


def feature_normalize(X):
    N = len(X)
    xbar = X.sum(axis=0) / N
    demeaned = X - xbar
    variance = (demeaned**2).sum(axis=0) / N
    sd = variance**0.5
    return demeaned / sd, xbar, sd


def gradient_descent(X, y, theta, alpha, num_iters):
    N = len(X)
    beta = theta.flatten().astype(float)
    path = []
    for _ in range(num_iters):
        u = residuals(X, y, beta)
        score = np.matmul(u, X) / N
        beta += alpha * score
        path.append(compute_cost(X, y, beta))
    return beta.reshape(theta.shape), np.asarray(path)


def normal_equation(X, y):
    XtX = np.matmul(X.T, X)
    Xty = np.matmul(X.T, y)
    return np.matmul(inv(XtX), Xty)
