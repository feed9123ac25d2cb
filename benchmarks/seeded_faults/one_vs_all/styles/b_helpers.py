import numpy as np


def compute_log_loss(h, y):
    return np.mean(np.where(y == 1, -np.log(h), -np.log(1 - h)))


def sigmoid(z):
    ez = np.exp(z)
    return ez / (ez + 1)


def lr_cost_function(theta, X, y, lambda_):
    m = len(X)
    flat = np.ravel(theta)
    target = np.ravel(y)
    mask = np.ones(len(flat))
    mask[0] = 0
    h = sigmoid(X @ flat)
    J = compute_log_loss(h, target) + 0.5 * lambda_ * np.sum(mask * flat ** 2) / m
    grad = np.mean((h - target)[:, None] * X, axis=0) + lambda_ * mask * flat / m
    return J, np.reshape(grad, np.shape(theta))


def one_vs_all(X, y, num_labels, lambda_):
    m, n = X.shape
    design = np.column_stack((np.ones(m), X))
    all_theta = np.zeros((num_labels, n + 1))
    learning_rate = 0.8
    for k in range(num_labels):
        y_k = np.array(y == k, dtype=float)
        for _ in range(1000):
            gradient = lr_cost_function(all_theta[k], design, y_k, lambda_)[1]
            all_theta[k] -= learning_rate * gradient
    return all_theta


def predict_one_vs_all(all_theta, X):
    design = np.column_stack((np.ones(len(X)), X))
    confidence = sigmoid(design @ all_theta.T)
    return confidence.argmax(1)
