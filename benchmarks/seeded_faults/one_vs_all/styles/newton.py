import numpy as np
from numpy import exp, log
from numpy.linalg import solve


def sigmoid(t):
    t = np.clip(t, -100.0, 100.0)
    return 1.0 / (1.0 + exp(-t))


def ridge_matrix(size, lambda_):
    L = np.eye(size)
    L[0, 0] = 0
    return lambda_ * L


def lr_cost_function(theta, X, y, lambda_):
    N, d = X.shape
    beta = theta.reshape(d)
    positive = y.reshape(N) > 0.5
    R = ridge_matrix(d, lambda_)
    mu = sigmoid(X @ beta)
    loglik = log(mu[positive]).sum() + log(1 - mu[~positive]).sum()
    J = (0.5 * beta @ R @ beta - loglik) / N
    score = X.T @ (mu - positive) + R @ beta
    return J, (score / N).reshape(theta.shape)


def newton(X, y, lambda_, tol=1e-8):
    N, d = X.shape
    beta = np.zeros(d)
    for _ in range(25):
        grad = lr_cost_function(beta, X, y, lambda_)[1]
        mu = sigmoid(X @ beta)
        H = (X.T @ np.diag(mu * (1 - mu)) @ X + ridge_matrix(d, lambda_)) / N
        step = solve(H, grad)
        beta -= step
        if step @ step < tol:
            break
    return beta


def one_vs_all(X, y, num_labels, lambda_):
    Phi = np.column_stack((np.ones(X.shape[0]), X))
    fitted = {}
    for k in range(num_labels):
        fitted[k] = newton(Phi, np.equal(y, k).astype(float), lambda_)
    return np.array(list(fitted.values()))


def predict_one_vs_all(all_theta, X):
    Phi = np.column_stack((np.ones(X.shape[0]), X))
    return np.apply_along_axis(np.argmax, 1, Phi @ all_theta.T)
