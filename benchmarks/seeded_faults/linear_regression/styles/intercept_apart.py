# I find it easier to think of the model as y = b + w.x,
# so the intercept is kept apart from the slopes.
import numpy as np


def split(theta):
    flat = np.ravel(theta)
    b = flat[0]
    w = flat[1:]
    return b, w


def line(X, b, w):
    features = X[:, 1:]
    return b * X[:, 0] + features.dot(w)


def hypothesis(X, theta):
    b, w = split(theta)
    fitted = line(X, b, w)
    if theta.ndim == 2:
        fitted = fitted[:, np.newaxis]
    return fitted


def compute_cost(X, y, theta):
    b, w = split(theta)
    miss = line(X, b, w) - np.ravel(y)
    rss = miss.dot(miss)
    return rss / len(miss) / 2


def feature_normalize(X):
    count = len(X)
    avg = X.sum(axis=0) / count
    gaps = X - avg
    spread = np.sqrt(np.square(gaps).sum(axis=0) / count)
    z = gaps / spread
    return z, avg, spread


def gradient_descent(X, y, theta, alpha, num_iters):
    b, w = split(theta)
    target = np.ravel(y)
    history = np.empty(num_iters)
    for k in range(num_iters):
        miss = line(X, b, w) - target
        db = np.mean(miss * X[:, 0])
        dw = miss.dot(X[:, 1:]) / len(target)
        b = b - alpha * db
        w = w - alpha * dw
        joined = np.append(b, w)
        history[k] = compute_cost(X, target, joined)
    return joined.reshape(theta.shape), history


def normal_equation(X, y):
    lhs = X.T.dot(X)
    rhs = X.T.dot(y)
    return np.linalg.inv(lhs).dot(rhs)
