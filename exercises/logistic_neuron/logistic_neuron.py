"""Logistic regression as one neuron

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def sigmoid(z):
    """Squash each entry of z into the range 0 to 1. This one is written for you."""
    return 1 / (1 + np.exp(-z))


def initialize(n):
    """The parameters that training starts from: all zero.

    n: the number of features

    Returns (w, b): an (n, 1) column of weights, and the bias as one number.

    Example:
        n = 3
        w, b = initialize(n)
        # w is np.array([[0.0],
        #                [0.0],
        #                [0.0]])
        # b is 0.0
    """
    raise NotImplementedError


def propagate(w, b, X, Y):
    """The forward pass, which gives the cost, and the backward pass, which gives its gradients.

    w: (n, 1) weights
    b: the bias, one number
    X: (n, m) samples, one in each COLUMN
    Y: (1, m) labels, each 0 or 1

    Returns (grads, cost). grads is a dict: "dw" has the shape (n, 1), and "db" is one number.
    cost is one number, the mean over the samples.

    Example:
        w = np.array([[1.0],
                      [-0.5]])
        b = 0.0
        X = np.array([[1.0, 2.0, 0.0],
                      [2.0, 0.0, 2.0]])
        Y = np.array([[1.0, 1.0, 0.0]])
        grads, cost = propagate(w, b, X, Y)
        # grads is {'dw': np.array([[-0.24614],
        #                           [-0.15404]]),
        #           'db': -0.11675}
        # cost is 0.37778
    """
    raise NotImplementedError


def optimize(w, b, X, Y, num_iterations, learning_rate):
    """Take num_iterations steps of gradient descent, moving w and b together in each.

    w:              (n, 1) weights to start from; leave the caller's array unchanged
    b:              the bias to start from, one number
    X:              (n, m) samples, one in each column
    Y:              (1, m) labels, each 0 or 1
    num_iterations: the number of steps, at least 1
    learning_rate:  what each gradient is multiplied by

    Returns (params, costs). params is a dict of the last values: "w" has the shape (n, 1), and
    "b" is one number. costs is a list or rank-1 array with one cost for every step. costs[i] is
    the cost BEFORE step i, so costs[0] is the cost at the start.

    Example:
        w = np.array([[0.0],
                      [0.0]])
        b = 0.0
        X = np.array([[1.0, 2.0, 0.0],
                      [2.0, 0.0, 4.0]])
        Y = np.array([[1.0, 1.0, 0.0]])
        num_iterations = 1
        learning_rate = 0.6
        params, costs = optimize(w, b, X, Y, num_iterations, learning_rate)
        # params is {'w': np.array([[0.3],
        #                           [-0.2]]),
        #            'b': 0.1}
        # costs is np.array([0.69315])
    """
    raise NotImplementedError


def predict(w, b, X, threshold=0.5):
    """Label a sample 1 if its probability is above the threshold, and 0 if not.

    w:         (n, 1) weights
    b:         the bias, one number
    X:         (n, m) samples, one in each column
    threshold: between 0 and 1, passed by name; a probability equal to it gives 0

    Returns (1, m) labels, as integers, floats or booleans.

    Example:
        w = np.array([[1.0],
                      [-0.5]])
        b = -1.0
        X = np.array([[3.0, 0.0, 1.25, 0.25],
                      [1.0, 2.0, 0.0, -1.0]])
        labels = predict(w, b, X)
        # labels is np.array([[1, 0, 1, 0]])
    """
    raise NotImplementedError


# Exercise logistic_neuron, build 863620f97d11
