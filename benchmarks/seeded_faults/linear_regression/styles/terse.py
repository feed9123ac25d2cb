"""As few lines as will do."""

import numpy as np


def hypothesis(X, theta):
    return X.dot(theta)


def compute_cost(X, y, theta):
    return ((X.dot(theta.ravel()) - y.ravel()) ** 2).mean() / 2


def feature_normalize(X):
    return (X - X.mean(0)) / X.std(0), X.mean(0), X.std(0)


def gradient_descent(X, y, theta, alpha, num_iters):
    t, J = theta.flatten(), []
    for _ in range(num_iters):
        t -= alpha / len(y) * X.T.dot(X.dot(t) - y.ravel())
        J += [compute_cost(X, y, t)]
    return t.reshape(theta.shape), np.array(J)


def normal_equation(X, y):
    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)
