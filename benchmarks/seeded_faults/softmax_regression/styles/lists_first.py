# I did Python before NumPy, so some of this uses lists
import numpy as np


def softmax_row(row):
    biggest = max(row)
    e = np.exp(row - biggest)
    return e / sum(e)


def softmax(Z):
    return np.array([softmax_row(row) for row in Z])


def to_list(labels):
    return labels.reshape(-1).tolist()


def one_hot(y, num_classes):
    rows = []
    for label in to_list(y):
        if label not in range(num_classes):
            raise ValueError("bad label " + str(label))
        row = [0] * num_classes
        row[label] = 1
        rows.append(row)
    return np.array(rows)


def cross_entropy(W, b, X, Y, lambda_):
    m = X.shape[0]
    P = softmax(X.dot(W) + b)

    total = 0
    for i in range(m):
        right_class = list(Y[i]).index(1)
        total -= np.log(P[i][right_class])
    squares = sum(w * w for w in W.flat)
    J = total / m + lambda_ / (2 * m) * squares

    diff = P - Y
    dW = (X.T.dot(diff) + lambda_ * W) / m
    db = sum(diff) / m
    return J, dW, db


def train(X, y, num_classes, lambda_):
    alpha = 0.5
    n = len(X[0])
    W = np.zeros([n, num_classes])
    b = np.array([0.0] * num_classes)
    Y = one_hot(y, num_classes)
    for _ in range(500):
        answer = cross_entropy(W, b, X, Y, lambda_)
        W -= alpha * answer[1]
        b -= alpha * answer[2]
    return W, b


def predict(W, b, X):
    labels = []
    for x in X:
        scores = list(x.dot(W) + b)
        labels.append(scores.index(max(scores)))
    return np.array(labels)


def split(X, y, order, test_share):
    m = len(X)
    first_test = m - int(m * test_share)
    X_train, y_train, X_test, y_test = [], [], [], []
    for place, i in enumerate(order):
        if place < first_test:
            X_train.append(X[i])
            y_train.append(y[i])
        else:
            X_test.append(X[i])
            y_test.append(y[i])
    return np.array(X_train), np.array(y_train), np.array(X_test), np.array(y_test)


def accuracy(predictions, y):
    right = 0
    for guess, truth in zip(to_list(predictions), to_list(y), strict=True):
        if guess == truth:
            right += 1
    return right / len(y)
