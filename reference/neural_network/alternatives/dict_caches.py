"""Dicts as caches, einsum, NumPy's global generator, and perturbation in place."""

import numpy as np


def affine_forward(X, W, b):
    return np.einsum("ik,kj->ij", X, W) + b, {"input": X, "weights": W}


def affine_backward(dout, cache):
    dX = np.einsum("ij,kj->ik", dout, cache["weights"])
    return dX, np.einsum("ik,ij->kj", cache["input"], dout), np.einsum("ij->j", dout)


def relu_forward(X):
    out = np.where(X > 0, X, 0)
    return out, {"output": out}


def relu_backward(dout, cache):
    return np.where(cache["output"] == 0, 0, dout)


def dropout_forward(X, drop_probability, training, rng):
    keep = 1 - drop_probability if training else 1
    mask = np.random.rand(*X.shape) < keep
    return X * mask / keep, {"mask": mask, "keep": keep}


def dropout_backward(dout, cache):
    return dout * cache["mask"] / cache["keep"]


def softmax_loss(scores, y):
    targets = np.eye(scores.shape[1])[y]
    powers = np.exp(scores - scores.max(1)[:, None])
    P = powers / powers.sum(1)[:, None]
    return -np.log((P * targets).sum(1)).mean(), (P - targets) / len(y)


def estimate_gradient(f, X, step):
    gradient = np.empty(X.size)
    for index in range(X.size):
        original = X.flat[index]
        X.flat[index] = original + step
        above = f(X)
        X.flat[index] = original - step
        gradient[index] = (above - f(X)) / step / 2
        X.flat[index] = original
    return gradient.reshape(X.shape)


class TwoLayerNet:
    def __init__(self, params, drop_probability=0.0):
        self.params = {name: np.array(value, dtype=float) for name, value in params.items()}
        self.drop_probability = drop_probability

    def _run_forward(self, X, training, rng):
        caches = {}
        X, caches[1] = affine_forward(X, self.params["W1"], self.params["b1"])
        X, caches[2] = relu_forward(X)
        X, caches[3] = dropout_forward(X, self.drop_probability, training=training, rng=rng)
        X, caches[4] = affine_forward(X, self.params["W2"], self.params["b2"])
        return X, caches

    def compute_loss(self, X, y, rng):
        scores, caches = self._run_forward(X, True, rng)
        loss, dout = softmax_loss(scores, y)
        dout, dW2, db2 = affine_backward(dout, caches[4])
        dout = relu_backward(dropout_backward(dout, caches[3]), caches[2])
        _, dW1, db1 = affine_backward(dout, caches[1])
        return loss, {"W1": dW1, "b1": db1, "W2": dW2, "b2": db2}

    def predict(self, X):
        return self._run_forward(X, False, None)[0].argmax(1)


def train_network(net, X, y, learning_rate, epoch_count, batch_size, rng):
    batches = np.split(np.arange(len(y)), range(batch_size, len(y), batch_size))
    losses = []
    for rows in batches * epoch_count:
        loss, grads = net.compute_loss(X[rows], y[rows], rng)
        net.params = {name: net.params[name] - learning_rate * grads[name] for name in grads}
        losses.append(loss)
    return np.array(losses)
