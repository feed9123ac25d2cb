import math

import numpy as np


def sigmoid(z):
    # math.exp only takes one number, so vectorize it
    def logistic(x):
        return 1 / (1 + math.exp(-x))

    apply_to_all = np.vectorize(logistic, otypes=[float])
    return apply_to_all(z)


def lr_cost_function(mytheta, myX, myy, mylambda):
    num_rows = len(myX)
    num_cols = len(myX[0])
    coeffs = mytheta.flatten()
    answers = myy.flatten()
    guesses = sigmoid(myX.dot(coeffs))

    # split the examples into the positive and the negative ones
    pos = guesses[answers == 1]
    neg = guesses[answers == 0]
    cost = -(np.log(pos).sum() + np.log(1 - neg).sum()) / num_rows
    cost += mylambda * sum(coeffs[1:] ** 2) / (2 * num_rows)

    partials = []
    for j in range(num_cols):
        partial = (guesses - answers).dot(myX[:, j]) / num_rows
        if j != 0:
            partial += mylambda / num_rows * coeffs[j]
        partials.append(partial)
    return cost, np.reshape(partials, mytheta.shape)


def train(myX, myy, mylambda):
    """Go downhill until the cost stops changing."""
    rate = 1.0
    coeffs = np.zeros(len(myX[0]))
    previous = float("inf")
    for _step in range(500):
        cost, slope = lr_cost_function(coeffs, myX, myy, mylambda)
        if abs(previous - cost) < 1e-8:
            break
        if cost > previous:
            rate = rate / 2  # overshot
        coeffs -= rate * slope
        previous = cost
    return coeffs


def one_vs_all(myX, myy, num_labels, mylambda):
    padded = np.ones((len(myX), len(myX[0]) + 1))
    padded[:, 1:] = myX
    trained = []
    for digit in range(num_labels):
        binary = np.zeros(myy.shape)
        binary[myy == digit] = 1
        trained.append(train(padded, binary, mylambda))
    return np.array(trained)


def predict_one_vs_all(all_theta, myX):
    predictions = []
    for example in myX:
        example = np.append(1, example)
        best_digit = 0
        best_prob = -1
        for digit in range(len(all_theta)):
            prob = sigmoid(all_theta[digit].dot(example))
            if prob > best_prob:
                best_prob = prob
                best_digit = digit
        predictions.append(best_digit)
    return np.array(predictions)
