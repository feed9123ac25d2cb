"""Visits one sample at a time, keeps running totals, and counts with while loops."""

from math import log

import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def fire(w, b, sample):
    signal = np.dot(w[:, 0], sample)
    signal = signal + b
    return sigmoid(signal)


def initialize(n):
    weights = np.array([[0.0]] * n)
    bias = 0.0
    return weights, bias


def propagate(w, b, X, Y):
    totals = {"dw": np.zeros(len(w)), "db": 0.0}
    loss = 0.0
    seen = 0
    for sample, label in zip(X.T, Y[0], strict=True):
        p = fire(w, b, sample)
        if label == 1:
            loss -= log(p)
        else:
            loss -= log(1 - p)
        mistake = p - label
        totals["dw"] += mistake * sample
        totals["db"] += mistake
        seen += 1
    grads = {key: value / seen for key, value in totals.items()}
    grads["dw"] = grads["dw"].reshape(-1, 1)
    return grads, loss / seen


def optimize(w, b, X, Y, num_iterations, learning_rate):
    costs = []
    steps_left = num_iterations
    while steps_left > 0:
        result = propagate(w, b, X, Y)
        slopes = result[0]
        costs += [result[1]]
        w = w - slopes["dw"] * learning_rate
        b = b - slopes["db"] * learning_rate
        steps_left -= 1
    return {"w": w, "b": b}, costs


def predict(w, b, X, threshold=0.5):
    answers = []
    for sample in X.T:
        answer = 0
        if fire(w, b, sample) > threshold:
            answer = 1
        answers.append(answer)
    return np.array([answers])
