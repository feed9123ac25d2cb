"""One neuron, organised like the PyTorch code that I have seen."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def linear(inputs, weight, bias):
    return np.matmul(weight.transpose(), inputs) + bias


def bce_with_logits(logits, targets):
    """Mean loss, and its gradient with respect to the logits."""
    softplus = np.logaddexp(0, logits)
    loss = np.mean(softplus - targets * logits)
    grad_logits = (sigmoid(logits) - targets) / targets.shape[-1]
    return loss.item(), grad_logits


class SGD:
    def __init__(self, params, lr=0.01):
        self.params = params
        self.lr = lr

    def step(self, grads):
        for name, value in self.params.items():
            self.params[name] = value - self.lr * grads["d" + name]


def initialize(n):
    weight = np.full((n, 1), 0.0)
    bias = 0.0
    return weight, bias


def propagate(w, b, X, Y):
    logits = linear(X, w, b)
    loss, grad_logits = bce_with_logits(logits, Y)
    grad_weight = np.matmul(X, grad_logits.transpose())
    grad_bias = grad_logits.sum().item()
    return {"dw": grad_weight, "db": grad_bias}, loss


def optimize(w, b, X, Y, num_iterations, learning_rate):
    model = {"w": w, "b": b}
    optimizer = SGD(model, lr=learning_rate)
    history = []
    for _epoch in range(num_iterations):
        grads, loss = propagate(model["w"], model["b"], X, Y)
        optimizer.step(grads)
        history += [loss]
    return model, history


def predict(w, b, X, threshold=0.5):
    probs = sigmoid(linear(X, w, b))
    mask = probs > threshold
    return mask.astype(np.float32)
