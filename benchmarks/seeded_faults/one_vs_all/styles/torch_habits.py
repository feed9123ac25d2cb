"""Someone who learnt PyTorch first: parameters, backward, zero_grad and an optimiser step."""

import numpy as np


class Parameter:
    def __init__(self, data):
        self.data = np.array(data, dtype=float).reshape(-1, 1)
        self.zero_grad()

    def zero_grad(self):
        self.grad = np.zeros_like(self.data)


class Rprop:
    """Each weight has its own step, which grows while its gradient keeps its sign."""

    def __init__(self, param, lr=0.1):
        self.param = param
        self.step_size = np.full(param.data.shape, lr)
        self.prev = np.zeros_like(param.data)

    def step(self):
        agree = self.param.grad * self.prev
        self.step_size[agree > 0] *= 1.2
        self.step_size[agree < 0] *= 0.5
        self.prev = np.where(agree < 0, 0.0, self.param.grad)
        self.param.data -= self.step_size * np.sign(self.prev)


def sigmoid(z):
    return np.reciprocal(1.0 + np.exp(np.negative(z)))


def bce_with_logits(logits, target):
    losses = np.maximum(logits, 0) - logits * target + np.log1p(np.exp(-np.abs(logits)))
    return losses.mean()


def forward_backward(weight, inputs, target, weight_decay):
    batch_size = inputs.shape[0]
    logits = inputs @ weight.data
    loss = bce_with_logits(logits, target)
    grad_logits = (sigmoid(logits) - target) / batch_size
    weight.grad += inputs.T @ grad_logits

    decay = weight_decay / batch_size
    loss += 0.5 * decay * np.square(weight.data[1:]).sum()
    weight.grad[1:] += decay * weight.data[1:]
    return loss.item()


def lr_cost_function(theta, X, y, lambda_):
    weight = Parameter(theta)
    loss = forward_backward(weight, X, y.reshape(-1, 1), weight_decay=lambda_)
    return loss, weight.grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_, epochs=200):
    inputs = np.concatenate([np.ones((len(X), 1)), X], axis=1)
    one_hot = np.eye(num_labels)[y.reshape(-1)]
    heads = []
    for c in range(num_labels):
        head = Parameter(np.zeros(inputs.shape[-1]))
        optimizer = Rprop(head)
        for _ in range(epochs):
            head.zero_grad()
            forward_backward(head, inputs, one_hot[:, c : c + 1], lambda_)
            optimizer.step()
        heads.append(head.data.squeeze(-1))
    return np.stack(heads, axis=0)


def predict_one_vs_all(all_theta, X):
    bias, kernel = np.split(all_theta.T, [1], axis=0)
    probs = sigmoid(X @ kernel + bias)
    return probs.argmax(-1)
