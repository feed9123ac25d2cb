import math

import numpy as np
from scipy.optimize import fmin_l_bfgs_b


def sigmoid(z):
    values = [1 / (1 + math.exp(-v)) for v in np.ravel(z)]
    return np.array(values).reshape(np.shape(z))


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    ws = list(theta.flat)
    ys = list(y.flat)
    hs = sigmoid(np.array([np.dot(row, ws) for row in X]))
    costs = [-np.log(h) if t == 1 else -np.log(1 - h) for h, t in zip(hs, ys, strict=True)]
    squares = [w * w for w in ws[1:]]
    J = sum(costs) / m + lambda_ * sum(squares) / (2 * m)

    errors = [h - t for h, t in zip(hs, ys, strict=True)]
    slopes = [sum(errors[i] * X[i, j] for i in range(m)) / m for j in range(n)]
    extras = [lambda_ * ws[j] / m if j > 0 else 0 for j in range(n)]
    grad = np.array(slopes) + np.array(extras)
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    A = np.array([[1.0, *row] for row in X])
    targets = [np.array([float(t == k) for t in y.flat]) for k in range(num_labels)]
    start = np.zeros(len(A[0]))
    fits = [fmin_l_bfgs_b(lr_cost_function, start, args=(A, t, lambda_)) for t in targets]
    return np.array([fit[0] for fit in fits])


def predict_one_vs_all(all_theta, X):
    table = [[w[0] + np.dot(w[1:], x) for w in all_theta] for x in X]
    return np.array([scores.index(max(scores)) for scores in table])
