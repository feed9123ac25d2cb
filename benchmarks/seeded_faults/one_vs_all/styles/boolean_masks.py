import numpy as np
from scipy.optimize import fmin_bfgs


def sigmoid(z):
    # two formulas, so that exp never gets a big positive number
    z = np.asarray(z, dtype=float)
    out = np.empty(z.shape)
    up = z >= 0
    out[up] = 1 / (1 + np.exp(-z[up]))
    small = np.exp(z[~up])
    out[~up] = small / (1 + small)
    return out


def lr_cost_function(theta, X, y, lambda_):
    m = len(X)
    w = theta.ravel()
    yes = y.ravel() == 1
    h = sigmoid(X @ w)

    cost_yes = -np.log(h[yes]).sum()
    cost_no = -np.log(1 - h[~yes]).sum()
    penalty = lambda_ * np.linalg.norm(w[1:]) ** 2 / 2
    J = (cost_yes + cost_no + penalty) / m

    miss = h.copy()
    miss[yes] -= 1
    grad = X.T @ miss
    grad[1:] = grad[1:] + lambda_ * w[1:]
    return J, (grad / m).reshape(theta.shape)


def cost_only(theta, X, y, lambda_):
    return lr_cost_function(theta, X, y, lambda_)[0]


def grad_only(theta, X, y, lambda_):
    return lr_cost_function(theta, X, y, lambda_)[1]


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    big = np.ones((m, n + 1))
    big[:, 1:] = X
    all_theta = np.zeros((num_labels, n + 1))
    for k in range(num_labels):
        wanted = np.zeros(m)
        wanted[y.ravel() == k] = 1
        extra = (big, wanted, lambda_)
        all_theta[k] = fmin_bfgs(cost_only, all_theta[k], grad_only, args=extra, disp=False)
    return all_theta


def predict_one_vs_all(all_theta, X):
    best = np.full(len(X), -np.inf)
    labels = np.zeros(len(X), dtype=int)
    for k, w in enumerate(all_theta):
        score = w[0] + X @ w[1:]
        better = score > best
        labels[better] = k
        best[better] = score[better]
    return labels
