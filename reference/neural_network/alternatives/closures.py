"""Closures as caches, binomial draws in column order, and a network that inlines its layers."""

import numpy as np


def affine_forward(X, W, b):
    return X.dot(W) + b, lambda dout: (dout.dot(W.T), X.T.dot(dout), sum(dout))


def affine_backward(dout, cache):
    return cache(dout)


def relu_forward(X):
    return (X + abs(X)) / 2, lambda dout: dout * np.heaviside(X, 0)


def relu_backward(dout, cache):
    return cache(dout)


def dropout_forward(X, drop_probability, training, rng):
    factors = np.ones(X.shape)
    if training:
        factors -= rng.binomial(1, drop_probability, X.shape[::-1]).T
        factors /= 1 - drop_probability
    return factors * X, lambda dout: factors * dout


def dropout_backward(dout, cache):
    return cache(dout)


def softmax_loss(scores, y):
    normalisers = np.logaddexp.reduce(scores, axis=1, keepdims=True)
    is_target = y[:, None] == np.arange(scores.shape[1])
    losses = (normalisers - scores)[is_target]
    return losses.mean(), (np.exp(scores - normalisers) - is_target) / y.size


def estimate_gradient(f, X, step):
    offsets = step * np.eye(X.size).reshape(-1, *X.shape)
    return np.reshape([f(X + offset) - f(X - offset) for offset in offsets], X.shape) / (2 * step)


class TwoLayerNet:
    def __init__(self, params, drop_probability=0.0):
        self.params = {name: np.array(value, dtype=float) for name, value in params.items()}
        self.drop_probability = drop_probability

    def compute_loss(self, X, y, rng):
        W1, b1, W2, b2 = (self.params[name] for name in ("W1", "b1", "W2", "b2"))
        Z = X @ W1 + b1
        H, cache = dropout_forward(Z.clip(0), self.drop_probability, True, rng)
        loss, dS = softmax_loss(H @ W2 + b2, y)
        dZ = dropout_backward(dS @ W2.T, cache) * (Z > 0)
        return loss, {"b2": dS.sum(0), "W2": H.T @ dS, "b1": dZ.sum(0), "W1": X.T @ dZ}

    def predict(self, X):
        W1, b1, W2, b2 = (self.params[name] for name in ("W1", "b1", "W2", "b2"))
        return np.argmax((X @ W1 + b1).clip(0) @ W2 + b2, axis=1)


def train_network(net, X, y, learning_rate, epoch_count, batch_size, rng):
    def take_step(start):
        loss, grads = net.compute_loss(X[start:][:batch_size], y[start:][:batch_size], rng)
        for name, gradient in grads.items():
            net.params[name] = net.params[name] - learning_rate * gradient
        return loss

    return [take_step(start) for _ in range(epoch_count) for start in range(0, len(y), batch_size)]
