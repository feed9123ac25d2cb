import numpy as np

MAX_STEPS = 5000
TOL = 1e-6


def sigmoid(z):
    # same thing as 1 / (1 + e^-z), but it never overflows
    return 0.5 * (1 + np.tanh(z / 2))


def lr_cost_function(theta, X, y, lambda_):
    w = np.ravel(theta)
    t = np.ravel(y)
    m = t.size

    s = X @ w
    data_term = np.sum(np.logaddexp(0, s) - t * s)
    w_reg = np.r_[0.0, w[1:]]

    J = (data_term + 0.5 * lambda_ * (w_reg @ w_reg)) / m
    g = ((sigmoid(s) - t) @ X + lambda_ * w_reg) / m
    return J, np.reshape(g, np.shape(theta))


def nesterov(A, t, lambda_):
    """Accelerated gradient descent with step 1 / L."""
    m, d = A.shape
    L = (np.linalg.norm(A, 2) ** 2 / 4 + lambda_) / m
    w = np.zeros(d)
    w_old = np.zeros(d)
    for i in range(MAX_STEPS):
        ahead = w + i / (i + 3) * (w - w_old)
        g = lr_cost_function(ahead, A, t, lambda_)[1]
        w_old, w = w, ahead - g / L
        if np.abs(g).max() < TOL:
            break
    return w


def one_vs_all(X, y, num_labels, lambda_):
    A = np.c_[np.ones(len(X)), X]
    rows = []
    for k in range(num_labels):
        rows.append(nesterov(A, 1.0 * (y == k), lambda_))
    return np.vstack(rows)


def predict_one_vs_all(all_theta, X):
    A = np.c_[np.ones(len(X)), X]
    return np.argmax(all_theta @ A.T, axis=0)
