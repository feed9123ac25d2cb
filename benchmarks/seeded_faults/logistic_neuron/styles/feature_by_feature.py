# Homework 2 - one neuron
import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    weights = []
    for _ in range(n):
        weights.append([0.0])
    bias = 0.0
    return np.array(weights), bias


def get_scores(w, b, X):
    # start at the bias, then add what each feature contributes
    scores = np.ones(X.shape[1]) * b
    for j in range(len(X)):
        scores = scores + w[j][0] * X[j]
    return scores


def propagate(w, b, X, Y):
    num_features, num_samples = X.shape
    labels = Y[0]
    guess = sigmoid(get_scores(w, b, X))

    cost_ones = np.dot(labels, np.log(guess))
    cost_zeros = np.dot(1 - labels, np.log(1 - guess))
    cost = -(cost_ones + cost_zeros) / num_samples

    wrong_by = guess - labels
    dw = np.zeros((num_features, 1))
    for j in range(num_features):
        dw[j][0] = np.dot(wrong_by, X[j]) / num_samples
    db = sum(wrong_by) / num_samples

    grads = {}
    grads["dw"] = dw
    grads["db"] = db
    return grads, cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    new_w = np.array(w, dtype=float)
    new_b = b
    all_costs = []
    count = 0
    while count < num_iterations:
        result = propagate(new_w, new_b, X, Y)
        grads = result[0]
        all_costs.append(result[1])
        for j in range(len(new_w)):
            new_w[j] -= learning_rate * grads["dw"][j]
        new_b -= learning_rate * grads["db"]
        count += 1
    params = {"w": new_w, "b": new_b}
    return params, all_costs


def predict(w, b, X, threshold=0.5):
    answers = []
    for score in get_scores(w, b, X):
        if sigmoid(score) > threshold:
            answers.append(1)
        else:
            answers.append(0)
    return np.array([answers])
