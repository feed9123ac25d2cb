import numpy as np


def softmax(Z):
    P = np.zeros(Z.shape)
    for i in range(len(Z)):
        row = np.exp(Z[i] - Z[i].max())
        P[i] = row / row.sum()
    return P


def one_hot(y, num_classes):
    Y = np.zeros((len(y), num_classes))
    for i, label in enumerate(y.flatten()):
        if label < 0 or label > num_classes - 1:
            raise ValueError("label out of range")
        Y[i, label] = 1
    return Y


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    P = softmax(np.dot(X, W) + b)
    J = lambda_ / 2 * np.sum(W * W)
    dW = lambda_ * W
    db = np.zeros(len(b))
    for i in range(m):
        error = P[i] - Y[i]
        J -= np.dot(Y[i], np.log(P[i]))
        dW = dW + np.outer(X[i], error)
        db += error
    return J / m, dW / m, db / m


def train(X, y, num_classes, lambda_):
    targets = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    rate = 0.5
    for epoch in range(500):
        cost, dW, db = cross_entropy(W, b, X, targets, lambda_)
        W -= rate * dW
        b -= rate * db
    return W, b


def predict(W, b, X):
    labels = []
    for x in X:
        scores = np.dot(x, W) + b
        labels.append(np.argmax(scores))
    return np.array(labels)


def split(X, y, order, test_share):
    cut = len(order) - int(np.floor(len(order) * test_share))
    train_rows = order[:cut]
    test_rows = order[cut:]
    return X[train_rows], y[train_rows], X[test_rows], y[test_rows]


def accuracy(predictions, y):
    correct = 0
    for guess, label in zip(predictions.flatten(), y.flatten()):
        if guess == label:
            correct += 1
    return correct / len(y)
