"""Used to data loaders: goes through the samples in small batches, and adds up their totals."""

import numpy as np

BATCH_SIZE = 4


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def batches(num_samples):
    for start in range(0, num_samples, BATCH_SIZE):
        stop = min(start + BATCH_SIZE, num_samples)
        yield slice(start, stop)


def model(w, b, inputs):
    logits = np.dot(w.T, inputs) + b
    return sigmoid(logits)


def bce_sum(outputs, targets):
    positive = targets * np.log(outputs)
    negative = (1 - targets) * np.log(1 - outputs)
    return -np.sum(positive + negative)


def initialize(n):
    weight = np.zeros(shape=(n, 1))
    bias = 0.0
    return weight, bias


def propagate(w, b, X, Y):
    num_features, num_samples = X.shape
    running_loss = 0.0
    grad_w, grad_b = initialize(num_features)
    for batch in batches(num_samples):
        inputs, targets = X[:, batch], Y[:, batch]
        outputs = model(w, b, inputs)
        running_loss += bce_sum(outputs, targets)
        delta = outputs - targets
        grad_w += np.dot(inputs, delta.T)
        grad_b += delta.sum()
    grads = {"dw": grad_w / num_samples, "db": grad_b / num_samples}
    return grads, running_loss / num_samples


def optimize(w, b, X, Y, num_iterations, learning_rate):
    weight = w.astype(float)
    bias = float(b)
    epoch_losses = []
    for _epoch in range(1, num_iterations + 1):
        grads, loss = propagate(weight, bias, X, Y)
        epoch_losses.append(loss)
        weight -= learning_rate * grads["dw"]
        bias -= learning_rate * grads["db"]
    return {"w": weight, "b": bias}, epoch_losses


def predict(w, b, X, threshold=0.5):
    pieces = []
    for batch in batches(X.shape[1]):
        probs = model(w, b, X[:, batch])
        pieces.append(probs > threshold)
    return np.concatenate(pieces, axis=1).astype(int)
