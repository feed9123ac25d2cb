import numpy as np
from scipy.optimize import fmin_tnc


def sigmoid(z):
    g = np.array(z, dtype=float)
    for index, value in np.ndenumerate(g):
        g[index] = 1 / (1 + np.exp(-value))
    return g


def lr_cost_function(theta, X, y, lambda_):
    w = theta.flatten()
    y = y.flatten()
    J = 0.0
    grad = np.zeros(len(w))
    count = 0
    for i, x in enumerate(X):
        h = sigmoid(np.sum(w * x))
        if y[i]:
            J -= np.log(h)
        else:
            J -= np.log(1 - h)
        grad += (h - y[i]) * x
        count += 1
    # regularisation, from the second weight on
    for j in range(1, len(w)):
        J += lambda_ / 2 * w[j] ** 2
        grad[j] += lambda_ * w[j]
    J /= count
    grad /= count
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    data = np.hstack((np.ones_like(X[:, :1]), X))
    classifiers = {}
    for digit in range(num_labels):
        wanted = np.zeros(len(data))
        wanted[y.flatten() == digit] = 1
        theta = np.zeros(data.shape[1])
        answer = fmin_tnc(lr_cost_function, theta, args=(data, wanted, lambda_), messages=0)
        classifiers[digit] = answer[0]
    return np.array(list(classifiers.values()))


def predict_one_vs_all(all_theta, X):
    labels = np.zeros(len(X), dtype=int)
    best = np.full(len(X), -np.inf)
    for digit, theta in enumerate(all_theta):
        score = theta[0] + X.dot(theta[1:])
        better = score > best
        labels[better] = digit
        best[better] = score[better]
    return labels
