# ruff: noqa: RET504
import numpy as np
from scipy import optimize


def sigmoid(z):
    """
    Compute the sigmoid of z, which can be a scalar, a vector or a matrix.
    """
    z = np.asarray(z)

    # ====================== YOUR CODE HERE ======================
    exp_term = np.exp(-z)
    g = 1 / (1 + exp_term)
    # ============================================================
    return g


def lr_cost_function(theta, X, y, lambda_):
    """
    Cost and gradient of regularized logistic regression.

    Hint: the first parameter is left out of the regularization.
    """
    m = len(y)
    params = theta.ravel()
    y = y.ravel()

    # You need to return the following variables correctly
    J = 0
    grad = np.zeros(params.size)

    # ====================== YOUR CODE HERE ======================
    hyp = sigmoid(np.dot(X, params))
    term1 = np.dot(-y, np.log(hyp))
    term2 = np.dot(1 - y, np.log(1 - hyp))
    reg_term = (lambda_ / (2 * m)) * np.dot(params[1:], params[1:])
    J = (term1 - term2) / m + reg_term

    grad[0] = (1 / m) * np.dot(hyp - y, X[:, 0])
    grad[1:] = (1 / m) * np.dot(hyp - y, X[:, 1:]) + (lambda_ / m) * params[1:]
    # ============================================================
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    """
    Train num_labels classifiers. Row i of all_theta belongs to label i.
    """
    # Some useful variables
    m, n = X.shape

    # You need to return the following variables correctly
    all_theta = np.zeros((num_labels, n + 1))

    # Add ones to the X data matrix
    X = np.hstack([np.ones((m, 1)), X])

    # ====================== YOUR CODE HERE ======================
    for i in range(num_labels):
        initial_theta = np.zeros(n + 1)
        y_i = (y == i).astype(int)
        res = optimize.minimize(lr_cost_function,
                                initial_theta,
                                args=(X, y_i, lambda_),
                                jac=True,
                                method='TNC',
                                options={'maxfun': 100})
        all_theta[i] = res.x
    # ============================================================
    return all_theta


def predict_one_vs_all(all_theta, X):
    """
    Return a vector with the predicted label of each row of X.
    """
    m = X.shape[0]

    # You need to return the following variables correctly
    p = np.zeros(m, dtype=int)

    # Add ones to the X data matrix
    X = np.hstack([np.ones((m, 1)), X])

    # ====================== YOUR CODE HERE ======================
    all_probs = sigmoid(np.dot(X, all_theta.T))
    for i in range(m):
        p[i] = np.argmax(all_probs[i, :])
    # ============================================================
    return p
