"""A beginner who gets each formula right for one example and then adds the examples up."""

import numpy as np


def softmax_one(scores):
    biggest = max(scores)
    powers = np.exp(scores - biggest)
    return powers / sum(powers)


def softmax(Z):
    result = []
    for scores in Z:
        result.append(softmax_one(scores))
    return np.array(result)


def one_hot(y, num_classes):
    rows = []
    for label in y.flatten():
        if label not in range(num_classes):
            raise ValueError("bad label: " + str(label))
        row = [0] * num_classes
        row[label] = 1
        rows.append(row)
    return np.array(rows)


def cross_entropy(W, b, X, Y, lambda_):
    count = len(X)
    total = 0
    dW = np.zeros(W.shape)
    db = np.zeros(b.shape)
    for example, target in zip(X, Y, strict=True):
        p = softmax_one(example.dot(W) + b)
        true_class = np.argmax(target)
        total -= np.log(p[true_class])
        dW += np.outer(example, p - target)
        db += p - target
    # now the penalty
    total += lambda_ * (W**2).sum() / 2
    dW += lambda_ * W
    return total / count, dW / count, db / count


def train(X, y, num_classes, lambda_):
    num_features = len(X[0])
    W = np.zeros((num_features, num_classes))
    b = np.zeros(num_classes)
    Y = one_hot(y, num_classes)
    steps_left = 500
    while steps_left > 0:
        answer = cross_entropy(W, b, X, Y, lambda_)
        W = W - 0.5 * answer[1]
        b = b - 0.5 * answer[2]
        steps_left -= 1
    return W, b


def predict(W, b, X):
    guesses = []
    for example in X:
        scores = example.dot(W) + b
        best = 0
        for k in range(1, len(scores)):
            if scores[k] > scores[best]:
                best = k
        guesses.append(best)
    return np.array(guesses)


def split(X, y, order, test_share):
    train_size = len(X) - int(len(X) * test_share)
    X_train, y_train, X_test, y_test = [], [], [], []
    for position, i in enumerate(order):
        if position < train_size:
            X_train.append(X[i])
            y_train.append(y[i])
        else:
            X_test.append(X[i])
            y_test.append(y[i])
    return np.array(X_train), np.array(y_train), np.array(X_test), np.array(y_test)


def accuracy(predictions, y):
    correct = 0
    for i in range(len(y)):
        if predictions[i] == y[i]:
            correct += 1
    return correct / len(y)
