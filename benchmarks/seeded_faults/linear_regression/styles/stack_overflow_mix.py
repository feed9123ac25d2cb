import numpy as np
from numpy.linalg import cholesky, norm, solve

DEBUG = False


def hypothesis(X, theta):
    preds = [row.dot(theta) for row in X]
    return np.array(preds)


def compute_cost(X, y, theta):
    n_samples = y.size
    r = X.dot(theta.reshape(-1)) - y.reshape(-1)
    # the squared norm is the sum of squares
    cost = norm(r) ** 2
    cost /= 2 * n_samples
    return cost


def zscore(col):
    c_mean = col.mean()
    c_std = col.std()
    return (col - c_mean) / c_std, c_mean, c_std


def feature_normalize(X):
    cols, mus, sigmas = [], [], []
    for col in X.T:
        z, c_mean, c_std = zscore(col)
        cols.append(z)
        mus.append(c_mean)
        sigmas.append(c_std)
    return np.column_stack(cols), np.array(mus), np.array(sigmas)


def gradient_descent(X, y, theta, alpha, num_iters):
    params = theta.astype(float).reshape(-1)
    labels = y.reshape(-1)
    step = alpha / len(labels)
    J_history = np.array([])
    for i in range(1, num_iters + 1):
        r = X.dot(params) - labels
        params -= step * r.dot(X)
        J = compute_cost(X, labels, params)
        J_history = np.append(J_history, J)
        if DEBUG and i % 100 == 0:
            print("iter", i, "cost", J)
    params = params.reshape(theta.shape)
    return params, J_history


def normal_equation(X, y):
    # X'X = L L', so solve with L and then with L'
    L = cholesky(X.T.dot(X))
    z = solve(L, X.T.dot(y))
    return solve(L.T, z)
