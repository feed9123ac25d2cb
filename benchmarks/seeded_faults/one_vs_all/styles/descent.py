# ruff: noqa: RET504
import numpy as np

ALPHA = 1.0
NUM_ITERS = 400


def sigmoid(x):
    s = np.exp(x) / (np.exp(x) + 1)
    return s


def lr_cost_function(theta, X, y, lam):
    m = X.shape[0]
    y = y.reshape((m, *theta.shape[1:]))  # same layout as theta
    a = sigmoid(np.dot(X, theta))
    cost = -1 / m * np.sum(y * np.log(a) + (1 - y) * np.log(1 - a))
    cost += lam / (2 * m) * np.sum(theta[1:] * theta[1:])
    dtheta = 1 / m * np.dot(X.T, a - y)
    dtheta[1:] = dtheta[1:] + lam / m * theta[1:]
    return cost, dtheta


def gradient_descent(theta, X, y, lam):
    history = []
    for _ in range(NUM_ITERS):
        cost, grad = lr_cost_function(theta, X, y, lam)
        theta = theta - ALPHA * grad
        history.append(cost)
        if np.max(np.abs(grad)) < 1e-5:
            break
    return theta, history


def one_vs_all(X, y, K, lam):
    X = np.c_[np.ones((X.shape[0], 1)), X]
    classifiers = np.zeros((K, X.shape[1]))
    for k in range(K):
        theta, _ = gradient_descent(np.zeros(X.shape[1]), X, (y == k) + 0.0, lam)
        classifiers[k, :] = theta
    return classifiers


def predict_one_vs_all(classifiers, X):
    X = np.c_[np.ones((X.shape[0], 1)), X]
    predictions = []
    for row in X:
        probs = list(sigmoid(np.dot(classifiers, row)))
        predictions.append(probs.index(max(probs)))
    return np.array(predictions)
