"""Cost and gradient are separate functions, because fmin_bfgs takes them separately."""

import numpy as np
import scipy.optimize as opt


def sigmoid(z):
    denominator = 1 + np.exp(-1 * z)
    return 1 / denominator


def cost_reg(theta, X, y, lam):
    m = len(y)
    h = sigmoid(np.matmul(X, theta))
    first = np.matmul(y, np.log(h))
    second = np.matmul(1 - y, np.log(1 - h))
    reg = lam / (2 * m) * np.matmul(theta[1:], theta[1:])
    return -(first + second) / m + reg


def gradient_reg(theta, X, y, lam):
    m = len(y)
    h = sigmoid(np.matmul(X, theta))
    grad = np.matmul(X.T, h - y) / m
    grad[1:] = grad[1:] + lam / m * theta[1:]
    return grad


def lr_cost_function(theta, X, y, lambda_):
    t = np.ravel(theta)
    labels = np.ravel(y)
    J = cost_reg(t, X, labels, lambda_)
    grad = gradient_reg(t, X, labels, lambda_)
    return J, np.reshape(grad, theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    rows = X.shape[0]
    params = X.shape[1]
    X1 = np.insert(X, 0, values=np.ones(rows), axis=1)
    all_theta = np.zeros((num_labels, params + 1))
    for i in range(num_labels):
        y_i = np.array([1 if label == i else 0 for label in y.ravel()])
        theta0 = np.zeros(params + 1)
        args = (X1, y_i, lambda_)
        best = opt.fmin_bfgs(cost_reg, theta0, fprime=gradient_reg, args=args, disp=False)
        all_theta[i, :] = best
    return all_theta


def predict_one_vs_all(all_theta, X):
    X1 = np.insert(X, 0, values=1, axis=1)
    h = sigmoid(np.matmul(X1, all_theta.T))
    h_argmax = np.argmax(h, axis=1)
    return np.array(h_argmax)
