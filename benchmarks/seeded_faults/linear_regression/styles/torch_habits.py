"""Someone who came from PyTorch, with a loss function, a backward pass and an optimiser."""

import numpy as np


class SGD:
    def __init__(self, param, lr=0.01):
        self.param = param
        self.lr = lr
        self.grad = np.zeros_like(param)

    def zero_grad(self):
        self.grad.fill(0.0)

    def step(self):
        self.param -= self.lr * self.grad


def mse_loss(output, target, reduction="mean"):
    losses = np.square(output - target.reshape(output.shape))
    return losses.mean() if reduction == "mean" else losses.sum()


def backward(inputs, output, target):
    batch_size = inputs.shape[0]
    grad_output = (output - target.reshape(output.shape)) / batch_size
    return inputs.transpose(1, 0) @ grad_output


def hypothesis(X, theta):
    return X @ theta


def compute_cost(X, y, theta):
    loss = 0.5 * mse_loss(hypothesis(X, theta), y)
    return loss.item()


def feature_normalize(X):
    mean = X.mean(axis=0, keepdims=True)
    std = X.std(axis=0, keepdims=True)
    normed = (X - mean) / std
    return normed, mean.squeeze(0), std.squeeze(0)


def gradient_descent(X, y, theta, alpha, num_iters):
    weight = theta.astype(np.float64)
    optimizer = SGD(weight, lr=alpha)
    losses = np.empty(num_iters)
    for epoch in range(num_iters):
        optimizer.zero_grad()
        output = hypothesis(X, weight)
        optimizer.grad += backward(X, output, y)
        optimizer.step()
        losses[epoch] = compute_cost(X, y, weight)
    return weight, losses


def normal_equation(X, y):
    X_dagger = np.linalg.pinv(X.T @ X) @ X.T
    return X_dagger @ y
