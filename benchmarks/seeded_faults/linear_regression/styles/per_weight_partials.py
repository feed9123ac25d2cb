import numpy as np


def hypothesis(X, theta):
    # h = theta0*x0 + theta1*x1 + ... adding one term at a time
    w = theta.flatten()
    h = np.zeros(X.shape[0])
    for j, weight in enumerate(w):
        h += weight * X[:, j]
    if len(theta.shape) > 1:
        h = np.expand_dims(h, 1)
    return h


def get_errors(X, y, theta):
    return np.dot(X, theta.flatten()) - y.flatten()


def compute_cost(X, y, theta):
    e = get_errors(X, y, theta)
    mse = np.dot(e, e) / e.size
    return 0.5 * mse


def feature_normalize(X):
    stats = np.array([(feature.mean(), feature.std()) for feature in X.T])
    mu = stats[:, 0]
    sigma = stats[:, 1]
    X_norm = np.divide(np.subtract(X, mu), sigma)
    return X_norm, mu, sigma


def partial_derivative(X, y, theta, j):
    e = get_errors(X, y, theta)
    return np.mean(e * X[:, j])


def gradient_descent(X, y, theta, alpha, num_iters):
    theta = theta.astype(float)
    J_history = [0.0] * num_iters
    for step in range(num_iters):
        old = theta.copy()  # so that the update is simultaneous
        for j in range(len(theta)):
            theta[j] = old[j] - alpha * partial_derivative(X, y, old, j)
        J_history[step] = compute_cost(X, y, theta)
    return theta, np.array(J_history)


def normal_equation(X, y):
    X_plus = np.linalg.pinv(X)
    return np.dot(X_plus, y)
