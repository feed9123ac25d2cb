"""Softmax regression

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def softmax(Z):
    """Turn each row of scores into probabilities.

    Z: (m, K) scores, one row for each example; they may be in the thousands, of either sign

    Returns a new (m, K) array, in which each row adds up to 1.

    Example:
        Z = np.array([[0.0, 1.0, 2.0],
                      [3.0, 0.0, 0.0]])
        P = softmax(Z)
        # P is np.array([[0.090031, 0.24473, 0.66524],
        #                [0.90944, 0.045279, 0.045279]])
    """
    raise NotImplementedError


def one_hot(y, num_classes):
    """Turn each label into a row that has a 1 in that label's column, and 0 elsewhere.

    y:           (m,) or (m, 1) integer labels; a class need not occur among them
    num_classes: K, the number of classes

    Returns shape (m, K). Raises ValueError if a label is not one of 0 to K - 1.

    Example:
        y = np.array([2, 0, 1, 2])
        num_classes = 3
        Y = one_hot(y, num_classes)
        # Y is np.array([[0.0, 0.0, 1.0],
        #                [1.0, 0.0, 0.0],
        #                [0.0, 1.0, 0.0],
        #                [0.0, 0.0, 1.0]])
    """
    raise NotImplementedError


def cross_entropy(W, b, X, Y, lambda_):
    """The regularised cost of softmax regression, and its gradients.

    W:       (n, K) weights, one column for each class
    b:       (K,) biases, which are not penalised
    X:       (m, n) examples, one in each row, without a ones column
    Y:       (m, K) one-hot labels
    lambda_: the strength of the penalty

    Returns (J, dW, db): the cost as one number, and its gradients in the shapes of W and b.

    Example:
        W = np.array([[1.0, 0.0, -1.0]])
        b = np.array([0.0, 1.0, 2.0])
        X = np.array([[0.0],
                      [1.0]])
        Y = np.array([[0.0, 0.0, 1.0],
                      [1.0, 0.0, 0.0]])
        lambda_ = 0.0
        J, dW, db = cross_entropy(W, b, X, Y, lambda_)
        # J is 0.75311
        # dW is np.array([[-0.33333, 0.16667, 0.16667]])
        # db is np.array([-0.28832, 0.28903, -0.00071286])
    """
    raise NotImplementedError


def train(X, y, num_classes, lambda_):
    """Find the weights and biases with the lowest cost, by any method.

    X:           (m, n) examples, without a ones column; m is at most 1000
    y:           (m,) or (m, 1) integer labels, from 0 to K - 1; every class occurs
    num_classes: K, the number of classes
    lambda_:     the strength of the penalty, above 0

    Returns (W, b), of shapes (n, K) and (K,), each entry within 0.03 of the best. Adding one
    number to all the biases changes no probability, so any such b is accepted.

    Example:
        X = np.array([[-1.5],
                      [-1.0],
                      [-0.5],
                      [0.0],
                      [0.5],
                      [1.0],
                      [1.5]])
        y = np.array([0, 0, 1, 0, 0, 1, 2])
        num_classes = 3
        lambda_ = 2.0
        W, b = train(X, y, num_classes, lambda_)
        # W is np.array([[-0.48256, 0.026712, 0.45585]])
        # b is np.array([0.74594, 0.062022, -0.80797])
    """
    raise NotImplementedError


def predict(W, b, X):
    """The likeliest class of each example. In a tie, the lowest label wins.

    W: (n, K) weights, one column for each class
    b: (K,) biases
    X: (m, n) examples, without a ones column

    Returns (m,) labels, from 0 to K - 1.

    Example:
        W = np.array([[-1.0, 0.0, 2.0]])
        b = np.array([0.0, 1.0, -1.0])
        X = np.array([[-2.0],
                      [0.0],
                      [0.5],
                      [3.0]])
        labels = predict(W, b, X)
        # labels is np.array([0, 1, 1, 2])
    """
    raise NotImplementedError


def split(X, y, order, test_share):
    """Shuffle the examples into the given order, then hold out the LAST of them for testing.

    X:          (m, n) examples
    y:          (m,) labels
    order:      (m,) row numbers, each once; example order[0] comes first after the shuffle
    test_share: the test set has m * test_share examples, rounded DOWN; neither set is empty

    Returns (X_train, y_train, X_test, y_test), each in its shuffled order.

    Example:
        X = np.array([[0.0, 5.0],
                      [10.0, 15.0],
                      [20.0, 25.0],
                      [30.0, 35.0]])
        y = np.array([2, 0, 1, 1])
        order = np.array([2, 0, 3, 1])
        test_share = 0.4
        X_train, y_train, X_test, y_test = split(X, y, order, test_share)
        # X_train is np.array([[20.0, 25.0],
        #                      [0.0, 5.0],
        #                      [30.0, 35.0]])
        # y_train is np.array([1, 2, 1])
        # X_test is np.array([[10.0, 15.0]])
        # y_test is np.array([0])
    """
    raise NotImplementedError


def accuracy(predictions, y):
    """The share of the predictions that are right.

    predictions: (m,) or (m, 1) labels
    y:           (m,) or (m, 1) true labels

    Returns one number from 0 to 1, not a percentage.

    Example:
        predictions = np.array([2, 0, 1, 1, 0])
        y = np.array([2, 1, 1, 1, 2])
        share = accuracy(predictions, y)
        # share is 0.6
    """
    raise NotImplementedError


# Exercise softmax_regression, build a6e825642364
