import numpy as np
import scipy.optimize as opt


def sigmoid(z):
    g = 1 / (1 + np.exp(-z))
    return g


def lr_cost_function(theta, X, y, lambda_):
    original_shape = theta.shape
    theta = theta.reshape(-1)
    y = y.reshape(-1)
    m = y.size
    z = np.dot(X, theta)
    h = sigmoid(z)
    term1 = np.dot(y, np.log(h))
    term0 = np.dot(1 - y, np.log(1 - h))
    J = -(term1 + term0) / m
    J += (lambda_ / (2 * m)) * np.dot(theta[1:], theta[1:])
    grad = (1 / m) * np.dot(h - y, X)
    reg = (lambda_ / m) * theta
    reg[0] = 0
    return J, (grad + reg).reshape(original_shape)


def one_vs_all(X, y, num_labels, lambda_):
    X = np.concatenate([np.ones((len(X), 1)), X], axis=1)
    classifiers = []
    for label in range(num_labels):
        is_label = (y == label).astype(int)
        initial = np.zeros(X.shape[1])
        fit = opt.minimize(lambda t: lr_cost_function(t, X, is_label, lambda_), initial, jac=True, method="L-BFGS-B")
        classifiers.append(fit.x)
    return np.vstack(classifiers)


def predict_one_vs_all(all_theta, X):
    intercepts = all_theta[:, 0]
    weights = all_theta[:, 1:]
    z = np.dot(X, weights.T) + intercepts
    return np.argmax(sigmoid(z), axis=1)
