"""Assignment 3. Training uses Rprop: each weight has a step size of its own."""

import numpy as np

GROW = 1.2
SHRINK = 0.5
EPOCHS = 400


def sigmoid(z):
    neg = -1 * np.asarray(z)
    bottom = np.exp(neg) + 1
    return 1 / bottom


def as_column(a):
    return np.asarray(a).reshape((-1, 1))


def lr_cost_function(theta, X, y, lambda_):
    th, truth = as_column(theta), as_column(y)
    num_examples = np.size(X, 0)
    guess = sigmoid(X @ th)

    temp = th.copy()
    temp[0, 0] = 0

    fit = truth.T @ np.log(guess) + (1 - truth).T @ np.log(1 - guess)
    decay = lambda_ * (temp.T @ temp) / 2
    J = (decay - fit).item() / num_examples

    grad = ((guess - truth) * X).sum(axis=0, keepdims=True).T
    grad = (grad + lambda_ * temp) / num_examples
    return J, grad if theta.ndim == 2 else grad[:, 0]


def rprop(grad_fn, size):
    weights = np.zeros(size)
    steps = np.full(size, 0.1)
    previous = np.zeros(size)
    for _ in range(EPOCHS):
        current = grad_fn(weights)
        flipped = current * previous < 0
        steps[current * previous > 0] *= GROW
        steps[flipped] *= SHRINK
        current[flipped] = 0
        weights -= steps * np.sign(current)
        previous = current
        if steps.max() < 1e-6:
            break
    return weights


def one_vs_all(X, y, num_labels, lambda_):
    padded = np.hstack([np.ones_like(as_column(y), dtype=float), X])

    def train(label):
        is_label = (y == label).astype(np.float64)
        return rprop(lambda w: lr_cost_function(w, padded, is_label, lambda_)[1], padded.shape[1])

    return np.array(list(map(train, range(num_labels))))


def predict_one_vs_all(all_theta, X):
    padded = np.hstack([np.ones((len(X), 1)), X])
    votes = (padded[:, np.newaxis, :] * all_theta).sum(axis=2)
    return np.array([row.argmax() for row in votes])
