import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    e = np.exp(-np.abs(z))
    return np.where(np.asarray(z) >= 0, 1 / (1 + e), e / (1 + e))


class LogisticModel:
    def __init__(self, X, y, strength=1.0):
        self.X = X
        self.y = np.ravel(y)
        self.m, self.n = X.shape
        self.strength = strength

    def probabilities(self, w):
        return sigmoid(self.X.dot(w))

    def loss(self, w):
        p = self.probabilities(w)
        likelihood = np.where(self.y == 1, p, 1 - p)
        ridge = self.strength * w[1:].dot(w[1:]) / 2
        return (ridge - np.log(likelihood).sum()) / self.m

    def gradient(self, w):
        g = self.X.T.dot(self.probabilities(w) - self.y)
        g[1:] += self.strength * w[1:]
        return g / self.m

    def fit(self):
        self.w = np.zeros(self.n)
        result = minimize(self.loss, self.w, jac=self.gradient, method="BFGS")
        self.w = result.x
        return self


def lr_cost_function(theta, X, y, lambda_):
    model = LogisticModel(X, y, lambda_)
    w = np.ravel(theta)
    return model.loss(w), model.gradient(w).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    with_ones = np.hstack([np.ones((len(X), 1)), X])
    models = [LogisticModel(with_ones, 1.0 * (y == k), lambda_) for k in range(num_labels)]
    return np.array([model.fit().w for model in models])


def predict_one_vs_all(all_theta, X):
    intercepts, slopes = all_theta[:, 0], all_theta[:, 1:]
    ranking = np.argsort(X.dot(slopes.T) + intercepts, axis=1)
    return ranking[:, -1]
