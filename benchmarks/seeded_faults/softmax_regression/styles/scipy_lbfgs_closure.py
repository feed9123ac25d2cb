import math

import numpy as np
from scipy import optimize


def softmax(Z: np.ndarray) -> np.ndarray:
    top = np.amax(Z, axis=-1, keepdims=True)
    numer = np.exp(np.subtract(Z, top))
    return np.divide(numer, np.sum(numer, axis=-1, keepdims=True))


def one_hot(y: np.ndarray, num_classes: int) -> np.ndarray:
    classes = np.arange(num_classes)
    if not np.isin(y, classes).all():
        raise ValueError(f"labels must be in 0..{num_classes - 1}")
    return np.equal.outer(y.flatten(), classes).astype(float)


def l2_term(W: np.ndarray, strength: float) -> tuple[float, np.ndarray]:
    """The penalty and its gradient."""
    return strength / 2 * np.vdot(W, W), strength * W


def cross_entropy(W, b, X, Y, lambda_):
    n_samples, _ = X.shape
    proba = softmax(np.dot(X, W) + b)
    penalty, penalty_grad = l2_term(W, lambda_ / n_samples)
    loss = -np.sum(Y * np.log(proba)) / n_samples
    grad_W = np.dot(X.T, proba - Y) / n_samples
    grad_b = np.mean(proba - Y, axis=0)
    return loss + penalty, grad_W + penalty_grad, grad_b


def train(X, y, num_classes, lambda_):
    targets = one_hot(y, num_classes)
    shape = (X.shape[1] + 1, num_classes)  # the last row is the bias

    def objective(flat):
        table = flat.reshape(shape)
        loss, grad_W, grad_b = cross_entropy(table[:-1], table[-1], X, targets, lambda_)
        return loss, np.vstack([grad_W, grad_b]).ravel()

    start = np.zeros(math.prod(shape))
    result = optimize.minimize(objective, start, jac=True, method="L-BFGS-B")
    best = result.x.reshape(shape)
    return best[:-1], best[-1]


def predict(W, b, X):
    proba = softmax(np.dot(X, W) + b)
    return np.argmax(proba, axis=-1)


def split(X, y, order, test_share):
    n_train = len(y) - math.floor(len(y) * test_share)
    X_train, X_test = np.split(np.take(X, order, axis=0), [n_train])
    y_train, y_test = np.split(np.take(y, order), [n_train])
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    hits = np.count_nonzero(predictions.flatten() == y.flatten())
    return hits / y.size
