# ruff: noqa: RET504
import numpy as np
from scipy import optimize


def sigmoid(z):
    negated = -np.asarray(z)
    exponential = np.exp(negated)
    denominator = 1.0 + exponential
    result = 1.0 / denominator
    return result


def lr_cost_function(theta, X, y, lambda_):
    num_examples = X.shape[0]
    weights = theta.flatten()
    labels = y.flatten()

    scores = np.dot(X, weights)
    predictions = sigmoid(scores)

    positive_part = labels * np.log(predictions)
    negative_part = (1 - labels) * np.log(1 - predictions)
    total_loss = -np.sum(positive_part + negative_part)
    mean_loss = total_loss / num_examples

    penalised_weights = weights.copy()
    penalised_weights[0] = 0
    sum_of_squares = np.sum(penalised_weights**2)
    penalty = lambda_ * sum_of_squares / (2 * num_examples)
    cost = mean_loss + penalty

    errors = predictions - labels
    plain_gradient = np.dot(X.T, errors) / num_examples
    penalty_gradient = lambda_ * penalised_weights / num_examples
    gradient = plain_gradient + penalty_gradient
    gradient = gradient.reshape(theta.shape)
    return cost, gradient


def one_vs_all(X, y, num_labels, lambda_):
    num_examples, num_features = X.shape
    ones_column = np.ones((num_examples, 1))
    design_matrix = np.concatenate([ones_column, X], axis=1)
    all_theta = np.zeros((num_labels, num_features + 1))

    for label in range(num_labels):
        is_this_label = y == label
        targets = is_this_label.astype(float)
        start = np.zeros(num_features + 1)
        extra_arguments = (design_matrix, targets, lambda_)
        settings = {"maxiter": 50}
        outcome = optimize.minimize(
            lr_cost_function, start, args=extra_arguments, jac=True, method="BFGS", options=settings
        )
        best_weights = outcome.x
        all_theta[label] = best_weights

    return all_theta


def predict_one_vs_all(all_theta, X):
    num_examples = X.shape[0]
    ones_column = np.ones((num_examples, 1))
    design_matrix = np.concatenate([ones_column, X], axis=1)
    scores = np.dot(design_matrix, all_theta.T)
    probabilities = sigmoid(scores)
    best_labels = np.argmax(probabilities, axis=1)
    return best_labels
