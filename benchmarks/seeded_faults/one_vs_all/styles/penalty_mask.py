import numpy as np
import scipy.optimize as opt


def sigmoid(z):
    e = np.exp(z)
    return e / (e + 1)


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    th = theta.flatten()
    y = y.flatten()

    # 0 for the intercept, 1 for everything that gets penalised
    mask = np.ones(n)
    mask[0] = 0

    p = sigmoid(np.matmul(X, th))
    loglik = np.inner(y, np.log(p)) + np.inner(1 - y, np.log(1 - p))
    J = -loglik / m + lambda_ * np.sum(mask * th**2) / (2 * m)
    grad = (np.matmul(X.T, p - y) + lambda_ * mask * th) / m
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X1 = np.c_[np.ones(m), X]
    all_theta = np.empty((num_labels, n + 1))
    for c in range(num_labels):
        yc = 1.0 * (y == c)
        out = opt.fmin_tnc(lr_cost_function, np.zeros(n + 1), args=(X1, yc, lambda_), disp=0)
        all_theta[c, :] = out[0]
    return all_theta


def predict_one_vs_all(all_theta, X):
    X1 = np.c_[np.ones(len(X)), X]
    p = sigmoid(np.matmul(all_theta, X1.T))
    return np.argmax(p, 0)
