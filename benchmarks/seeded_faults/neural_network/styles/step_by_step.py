import numpy as np


def affine_forward(X, W, b):
    out = np.dot(X, W) + b
    cache = (X, W, b)
    return out, cache


def affine_backward(dout, cache):
    X, W, b = cache
    dX = np.dot(dout, W.T)
    dW = np.dot(X.T, dout)
    db = np.sum(dout, axis=0)
    return dX, dW, db


def relu_forward(X):
    out = np.maximum(0, X)
    return out, X


def relu_backward(dout, cache):
    dX = dout.copy()
    dX[cache <= 0] = 0
    return dX


def dropout_forward(X, drop_probability, training, rng):
    keep = 1 - drop_probability
    if training:
        mask = rng.uniform(size=X.shape) < keep
        out = X * mask / keep
    else:
        mask = None
        out = X
    return out, (mask, keep)


def dropout_backward(dout, cache):
    mask, keep = cache
    dX = dout * mask / keep
    return dX


def softmax_loss(scores, y):
    m = scores.shape[0]
    exps = np.exp(scores - np.max(scores, axis=1, keepdims=True))
    probs = exps / np.sum(exps, axis=1, keepdims=True)
    loss = -np.sum(np.log(probs[range(m), y])) / m
    dscores = probs.copy()
    dscores[range(m), y] -= 1
    dscores /= m
    return loss, dscores


def estimate_gradient(f, X, step):
    grad = np.zeros_like(X)
    for idx in np.ndindex(*X.shape):
        plus = X.copy()
        plus[idx] += step
        minus = X.copy()
        minus[idx] -= step
        grad[idx] = (f(plus) - f(minus)) / (2 * step)
    return grad


class TwoLayerNet:
    def __init__(self, params, drop_probability=0.0):
        self.params = {name: np.array(value, dtype=float) for name, value in params.items()}
        self.drop_probability = drop_probability

    def compute_loss(self, X, y, rng):
        W1, b1 = self.params["W1"], self.params["b1"]
        W2, b2 = self.params["W2"], self.params["b2"]
        z1, c1 = affine_forward(X, W1, b1)
        a1, c2 = relu_forward(z1)
        d1, c3 = dropout_forward(a1, self.drop_probability, True, rng)
        z2, c4 = affine_forward(d1, W2, b2)
        loss, dz2 = softmax_loss(z2, y)
        dd1, dW2, db2 = affine_backward(dz2, c4)
        da1 = dropout_backward(dd1, c3)
        dz1 = relu_backward(da1, c2)
        dX, dW1, db1 = affine_backward(dz1, c1)
        return loss, {"W1": dW1, "b1": db1, "W2": dW2, "b2": db2}

    def predict(self, X):
        hidden = np.maximum(0, X @ self.params["W1"] + self.params["b1"])
        scores = hidden @ self.params["W2"] + self.params["b2"]
        return np.argmax(scores, axis=1)


def train_network(net, X, y, learning_rate, epoch_count, batch_size, rng):
    history = []
    for epoch in range(epoch_count):
        for i in range(0, X.shape[0], batch_size):
            X_batch = X[i:i + batch_size]
            y_batch = y[i:i + batch_size]
            loss, grads = net.compute_loss(X_batch, y_batch, rng)
            for key in ["W1", "b1", "W2", "b2"]:
                net.params[key] = net.params[key] - learning_rate * grads[key]
            history.append(loss)
    return history
