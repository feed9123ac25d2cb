"""Fresh from a first Python course: lists, append and if, with SciPy copied in for training."""

import math

import numpy as np
from scipy import optimize


def softmax(Z):
    result = []
    for row in Z:
        biggest = max(row)
        powers = [math.exp(score - biggest) for score in row]
        total = sum(powers)
        result.append([power / total for power in powers])
    return np.array(result)


def one_hot(y, num_classes):
    rows = []
    for label in y.flatten():
        if label < 0 or label >= num_classes:
            raise ValueError("bad label: " + str(label))
        row = [0] * num_classes
        row[label] = 1
        rows.append(row)
    return np.array(rows, dtype=float)


def cross_entropy(W, b, X, Y, lambda_):
    m = len(X)
    P = softmax(np.dot(X, W) + b)
    J = 0
    for i in range(m):
        correct = list(Y[i]).index(1)
        J = J - math.log(P[i][correct])
    J = J / m
    J = J + lambda_ / (2 * m) * np.sum(W**2)
    dW = np.dot(X.T, P - Y) / m
    dW = dW + lambda_ / m * W
    db = sum(P - Y) / m
    return J, dW, db


def train(X, y, num_classes, lambda_):
    n = len(X[0])
    Y = one_hot(y, num_classes)
    how_many = n * num_classes

    def to_minimise(numbers):
        W = numbers[:how_many].reshape(n, num_classes)
        b = numbers[how_many:]
        J, dW, db = cross_entropy(W, b, X, Y, lambda_)
        return J, np.array(list(dW.flatten()) + list(db))

    guess = [0.0] * (how_many + num_classes)
    best = optimize.minimize(to_minimise, guess, jac=True, method="L-BFGS-B").x
    return best[:how_many].reshape(n, num_classes), best[how_many:]


def predict(W, b, X):
    labels = []
    for example in X:
        scores = np.dot(example, W) + b
        winner = 0
        for k in range(1, len(scores)):
            if scores[k] > scores[winner]:
                winner = k
        labels.append(winner)
    return np.array(labels)


def split(X, y, order, test_share):
    num_test = int(len(X) * test_share)
    X_train, y_train, X_test, y_test = [], [], [], []
    for place, index in enumerate(order):
        if place < len(X) - num_test:
            X_train.append(X[index])
            y_train.append(y[index])
        else:
            X_test.append(X[index])
            y_test.append(y[index])
    return np.array(X_train), np.array(y_train), np.array(X_test), np.array(y_test)


def accuracy(predictions, y):
    right = 0
    for guess, truth in zip(predictions.flatten(), y.flatten(), strict=True):
        if guess == truth:
            right += 1
    return right / len(y)
