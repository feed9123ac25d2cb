"""Softmax regression: the reference solution."""

import numpy as np
from scipy.optimize import minimize


def softmax(Z):
    """Turn each row of scores into probabilities.

    Z: (m, K) scores, one row for each example; they may be in the thousands, of either sign

    Returns a new (m, K) array, in which each row adds up to 1.
    """
    # Shifting a row changes none of its probabilities, and now no exponential can overflow.
    shifted = Z - Z.max(axis=1, keepdims=True)
    powers = np.exp(shifted)
    return powers / powers.sum(axis=1, keepdims=True)


def one_hot(y, num_classes):
    """Turn each label into a row that has a 1 in that label's column, and 0 elsewhere.

    y:           (m,) or (m, 1) integer labels; a class need not occur among them
    num_classes: K, the number of classes

    Returns shape (m, K). Raises ValueError if a label is not one of 0 to K - 1.
    """
    if y.min() < 0 or y.max() >= num_classes:
        raise ValueError("a label is not one of the classes")
    return (y.reshape(-1, 1) == np.arange(num_classes)).astype(float)


def cross_entropy(W, b, X, Y, lambda_):
    """The regularised cost of softmax regression, and its gradients.

    W:       (n, K) weights, one column for each class
    b:       (K,) biases, which are not penalised
    X:       (m, n) examples, one in each row, without a ones column
    Y:       (m, K) one-hot labels
    lambda_: the strength of the penalty

    Returns (J, dW, db): the cost as one number, and its gradients in the shapes of W and b.
    """
    m = X.shape[0]
    P = softmax(X @ W + b)
    of_true_class = np.sum(P * Y, axis=1)
    J = -np.mean(np.log(of_true_class)) + lambda_ / (2 * m) * np.sum(W**2)

    errors = P - Y
    dW = X.T @ errors / m + lambda_ / m * W
    db = errors.mean(axis=0)
    return J, dW, db


def train(X, y, num_classes, lambda_):
    """Find the weights and biases with the lowest cost, by any method.

    X:           (m, n) examples, without a ones column; m is at most 1000
    y:           (m,) or (m, 1) integer labels, from 0 to K - 1; every class occurs
    num_classes: K, the number of classes
    lambda_:     the strength of the penalty, above 0

    Returns (W, b), of shapes (n, K) and (K,), each entry within 0.03 of the best. Adding one
    number to all the biases changes no probability, so any such b is accepted.
    """
    Y = one_hot(y, num_classes)
    # The optimiser wants one flat vector, so b travels as a row on top of W.
    start = np.zeros((X.shape[1] + 1, num_classes))

    def objective(flat):
        stacked = flat.reshape(start.shape)
        J, dW, db = cross_entropy(stacked[1:], stacked[0], X, Y, lambda_)
        return J, np.vstack([db, dW]).ravel()

    fitted = minimize(objective, start.ravel(), method="L-BFGS-B", jac=True)
    best = fitted.x.reshape(start.shape)
    return best[1:], best[0]


def predict(W, b, X):
    """The likeliest class of each example. In a tie, the lowest label wins.

    W: (n, K) weights, one column for each class
    b: (K,) biases
    X: (m, n) examples, without a ones column

    Returns (m,) labels, from 0 to K - 1.
    """
    # Softmax keeps the order of the scores, so the highest score wins without it.
    return np.argmax(X @ W + b, axis=1)


def split(X, y, order, test_share):
    """Shuffle the examples into the given order, then hold out the LAST of them for testing.

    X:          (m, n) examples
    y:          (m,) labels
    order:      (m,) row numbers, each once; example order[0] comes first after the shuffle
    test_share: the test set has m * test_share examples, rounded DOWN; neither set is empty

    Returns (X_train, y_train, X_test, y_test), each in its shuffled order.
    """
    m = X.shape[0]
    num_train = m - int(m * test_share)
    kept, held_out = order[:num_train], order[num_train:]
    return X[kept], y[kept], X[held_out], y[held_out]


def accuracy(predictions, y):
    """The share of the predictions that are right.

    predictions: (m,) or (m, 1) labels
    y:           (m,) or (m, 1) true labels

    Returns one number from 0 to 1, not a percentage.
    """
    return np.mean(predictions.ravel() == y.ravel())
