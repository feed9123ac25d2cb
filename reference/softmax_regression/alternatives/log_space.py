"""Log-probabilities throughout, and conjugate gradients with the last bias held at 0."""

import numpy as np
from scipy import optimize
from scipy.special import log_softmax


def softmax(Z):
    return np.exp(Z.T - np.logaddexp.reduce(Z.T)).T


def one_hot(y, num_classes):
    if not np.isin(y, range(num_classes)).all():
        raise ValueError("unknown label")
    return np.eye(num_classes)[y.flatten()]


def cross_entropy(W, b, X, Y, lambda_):
    log_P = log_softmax(np.dot(X, W) + b, axis=1)
    dZ = (np.exp(log_P) - Y) / len(X)
    decay = lambda_ / len(X)
    J = decay / 2 * np.linalg.norm(W) ** 2 - np.vdot(Y, log_P) / len(X)
    return J, np.einsum("ij,ik->jk", X, dZ) + decay * W, dZ.sum(0)


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    num_weights = X.shape[1] * num_classes

    def unpack(flat):
        return flat[:num_weights].reshape(-1, num_classes), np.append(flat[num_weights:], 0)

    def cost(flat):
        return cross_entropy(*unpack(flat), X, Y, lambda_)[0]

    def slope(flat):
        _, dW, db = cross_entropy(*unpack(flat), X, Y, lambda_)
        return np.append(dW, db[:-1])

    start = np.zeros(num_weights + num_classes - 1)
    return unpack(optimize.fmin_cg(cost, start, slope, maxiter=50, disp=False))


def predict(W, b, X):
    return softmax(np.dot(X, W) + b).argmax(-1)


def split(X, y, order, test_share):
    num_test = int(np.floor(test_share * len(y)))
    X_train, X_test = np.split(X.take(order, axis=0), [-num_test])
    y_train, y_test = np.split(y.take(order), [-num_test])
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    return 1 - np.count_nonzero(predictions.reshape(y.shape) - y) / y.size
