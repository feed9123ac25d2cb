"""A first-term student with very long names, who grows lists and converts them at the end."""

import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    minus_z = 0 - z
    e_to_the_minus_z = np.exp(minus_z)
    return 1 / (1 + e_to_the_minus_z)


def put_a_one_in_front_of_every_row(table):
    new_rows = []
    for old_row in table:
        new_row = list(old_row)
        new_row.insert(0, 1)
        new_rows.append(new_row)
    return np.array(new_rows)


def lr_cost_function(theta, X, y, lambda_):
    the_weights = theta.flatten()
    the_answers = y.flatten()
    number_of_examples = len(X)
    number_of_weights = len(X[0])
    the_guesses = sigmoid(np.dot(X, the_weights))

    # first the cost
    cost_when_yes = the_answers * np.log(the_guesses)
    cost_when_no = (1 - the_answers) * np.log(1 - the_guesses)
    the_cost = -sum(cost_when_yes + cost_when_no) / number_of_examples
    sum_of_squares = 0
    for one_weight in the_weights[1:]:
        sum_of_squares = sum_of_squares + one_weight**2
    the_cost = the_cost + lambda_ * sum_of_squares / (2 * number_of_examples)

    # now the gradient
    how_far_off = the_guesses - the_answers
    list_of_slopes = []
    for position in range(number_of_weights):
        this_slope = sum(how_far_off * X[:, position])
        if position >= 1:
            this_slope = this_slope + lambda_ * the_weights[position]
        list_of_slopes.append(this_slope / number_of_examples)
    return the_cost, np.array(list_of_slopes).reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    bigger_table = put_a_one_in_front_of_every_row(X)
    finished_classifiers = []
    for current_label in range(num_labels):
        yes_or_no = np.zeros(len(y))
        yes_or_no[y.flatten() == current_label] = 1
        starting_point = [0.0] * len(bigger_table[0])
        other_things = (bigger_table, yes_or_no, lambda_)
        what_scipy_found = minimize(lr_cost_function, starting_point, other_things, jac=True)
        finished_classifiers.append(what_scipy_found["x"])
    return np.array(finished_classifiers)


def predict_one_vs_all(all_theta, X):
    my_predictions = []
    for one_example in put_a_one_in_front_of_every_row(X):
        list_of_scores = []
        for one_classifier in all_theta:
            list_of_scores.append(sum(one_classifier * one_example))
        biggest_score = max(list_of_scores)
        my_predictions.append(list_of_scores.index(biggest_score))
    return np.array(my_predictions)
