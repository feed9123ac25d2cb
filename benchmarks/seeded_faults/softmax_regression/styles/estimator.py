"""Wrapped in a class with fit and predict_proba, because I am used to scikit-learn."""

import numpy as np


class SoftmaxClassifier:
    def __init__(self, coef, intercept):
        self.coef_ = coef
        self.intercept_ = intercept

    def predict_proba(self, X):
        return softmax(X @ self.coef_ + self.intercept_)

    def fit(self, X, Y, alpha, eta=0.5, max_iter=500):
        n_iter = 0
        while n_iter < max_iter:
            _, g_coef, g_int = cross_entropy(self.coef_, self.intercept_, X, Y, alpha)
            self.coef_ = self.coef_ - eta * g_coef
            self.intercept_ = self.intercept_ - eta * g_int
            n_iter += 1
        return self


def softmax(Z):
    shifted = Z.T - Z.max(axis=1)
    weights = np.exp(shifted)
    return (weights / weights.sum(axis=0)).T


def one_hot(y, num_classes):
    column = np.reshape(y, (-1, 1))
    classes = np.arange(num_classes)
    if not np.isin(column, classes).all():
        raise ValueError("y contains unseen labels")
    return np.where(column == classes, 1.0, 0.0)


def cross_entropy(W, b, X, Y, lambda_):
    n_samples = Y.shape[0]
    proba = SoftmaxClassifier(W, b).predict_proba(X)
    true_proba = (proba * Y).sum(axis=1)
    l2 = lambda_ / n_samples
    log_loss = np.mean(-np.log(true_proba))
    objective = log_loss + l2 * np.vdot(W, W) / 2
    resid = Y - proba
    g_coef = l2 * W - X.T @ resid / n_samples
    g_int = -resid.mean(axis=0)
    return objective, g_coef, g_int


def train(X, y, num_classes, lambda_):
    n_features = X.shape[1]
    clf = SoftmaxClassifier(np.zeros((n_features, num_classes)), np.zeros(num_classes))
    clf.fit(X, one_hot(y, num_classes), lambda_)
    return clf.coef_, clf.intercept_


def predict(W, b, X):
    proba = SoftmaxClassifier(W, b).predict_proba(X)
    return proba.argmax(axis=1)


def split(X, y, order, test_share):
    train_ids = list(order)
    test_ids = []
    for _ in range(int(len(y) * test_share)):
        test_ids.insert(0, train_ids.pop())
    return X[train_ids], y[train_ids], X[test_ids], y[test_ids]


def accuracy(predictions, y):
    y_pred, y_true = np.ravel(predictions), np.ravel(y)
    n_errors = np.count_nonzero(y_pred - y_true)
    return (y_true.size - n_errors) / y_true.size
