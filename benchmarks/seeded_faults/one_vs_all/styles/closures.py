import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    # the tanh identity, which cannot overflow
    return 0.5 * (1 + np.tanh(z / 2))


def lr_cost_function(theta, X, y, lambda_):
    target = y.reshape(-1)
    m = target.size

    def model(w):
        return sigmoid(X @ w)

    def data_loss(w):
        p = model(w)
        return -np.mean(target * np.log(p) + (1 - target) * np.log(1 - p))

    def penalty(w):
        return 0.5 * lambda_ * np.linalg.norm(w[1:]) ** 2 / m

    def slope(w):
        shrink = np.r_[0, w[1:]]
        return (X.T @ (model(w) - target) + lambda_ * shrink) / m

    flat = theta.reshape(-1)
    return data_loss(flat) + penalty(flat), slope(flat).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    design = np.c_[np.ones(len(X)), X]

    def make_objective(k):
        target = np.where(y == k, 1.0, 0.0)

        def objective(w):
            return lr_cost_function(w, design, target, lambda_)

        return objective

    def fit(k):
        start = np.zeros(design.shape[1])
        return minimize(make_objective(k), start, jac=True, method="TNC").x

    return np.vstack([fit(k) for k in range(num_labels)])


def predict_one_vs_all(all_theta, X):
    def best_label(x):
        scores = all_theta @ np.r_[1, x]
        return scores.argmax()

    return np.array([best_label(x) for x in X])
