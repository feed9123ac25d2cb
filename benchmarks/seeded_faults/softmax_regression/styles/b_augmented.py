import numpy as np


def compute_logits(W, b, X):
    return np.dot(X, W) + b


def softmax(Z):
    E = np.exp(Z.T - np.amax(Z, axis=1))
    E /= np.sum(E, axis=0)
    return E.T


def one_hot(y, num_classes):
    rows = []
    for label in y.reshape(-1):
        if not 0 <= label < num_classes:
            raise ValueError(f"label {label} is out of range")
        row = [0.0] * num_classes
        row[label] = 1.0
        rows.append(row)
    return np.array(rows)


def cross_entropy(W, b, X, Y, lambda_):
    scale = 1 / X.shape[0]
    P = softmax(compute_logits(W, b, X))
    J = -scale * np.sum(np.log(P[Y == 1]))
    J = J + scale * lambda_ / 2 * np.linalg.norm(W) ** 2
    P -= Y
    dW = scale * np.dot(X.T, P) + scale * lambda_ * W
    db = scale * np.sum(P, axis=0)
    return J, dW, db


def train(X, y, num_classes, lambda_):
    Y = one_hot(y, num_classes)
    params = np.zeros((X.shape[1] + 1, num_classes))
    for iteration in range(500):
        J, dW, db = cross_entropy(params[1:], params[0], X, Y, lambda_)
        params -= 0.5 * np.vstack([db, dW])
    return params[1:], params[0]


def predict(W, b, X):
    logits = compute_logits(W, b, X)
    return np.argmax(logits, axis=1)


def split(X, y, order, test_share):
    held_out = int(len(order) * test_share)
    X_train, X_test = np.split(X[order], [-held_out])
    y_train, y_test = np.split(y[order], [-held_out])
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    y = y.reshape(predictions.shape)
    matches = predictions == y
    return float(matches.mean())
