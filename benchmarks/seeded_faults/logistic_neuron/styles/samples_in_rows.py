"""I think in rows, so X is transposed on the way in."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    weights = np.array([[0.0] for _ in range(n)])
    return weights, 0.0


def propagate(w, b, X, Y):
    """Mean log loss, and its slopes."""
    rows = X.T
    truth = Y[0]
    prob = sigmoid(rows @ w[:, 0] + b)

    def loss(p, t):
        return -np.log(p if t else 1 - p)

    cost = np.mean([loss(p, t) for p, t in zip(prob, truth, strict=True)])
    miss = prob - truth
    slopes = [np.mean(feature * miss) for feature in X]
    dw = np.array(slopes)[:, None]
    return dict(dw=dw, db=miss.mean()), cost  # noqa: C408


def optimize(w, b, X, Y, num_iterations, learning_rate):
    """Plain gradient descent on a dict of parameters."""
    params = {"w": w, "b": b}

    def moved(key, grads):
        return params[key] - learning_rate * grads["d" + key]

    history = []
    while len(history) < num_iterations:
        grads, cost = propagate(params["w"], params["b"], X, Y)
        history += [cost]
        params = {key: moved(key, grads) for key in params}
    return params, np.array(history)


def predict(w, b, X, threshold=0.5):
    """1 above the threshold, else 0."""
    scores = X.T @ w + b
    prob = sigmoid(scores)
    labels = np.where(prob <= threshold, 0, 1)
    return labels.T
