import numpy as np
from scipy.optimize import fmin_tnc


def sigmoid(z):
    return np.divide(1, np.add(1, np.exp(np.negative(z))))


def lr_cost_function(theta, X, y, lambda_):
    shape = np.shape(theta)
    theta = np.matrix(np.ravel(theta))
    X = np.matrix(X)
    y = np.matrix(np.ravel(y)).T

    first = np.multiply(-y, np.log(sigmoid(X * theta.T)))
    second = np.multiply(1 - y, np.log(1 - sigmoid(X * theta.T)))
    reg = lambda_ / (2 * len(X)) * np.sum(np.power(theta[:, 1:], 2))
    cost = np.sum(first - second) / len(X) + reg

    error = sigmoid(X * theta.T) - y
    grad = (X.T * error / len(X)).T + (lambda_ / len(X)) * theta
    # the intercept is not regularised
    grad[0, 0] = np.sum(np.multiply(error, X[:, 0])) / len(X)
    return cost, np.array(grad).reshape(shape)


def one_vs_all(X, y, num_labels, lambda_):
    rows = X.shape[0]
    params = X.shape[1]
    all_theta = np.zeros((num_labels, params + 1))
    X = np.insert(X, 0, values=np.ones(rows), axis=1)

    for i in range(num_labels):
        theta = np.zeros(params + 1)
        y_i = np.array([1 if label == i else 0 for label in np.ravel(y)])
        found = fmin_tnc(func=lr_cost_function, x0=theta, args=(X, y_i, lambda_), messages=0)
        all_theta[i, :] = found[0]

    return all_theta


def predict_one_vs_all(all_theta, X):
    X = np.matrix(np.insert(X, 0, values=np.ones(X.shape[0]), axis=1))
    all_theta = np.matrix(all_theta)
    h = sigmoid(X * all_theta.T)
    h_argmax = np.argmax(h, axis=1)
    return np.asarray(h_argmax).ravel()
