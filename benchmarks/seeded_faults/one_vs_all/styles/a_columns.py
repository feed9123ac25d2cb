import numpy as np
from scipy import optimize


def add_bias(X):
    return np.c_[np.ones(len(X)), X]


def sigmoid(z):
    denominator = 1 + np.exp(-z)
    return 1 / denominator


def lr_cost_function(theta, X, y, lambda_):
    m = X.shape[0]
    col = theta.reshape(-1, 1)
    y = y.reshape(-1, 1)
    h = sigmoid(X.dot(col))
    temp = col.copy()
    temp[0] = 0
    J = -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))
    J = J + lambda_ * np.sum(temp ** 2) / (2 * m)
    grad = (X.T.dot(h - y) + lambda_ * temp) / m
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    Xb = add_bias(X)
    all_theta = np.zeros((num_labels, Xb.shape[1]))
    for c in range(num_labels):
        binary = (y == c) * 1.0
        start = np.zeros(Xb.shape[1])
        res = optimize.minimize(lr_cost_function, start, args=(Xb, binary, lambda_), jac=True, method="CG")
        all_theta[c, :] = res.x
    return all_theta


def predict_one_vs_all(all_theta, X):
    probs = sigmoid(all_theta.dot(add_bias(X).T))
    return probs.argmax(axis=0)
