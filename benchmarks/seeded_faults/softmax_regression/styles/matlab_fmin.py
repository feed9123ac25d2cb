"""An engineer from MATLAB: repmat, sub2ind, column-major unrolling and an fmin routine."""

import numpy as np
from scipy.optimize import fmin_l_bfgs_b


def repmat(col, n):
    return np.tile(col.reshape(-1, 1), (1, n))


def softmax(Z):
    K = np.shape(Z)[1]
    Zs = Z - repmat(np.max(Z, 1), K)
    num = np.exp(Zs)
    den = repmat(np.sum(num, 1), K)
    return num / den


def one_hot(y, num_classes):
    y = y.flatten()
    m = np.size(y)
    if np.any(y < 0) or np.any(y >= num_classes):
        raise ValueError("Index exceeds the number of classes.")
    ind = np.arange(m) * num_classes + y  # sub2ind
    Y = np.zeros(m * num_classes)
    Y[ind] = 1
    return np.reshape(Y, (m, num_classes))


def cross_entropy(W, b, X, Y, lambda_):
    m = np.shape(X)[0]
    H = softmax(X @ W + np.tile(b, (m, 1)))
    J = -(1 / m) * np.trace(Y.T @ np.log(H))
    J = J + (lambda_ / (2 * m)) * np.sum(np.sum(W**2))
    Wgrad = (1 / m) * X.T @ (H - Y)
    Wgrad = Wgrad + (lambda_ / m) * W
    bgrad = (1 / m) * np.sum(H - Y, 0)
    return J, Wgrad, bgrad


def costFunction(theta, X, Y, lam):
    n, K = X.shape[1], Y.shape[1]
    W = np.reshape(theta[0 : n * K], (n, K), order="F")
    b = theta[n * K :]
    J, Wgrad, bgrad = cross_entropy(W, b, X, Y, lam)
    grad = np.hstack([Wgrad.flatten("F"), bgrad])
    return J, grad


def train(X, y, num_classes, lambda_):
    n = np.shape(X)[1]
    Y = one_hot(y, num_classes)
    theta0 = np.zeros((n + 1) * num_classes)
    theta = fmin_l_bfgs_b(costFunction, theta0, args=(X, Y, lambda_), maxiter=200)[0]
    W = np.reshape(theta[:-num_classes], (n, num_classes), order="F")
    b = theta[-num_classes:]
    return W, b


def predict(W, b, X):
    H = softmax(X @ W + b)
    return np.argmax(H, 1)


def split(X, y, order, test_share):
    m = np.shape(X)[0]
    mTest = int(np.floor(m * test_share))
    mTrain = m - mTest
    Xs = X[order, :]
    ys = y[order]
    return Xs[0:mTrain, :], ys[0:mTrain], Xs[mTrain:m, :], ys[mTrain:m]


def accuracy(predictions, y):
    same = np.double(predictions.flatten() == y.flatten())
    return np.sum(same) / np.size(same)
