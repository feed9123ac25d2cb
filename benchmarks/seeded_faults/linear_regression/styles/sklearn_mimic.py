"""Small versions of the scikit-learn pieces that I used in my internship."""

import numpy as np


class StandardScaler:
    def fit(self, X):
        self.mean_ = np.mean(X, axis=0)
        self.scale_ = np.std(X, axis=0)
        return self

    def transform(self, X):
        X = np.array(X, dtype=np.float64)
        X -= self.mean_
        X /= self.scale_
        return X


def mean_squared_error(y_true, y_pred):
    y_true = y_true.reshape(-1)
    y_pred = y_pred.reshape(-1)
    return np.average((y_true - y_pred) ** 2)


def hypothesis(X, theta):
    return X @ theta


def compute_cost(X, y, theta):
    y_pred = hypothesis(X, theta)
    return mean_squared_error(y, y_pred) / 2


def feature_normalize(X):
    scaler = StandardScaler().fit(X)
    return scaler.transform(X), scaler.mean_, scaler.scale_


def partial_fit(X, y, coef, eta):
    n_samples = X.shape[0]
    y_pred = hypothesis(X, coef)
    grad = X.T @ (y_pred - y.reshape(y_pred.shape))
    return coef - eta * grad / n_samples


def gradient_descent(X, y, theta, alpha, num_iters):
    coef = theta
    loss_curve = []
    for _epoch in range(num_iters):
        coef = partial_fit(X, y, coef, eta=alpha)
        loss_curve.append(compute_cost(X, y, coef))
    return coef, np.array(loss_curve)


def normal_equation(X, y):
    return np.linalg.pinv(X.T @ X) @ X.T @ y
