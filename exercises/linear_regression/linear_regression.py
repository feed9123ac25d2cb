"""Linear regression

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def hypothesis(X, theta):
    """The model's prediction for each example.

    X:     (m, n) examples, one in each row; the first column is all ones
    theta: (n,) or (n, 1) weights

    Returns m predictions: (m,) if theta is rank-1, and (m, 1) if it is a column.

    Example:
        X = np.array([[1.0, 0.0],
                      [1.0, 1.0],
                      [1.0, 3.0]])
        theta = np.array([0.5, 2.0])
        predictions = hypothesis(X, theta)
        # predictions is np.array([0.5, 2.5, 6.5])
    """
    raise NotImplementedError


def compute_cost(X, y, theta):
    """Half the mean squared error, without a loop.

    X:     (m, n) examples, one in each row; the first column is all ones
    y:     (m,) or (m, 1) targets
    theta: (n,) or (n, 1) weights

    Returns J, one number.

    Example:
        X = np.array([[1.0, 0.0],
                      [1.0, 1.0],
                      [1.0, 3.0]])
        y = np.array([1.5, 0.5, 4.5])
        theta = np.array([0.5, 2.0])
        J = compute_cost(X, y, theta)
        # J is 1.5
    """
    raise NotImplementedError


def feature_normalize(X):
    """Give each feature a mean of 0 and a standard deviation of 1.

    X: (m, n) examples, without a ones column; it may hold integers, and no column is constant

    Returns (X_norm, mu, sigma): a new (m, n) array, and the (n,) means and (n,) standard
    deviations of the columns of X. Use the population deviation, which divides by m.

    Example:
        X = np.array([[0.0, 20.0],
                      [0.0, 80.0],
                      [2.0, 100.0],
                      [10.0, 160.0],
                      [3.0, 140.0]])
        X_norm, mu, sigma = feature_normalize(X)
        # X_norm is np.array([[-0.81349, -1.633],
        #                     [-0.81349, -0.40825],
        #                     [-0.27116, 0.0],
        #                     [1.8981, 1.2247],
        #                     [0.0, 0.8165]])
        # mu is np.array([3.0, 100.0])
        # sigma is np.array([3.6878, 48.99])
    """
    raise NotImplementedError


def gradient_descent(X, y, theta, alpha, num_iters):
    """Take num_iters steps downhill, moving all the weights at once in each.

    X:         (m, n) examples, one in each row; the first column is all ones
    y:         (m,) or (m, 1) targets
    theta:     (n,) or (n, 1) weights to start from; leave the caller's array unchanged
    alpha:     the learning rate
    num_iters: the number of steps, at least 1

    Returns (theta, J_history): the last weights, in the shape that theta came in, and the
    (num_iters,) costs. J_history[i] is the cost AFTER step i, so the starting cost is not in it.

    Example:
        X = np.array([[1.0, 0.0],
                      [1.0, 1.0],
                      [1.0, 3.0]])
        y = np.array([1.5, 0.5, 4.5])
        theta = np.array([0.5, 2.0])
        alpha = 0.3
        num_iters = 1
        theta, J_history = gradient_descent(X, y, theta, alpha, num_iters)
        # theta is np.array([0.2, 1.2])
        # J_history is np.array([0.49833])
    """
    raise NotImplementedError


def normal_equation(X, y):
    """The weights with the lowest cost, from the normal equation and without np.linalg.lstsq.

    X: (m, n) examples, with independent columns; use it as it is, and add no column
    y: (m,) or (m, 1) targets

    Returns theta: (n,) if y is rank-1, and (n, 1) if it is a column.

    Example:
        X = np.array([[1.0, 0.0],
                      [1.0, 1.0],
                      [1.0, 2.0]])
        y = np.array([1.0, 2.0, 6.0])
        theta = normal_equation(X, y)
        # theta is np.array([0.5, 2.5])
    """
    raise NotImplementedError


# Exercise linear_regression, build 343bd5d167f9
