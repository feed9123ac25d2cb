"""One-vs-all logistic regression

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def sigmoid(z):
    """Squash each entry of z into the range 0 to 1.

    z: a number, or an array of any shape

    Returns the same shape as z.

    Example:
        z = np.array([0.0, 1.0, -1.0])
        result = sigmoid(z)
        # result is np.array([0.5, 0.73106, 0.26894])
    """
    raise NotImplementedError


def lr_cost_function(theta, X, y, lambda_):
    """The regularised cost of logistic regression, and its gradient.

    theta:   (n,) or (n, 1) weights; theta[0] is the intercept and is not penalised
    X:       (m, n) examples, one in each row; the first column is all ones
    y:       (m,) or (m, 1) labels, each 0.0 or 1.0
    lambda_: the strength of the penalty

    Returns (J, grad): the cost as one number, and its gradient in the shape of theta.

    Example:
        theta = np.array([0.5, -1.0])
        X = np.array([[1.0, 0.0],
                      [1.0, 1.0],
                      [1.0, 3.0]])
        y = np.array([1.0, 1.0, 0.0])
        lambda_ = 0.0
        J, grad = lr_cost_function(theta, X, y, lambda_)
        # J is 0.50901
        # grad is np.array([-0.30805, -0.13163])
    """
    raise NotImplementedError


def one_vs_all(X, y, num_labels, lambda_):
    """Train one classifier for each label, to tell that label from all the others.

    X:          (m, n) examples, without a ones column; m is at most 1000
    y:          (m,) or (m, 1) integer labels, from 0 to num_labels - 1; every label occurs
    num_labels: K, the number of classes
    lambda_:    the strength of the penalty

    Returns all_theta, of shape (K, n + 1). Row k has the weights for label k, intercept first.

    Example:
        X = np.array([[-1.5],
                      [-1.0],
                      [-0.5],
                      [0.0],
                      [0.5],
                      [1.0],
                      [1.5]])
        y = np.array([0, 1, 3, 2, 3, 3, 3])
        num_labels = 4
        lambda_ = 2.0
        all_theta = one_vs_all(X, y, num_labels, lambda_)
        # all_theta is np.array([[-1.891, -0.53252],
        #                        [-1.8357, -0.35226],
        #                        [-1.7918, 1.692e-16],
        #                        [0.32135, 0.69372]])
    """
    raise NotImplementedError


def predict_one_vs_all(all_theta, X):
    """For each example, the label whose classifier is the most confident.

    all_theta: (K, n + 1) weights, one row for each label, intercept first
    X:         (m, n) examples, without a ones column

    Returns (m,) labels, from 0 to K - 1.

    Example:
        all_theta = np.array([[1.0, -6.0, 3.0],
                              [-2.0, 4.0, -3.0]])
        X = np.array([[1.0, 7.0],
                      [4.0, 5.0],
                      [7.0, 8.0],
                      [1.0, 4.0]])
        labels = predict_one_vs_all(all_theta, X)
        # labels is np.array([0, 1, 1, 0])
    """
    raise NotImplementedError


# Exercise one_vs_all, build 0d82d30bbb36
