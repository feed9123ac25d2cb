"""As in linear regression: a ones column, and b as the top row of one big Theta."""

import numpy as np
from scipy.optimize import minimize


def add_ones(X):
    return np.hstack((np.ones((X.shape[0], 1)), X))


def softmax(Z):
    out = Z - np.max(Z, axis=1, keepdims=True)
    out = np.exp(out)
    return out / np.sum(out, axis=1, keepdims=True)


def one_hot(y, num_classes):
    rows = []
    for label in np.ravel(y):
        if label < 0 or label >= num_classes:
            raise ValueError(f"bad label: {label}")
        row = [0] * num_classes
        row[label] = 1
        rows.append(row)
    return np.array(rows)


def cross_entropy(W, b, X, Y, lambda_):
    m = X.shape[0]
    X1 = add_ones(X)
    Theta = np.vstack((b, W))
    H = softmax(X1 @ Theta)

    # the top row is not penalised
    shrink = Theta.copy()
    shrink[0, :] = 0

    J = (-1 / m) * np.sum(Y * np.log(H)) + lambda_ / (2 * m) * np.sum(shrink**2)
    grad = (1 / m) * (X1.T @ (H - Y) + lambda_ * shrink)
    return J, grad[1:, :], grad[0, :]


def train(X, y, num_classes, lambda_):
    shape = (X.shape[1] + 1, num_classes)
    Y = one_hot(y, num_classes)

    def f(flat):
        Theta = flat.reshape(shape)
        J, dW, db = cross_entropy(Theta[1:], Theta[0], X, Y, lambda_)
        return J, np.vstack((db, dW)).flatten()

    answer = minimize(f, np.zeros(shape).flatten(), jac=True, method="L-BFGS-B")
    best = answer.x.reshape(shape)
    return best[1:], best[0]


def predict(W, b, X):
    H = softmax(add_ones(X) @ np.vstack((b, W)))
    return np.argmax(H, axis=1)


def split(X, y, order, test_share):
    n_train = len(X) - int(np.floor(test_share * len(X)))
    train_idx = order[:n_train]
    test_idx = order[n_train:]
    return X[train_idx], y[train_idx], X[test_idx], y[test_idx]


def accuracy(predictions, y):
    predictions = predictions.reshape(y.shape)
    correct = np.sum(predictions == y)
    return correct / len(y)
