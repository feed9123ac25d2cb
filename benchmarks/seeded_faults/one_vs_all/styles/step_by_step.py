import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    minus_z = np.negative(z)
    power = np.exp(minus_z)
    bottom = np.add(1, power)
    answer = np.divide(1, bottom)
    return answer  # noqa: RET504


def lr_cost_function(theta, X, y, lambda_):
    # step 1: make everything a column
    m = np.size(X, 0)
    theta_col = np.reshape(theta, (-1, 1))
    y_col = np.reshape(y, (-1, 1))

    # step 2: predictions
    z = np.dot(X, theta_col)
    h = sigmoid(z)

    # step 3: cost
    log_h = np.log(h)
    log_not_h = np.log(1 - h)
    when_one = np.multiply(y_col, log_h)
    when_zero = np.multiply(1 - y_col, log_not_h)
    total = np.sum(when_one + when_zero)
    plain_cost = -total / m
    rest = theta_col[1:]
    factor = lambda_ / m
    extra_cost = factor / 2 * np.sum(np.power(rest, 2))
    J = plain_cost + extra_cost

    # step 4: gradient
    difference = h - y_col
    plain_grad = np.dot(np.transpose(X), difference) / m
    grad_first = plain_grad[:1]
    grad_rest = plain_grad[1:] + factor * rest
    grad = np.vstack((grad_first, grad_rest))
    grad = np.reshape(grad, np.shape(theta))
    return J, grad


def one_vs_all(X, y, num_labels, lambda_):
    m = np.size(X, 0)
    n = np.size(X, 1)
    ones = np.ones((m, 1))
    X_new = np.append(ones, X, axis=1)
    all_theta = np.empty((0, n + 1))
    current = 0
    while current < num_labels:
        matches = np.equal(y, current)
        y_binary = matches.astype(float)
        guess = np.zeros(n + 1)
        extra = (X_new, y_binary, lambda_)
        outcome = minimize(lr_cost_function, guess, args=extra, jac=True)
        learned = outcome["x"]
        all_theta = np.vstack((all_theta, learned))
        current = current + 1
    return all_theta


def predict_one_vs_all(all_theta, X):
    m = np.size(X, 0)
    ones = np.ones((m, 1))
    X_new = np.append(ones, X, axis=1)
    z = np.dot(all_theta, np.transpose(X_new))
    chances = sigmoid(z)
    winners = np.argmax(chances, 0)
    return winners  # noqa: RET504
