import numpy as np
from scipy.optimize import minimize


def unpack_parameters(flat, num_classes):
    return flat[:-num_classes].reshape(-1, num_classes), flat[-num_classes:]


def softmax(Z):
    P = Z.astype(float)
    P -= P.max(axis=1)[:, None]
    P = np.exp(P)
    P /= P.sum(axis=1)[:, None]
    return P


def one_hot(y, num_classes):
    labels = y.reshape(-1)
    if np.any((labels < 0) | (labels >= num_classes)):
        raise ValueError("invalid label in y")
    return np.eye(num_classes)[labels]


def cross_entropy(W, b, X, Y, lambda_):
    m, n = X.shape
    P = softmax(X.dot(W) + b)
    J = -np.log((P * Y).sum(axis=1)).mean()
    J += lambda_ * np.square(W).sum() / (2 * m)
    G = (P - Y) / m
    dW = X.T.dot(G)
    dW += lambda_ * W / m
    db = G.sum(axis=0)
    return J, dW, db


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    def compute_objective(flat):
        W, b = unpack_parameters(flat, num_classes)
        J, dW, db = cross_entropy(W, b, X, Y, lambda_)
        return J, np.concatenate([dW.ravel(), db])
    start = np.zeros((X.shape[1] + 1) * num_classes)
    result = minimize(compute_objective, start, jac=True)
    return unpack_parameters(result.x, num_classes)


def predict(W, b, X):
    return softmax(X.dot(W) + b).argmax(axis=1)


def split(X, y, order, test_share):
    X, y = X[order], y[order]
    k = int(test_share * X.shape[0])
    return X[:-k], y[:-k], X[-k:], y[-k:]


def accuracy(predictions, y):
    hits = predictions.reshape(-1) == y.reshape(-1)
    return hits.sum() / hits.size
