import numpy as np


def sigmoid(z):
    return 1 / (1 + np.e ** (-z))


def lr_cost_function(theta, X, y, lambda_):
    m = len(y)
    old_shape = theta.shape
    if theta.ndim == 2:
        theta = theta[:, 0]
    if y.ndim == 2:
        y = y[:, 0]

    h = sigmoid(np.dot(X, theta))
    part1 = np.dot(y, np.log(h))
    part2 = np.dot(1 - y, np.log(1 - h))
    J = -(part1 + part2) / m

    grad = np.dot(h - y, X) / m

    # regularization, skip theta 0
    for j in range(1, len(theta)):
        J += lambda_ / (2 * m) * theta[j] ** 2
        grad[j] += lambda_ / m * theta[j]

    return J, grad.reshape(old_shape)


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    X1 = np.ones((m, n + 1))
    X1[:, 1:] = X
    all_theta = np.zeros((num_labels, n + 1))

    for c in range(num_labels):
        yc = (y == c).astype(float)
        theta = np.zeros(n + 1)
        alpha = 1.0
        cost, grad = lr_cost_function(theta, X1, yc, lambda_)
        # speed up while the cost goes down, slow down when it doesn't
        for _ in range(2000):
            trial = theta - alpha * grad
            new_cost, new_grad = lr_cost_function(trial, X1, yc, lambda_)
            if new_cost < cost:
                theta, cost, grad = trial, new_cost, new_grad
                alpha = alpha * 1.1
            else:
                alpha = alpha * 0.5
            if np.linalg.norm(grad) < 1e-4:
                break
        all_theta[c] = theta

    return all_theta


def predict_one_vs_all(all_theta, X):
    m, n = X.shape
    X1 = np.ones((m, n + 1))
    X1[:, 1:] = X
    p = np.zeros(m, dtype=int)
    for i in range(m):
        probs = sigmoid(np.dot(all_theta, X1[i]))
        p[i] = np.argmax(probs)
    return p
