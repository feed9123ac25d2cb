"""Forward pass fills a cache, backward pass reads it, like in the deep learning videos."""

import numpy as np

config = {"lr": 0.9, "epochs": 500, "tol": 1e-5}


def sigmoid(z):
    out = np.exp(-z)
    out = out + 1
    return 1 / out


def forward(w, X):
    cache = {"X": X, "w": w}
    cache["z"] = np.matmul(X, w)
    cache["a"] = sigmoid(cache["z"])
    return cache


def bce(a, target):
    picked = target * a + (1 - target) * (1 - a)
    return -np.sum(np.log(picked)) / len(target)


def backward(cache, target):
    dz = (cache["a"] - target) / len(target)
    return np.matmul(cache["X"].T, dz)


def weight_decay(w, coeff):
    kept = np.delete(w, 0)
    value = coeff * np.sum(kept**2) / 2
    slope = np.insert(coeff * kept, 0, 0)
    return value, slope


def lr_cost_function(theta, X, y, lambda_):
    batch_size = X.shape[0]
    target = y.reshape(batch_size)
    cache = forward(theta.reshape(-1), X)
    decay_value, decay_slope = weight_decay(cache["w"], lambda_ / batch_size)
    loss = bce(cache["a"], target) + decay_value
    dw = backward(cache, target) + decay_slope
    return loss, dw.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    inputs = np.hstack((np.ones((len(X), 1)), X))
    heads = [np.zeros(inputs.shape[1]) for _ in range(num_labels)]
    for _epoch in range(config["epochs"]):
        largest = 0
        for k, w in enumerate(heads):
            target = (y == k).astype(float)
            _, dw = lr_cost_function(w, inputs, target, lambda_)
            heads[k] = w - config["lr"] * dw
            largest = max(largest, np.abs(dw).max())
        if largest < config["tol"]:
            break
    return np.stack(heads, axis=0)


def predict_one_vs_all(all_theta, X):
    inputs = np.hstack((np.ones((len(X), 1)), X))
    outputs = forward(all_theta.T, inputs)["a"]
    return outputs.argmax(axis=1)
