# Ported from my Octave answers to the first exercise.
import numpy as np


def hypothesis(X, theta):
    h = np.dot(theta.T, X.T)  # theta' * x, for every x
    return h.T


def compute_cost(X, y, theta):
    m = y.size  # number of training examples
    J = 0

    predictions = hypothesis(X, theta).reshape(m, 1)
    sqrErrors = np.power(predictions - y.reshape(m, 1), 2)
    J = 1 / (2 * m) * sqrErrors.sum()

    return J  # noqa: RET504


def feature_normalize(X):
    X_norm = X.astype(float)
    mu = np.zeros(X.shape[1])
    sigma = np.zeros(X.shape[1])

    for i in range(X.shape[1]):
        mu[i] = np.mean(X[:, i])
        sigma[i] = np.std(X[:, i])
        X_norm[:, i] = (X[:, i] - mu[i]) / sigma[i]

    return X_norm, mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    m = y.size
    theta = theta.astype(float)
    J_history = np.zeros(num_iters)

    for it in range(num_iters):
        temp = theta.copy()
        for j in range(theta.size):
            error = hypothesis(X, theta).flatten() - y.flatten()
            temp[j] = theta[j] - alpha / m * np.sum(error * X[:, j])
        theta = temp

        # save the cost of every iteration
        J_history[it] = compute_cost(X, y, theta)

    return theta, J_history


def normal_equation(X, y):
    theta = np.zeros(X.shape[1])
    inverse = np.linalg.pinv(X.T.dot(X))
    theta = inverse.dot(X.T).dot(y)
    return theta  # noqa: RET504
