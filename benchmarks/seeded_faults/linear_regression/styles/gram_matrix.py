# X'X and X'y never change, so I work them out once and use them in both methods.
import numpy as np


def moments(X, y):
    XtX = np.dot(X.T, X)
    Xty = np.dot(X.T, y)
    return XtX, Xty


def hypothesis(X, theta):
    total = np.inner(X, theta.ravel())
    if theta.ndim > 1:
        total = total.reshape(-1, 1)
    return total


def compute_cost(X, y, theta):
    n_rows = X.shape[0]
    fitted = hypothesis(X, theta.ravel())
    resid = y.ravel() - fitted
    rss = resid @ resid
    return rss / n_rows / 2


def feature_normalize(X):
    data = np.array(X, dtype=float)
    mu = data.mean(axis=0)
    # Var = E[x^2] - E[x]^2
    mean_square = (data**2).mean(axis=0)
    sigma = np.sqrt(mean_square - mu**2)
    data -= mu
    data /= sigma
    return data, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    XtX, Xty = moments(X, y.ravel())
    rate = alpha / X.shape[0]
    trail = np.zeros((num_iters + 1, theta.size))
    trail[0] = theta.ravel()
    costs = np.zeros(num_iters)
    for t in range(num_iters):
        downhill = Xty - XtX @ trail[t]
        trail[t + 1] = trail[t] + rate * downhill
        costs[t] = compute_cost(X, y, trail[t + 1])
    return trail[-1].reshape(theta.shape), costs


def normal_equation(X, y):
    XtX, Xty = moments(X, y)
    L = np.linalg.cholesky(XtX)
    halfway = np.linalg.solve(L, Xty)
    return np.linalg.solve(L.T, halfway)
