import numpy as np


def sigmoid(z):
    s = np.array(z, dtype=float)
    s *= -1
    np.exp(s, out=s)
    s += 1
    return 1 / s


def lr_cost_function(theta, X, y, lambda_):
    m = X.shape[0]
    y = y.reshape(m)
    w = theta.astype(float).ravel()
    h = sigmoid(X @ w)
    w[0] = 0  # from here on w is only for the penalty

    J = y @ np.log(h)
    J += (1 - y) @ np.log(1 - h)
    J -= lambda_ / 2 * (w @ w)
    J /= -m

    h -= y
    grad = h @ X
    w *= lambda_
    grad += w
    grad /= m
    grad.shape = theta.shape
    return J, grad


def one_vs_all(X, y, num_labels, lambda_):
    X = np.column_stack((np.ones(len(X)), X))
    all_theta = np.zeros((num_labels, X.shape[1]))
    step = 1 / (np.sum(X * X) / 4 + lambda_) * len(X)
    for k, row in enumerate(all_theta):
        target = (y == k).astype(float)
        for _ in range(5000):
            grad = lr_cost_function(row, X, target, lambda_)[1]
            if np.abs(grad).max() < 1e-5:
                break
            row -= step * grad  # row is a view, so this fills all_theta
    return all_theta


def predict_one_vs_all(all_theta, X):
    scores = np.zeros((len(X), len(all_theta)))
    scores += X @ all_theta.T[1:]
    scores += all_theta.T[0]
    return scores.argmax(1)
