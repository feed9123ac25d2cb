"""A two-layer neural network: the reference solution."""

import numpy as np


def affine_forward(X, W, b):
    """A fully connected layer. X is (m, n), W is (n, h) and b is (h,).

    Returns (out, cache): the (m, h) outputs, and anything that your affine_backward needs.
    """
    return X @ W + b, (X, W)


def affine_backward(dout, cache):
    """Backpropagate dout, (m, h), with the cache from your affine_forward.

    Returns (dX, dW, db), in the shapes of X, W and b. Do not divide by m: the loss does that.
    """
    X, W = cache
    return dout @ W.T, X.T @ dout, dout.sum(axis=0)


def relu_forward(X):
    """Replace the negative entries of X, (m, h), with 0.

    Returns (out, cache): a new array, and anything that your relu_backward needs.
    """
    return np.maximum(X, 0), X > 0


def relu_backward(dout, cache):
    """Backpropagate dout with the cache from your relu_forward. The slope at exactly 0 is 0.

    Returns dX, a new array in the shape of X.
    """
    return dout * cache


def dropout_forward(X, drop_probability, training, rng):
    """Inverted dropout.

    X:                (m, h) activations
    drop_probability: the probability that an entry is set to 0; at least 0, and below 1
    training:         if true, drop each entry independently, and scale the others so that the
                      expected output is X; if false, the output equals X
    rng:              a NumPy Generator; any sampling method is accepted, but do not seed it again

    Returns (out, cache): the (m, h) outputs, and anything that your dropout_backward needs.
    """
    if not training:
        return X, 1.0
    is_kept = rng.random(X.shape) >= drop_probability
    scale = is_kept / (1 - drop_probability)
    return X * scale, scale


def dropout_backward(dout, cache):
    """Backpropagate dout with the cache from your dropout_forward, called with training=True.

    Returns dX, a new array in the shape of X.
    """
    return dout * cache


def softmax_loss(scores, y):
    """The cross-entropy of the softmax of each row, AVERAGED over the m examples.

    scores: (m, K) scores, which may be in the thousands
    y:      (m,) integer labels, from 0 to K - 1

    Returns (loss, dscores): one number, and its (m, K) gradient.
    """
    m = len(y)
    shifted = scores - scores.max(axis=1, keepdims=True)
    log_probabilities = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -log_probabilities[np.arange(m), y].mean()
    dscores = np.exp(log_probabilities)
    dscores[np.arange(m), y] -= 1
    return loss, dscores / m


def estimate_gradient(f, X, step):
    """Estimate the gradient of f at X by CENTRAL differences, one entry at a time.

    f:    a function from an array in the shape of X to one number
    X:    a float array of any shape; it must have its original values when you return
    step: how far to move an entry in each direction

    Returns an array in the shape of X.
    """
    gradient = np.zeros(X.shape)
    for index in np.ndindex(X.shape):
        offset = np.zeros(X.shape)
        offset[index] = step
        gradient[index] = (f(X + offset) - f(X - offset)) / (2 * step)
    return gradient


class TwoLayerNet:
    """The layers affine, ReLU, dropout and affine, in that order. Call your layer functions.

    params is a dict of arrays: "W1" (n, h), "b1" (h,), "W2" (h, K) and "b2" (K,).
    """

    def __init__(self, params, drop_probability=0.0):
        self.params = {name: np.array(value, dtype=float) for name, value in params.items()}
        self.drop_probability = drop_probability

    def compute_loss(self, X, y, rng):
        """A forward and a backward pass in training mode. There is no weight penalty.

        X:   (m, n) examples
        y:   (m,) integer labels
        rng: the Generator for dropout_forward

        Returns (loss, grads): the softmax loss, and a dict with the keys and shapes of params.
        """
        params, grads = self.params, {}
        hidden, first_cache = affine_forward(X, params["W1"], params["b1"])
        hidden, relu_cache = relu_forward(hidden)
        hidden, dropout_cache = dropout_forward(hidden, self.drop_probability, True, rng)
        scores, second_cache = affine_forward(hidden, params["W2"], params["b2"])
        loss, dout = softmax_loss(scores, y)

        dhidden, grads["W2"], grads["b2"] = affine_backward(dout, second_cache)
        dhidden = dropout_backward(dhidden, dropout_cache)
        dhidden = relu_backward(dhidden, relu_cache)
        _, grads["W1"], grads["b1"] = affine_backward(dhidden, first_cache)
        return loss, grads

    def predict(self, X):
        """The class with the highest score for each row of X, without dropout, as (m,) integers."""
        hidden, _ = affine_forward(X, self.params["W1"], self.params["b1"])
        hidden, _ = relu_forward(hidden)
        scores, _ = affine_forward(hidden, self.params["W2"], self.params["b2"])
        return scores.argmax(axis=1)


def train_network(net, X, y, learning_rate, epoch_count, batch_size, rng):
    """Update net.params by mini-batch gradient descent, with one step for each batch.

    net:           a TwoLayerNet
    X, y:          (m, n) examples and (m,) labels; do NOT shuffle them
    learning_rate: the multiple of the gradient that a step subtracts
    epoch_count:   the number of passes over the examples
    batch_size:    each batch is the next batch_size rows; the last of an epoch may have fewer
    rng:           the Generator for net.compute_loss

    Returns a list with the loss of every batch, each from BEFORE its step.
    """
    losses = []
    for _ in range(epoch_count):
        for start in range(0, len(X), batch_size):
            batch = slice(start, start + batch_size)
            loss, grads = net.compute_loss(X[batch], y[batch], rng)
            losses.append(loss)
            for name in net.params:
                net.params[name] -= learning_rate * grads[name]
    return losses
