"""A physicist who writes every contraction with einsum and keeps the loss in terms of scores."""

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def field(w, b, X):
    """Local field on the neuron: h_os = w_fo X_fs + b."""
    return np.einsum("fo,fs->os", w, X) + b


def initialize(n):
    return np.full((n, 1), 0.0), 0.0


def propagate(w, b, X, Y):
    N = Y.size
    h = field(w, b, X)
    # -y log(a) - (1 - y) log(1 - a) = log(1 + e^h) - y h
    energy = np.logaddexp(0, h) - Y * h
    delta = sigmoid(h) - Y
    dE_dw = np.einsum("fs,os->fo", X, delta) / N
    dE_db = np.einsum("os->", delta) / N
    return {"dw": dE_dw, "db": dE_db}, energy.sum() / N


def optimize(w, b, X, Y, num_iterations, learning_rate):
    dt = learning_rate
    E = np.zeros(num_iterations)
    for t in range(num_iterations):
        slope, E[t] = propagate(w, b, X, Y)
        w, b = w - dt * slope["dw"], b - dt * slope["db"]
    return {"w": w, "b": b}, E


def predict(w, b, X, threshold=0.5):
    p = sigmoid(field(w, b, X))
    return np.heaviside(p - threshold, 0)
