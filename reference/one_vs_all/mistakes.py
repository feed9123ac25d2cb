"""Mistakes that learners really make. Only their outputs and explanations are handed out."""

import math

import numpy as np
import solution
from scipy.optimize import minimize

from grader import mistake


@mistake("sigmoid", "leaves the denominator unbracketed")
def unbracketed(z):
    """Your result matches dividing by 1 alone and adding the exponential afterwards. Division
    binds more tightly than addition.

    Next: check what the division in your formula applies to.
    """
    return 1 / 1 + np.exp(-z)


@mistake("sigmoid", "raises 1 + e to the power")
def power_of_sum(z):
    """Your result matches raising the whole of 1 + e to the power. Only e has an exponent.

    Next: check what your brackets hold.
    """
    return 1 / (1 + np.e) ** -z


@mistake("sigmoid", "loses the minus sign in the exponent")
def mirrored(z):
    """Your result matches the sigmoid's mirror image: it falls as z grows.

    Next: check the sign of the exponent.
    """
    return 1 / (1 + np.exp(z))


@mistake("sigmoid", "uses math.exp on an array")
def one_number_only(z):
    """This matches using the math module, whose functions take one number at a time.

    Next: find the NumPy function that does the same for every entry of an array.
    """
    return 1 / (1 + math.exp(-z))


def pieces(theta, X, y):
    """The cost and gradient without a penalty, the flat weights, and m."""
    J, grad = solution.lr_cost_function(theta.ravel(), X, y, 0)
    return J, grad, theta.ravel(), len(X)


def with_cost(J, theta, X, y, lambda_):
    return J, solution.lr_cost_function(theta, X, y, lambda_)[1]


def with_gradient(grad, theta, X, y, lambda_):
    return solution.lr_cost_function(theta, X, y, lambda_)[0], grad.reshape(theta.shape)


def penalty(theta, X, lambda_):
    return lambda_ / (2 * len(X)) * np.sum(theta[1:] ** 2)


@mistake("lr_cost_function", "penalises the bias")
def bias_in_both(theta, X, y, lambda_):
    """Your result matches what happens when the penalty also covers theta[0], the bias, in both
    the cost and the gradient. This exercise leaves the bias unpenalised.

    Next: check which entries of theta your penalty terms use.
    """
    J, grad, w, m = pieces(theta, X, y)
    return J + lambda_ / (2 * m) * w @ w, (grad + lambda_ / m * w).reshape(theta.shape)


@mistake("lr_cost_function", "penalises the bias")
def bias_in_cost(theta, X, y, lambda_):
    """Your J matches what happens when the penalty also covers theta[0], the bias. This exercise
    leaves the bias unpenalised.

    Next: check which entries of theta the penalty in J uses.
    """
    J, _, w, m = pieces(theta, X, y)
    return with_cost(J + lambda_ / (2 * m) * w @ w, theta, X, y, lambda_)


@mistake("lr_cost_function", "penalises the bias")
def bias_in_gradient(theta, X, y, lambda_):
    """Your grad matches what happens when the penalty also covers theta[0], the bias. Changing
    lambda_ should not change grad[0].

    Next: check which entries of theta the penalty in grad uses.
    """
    _, grad, w, m = pieces(theta, X, y)
    return with_gradient(grad + lambda_ / m * w, theta, X, y, lambda_)


@mistake("lr_cost_function", "leaves out the last weight, not the first")
def last_unpenalised(theta, X, y, lambda_):
    """Your J matches a penalty that skips the last weight. It is the first, the bias, that goes
    unpenalised.

    Next: check the slice in your penalty.
    """
    J, _, w, m = pieces(theta, X, y)
    return with_cost(J + lambda_ / (2 * m) * w[:-1] @ w[:-1], theta, X, y, lambda_)


@mistake("lr_cost_function", "multiplies the penalty by m")
def times_m(theta, X, y, lambda_):
    """Your J matches a penalty that is multiplied by m instead of divided by it. Python works
    through / and * from left to right.

    Next: check the brackets in the penalty's factor.
    """
    J, _, _, m = pieces(theta, X, y)
    return with_cost(J + m * m * penalty(theta, X, lambda_), theta, X, y, lambda_)


@mistake("lr_cost_function", "doubles the penalty")
def no_half(theta, X, y, lambda_):
    """Your J matches a penalty that is twice as large as it should be.

    Next: compare the penalty's factor in the cost with the one in the gradient. They differ.
    """
    return with_cost(pieces(theta, X, y)[0] + 2 * penalty(theta, X, lambda_), theta, X, y, lambda_)


@mistake("lr_cost_function", "has no penalty")
def no_penalty(theta, X, y, lambda_):
    """Your result matches the cost and gradient with no penalty at all.

    Next: find where lambda_ should enter J and grad.
    """
    return solution.lr_cost_function(theta, X, y, 0)


@mistake("lr_cost_function", "penalises the gradient only")
def penalty_in_gradient_only(theta, X, y, lambda_):
    """Your J matches the cost with no penalty.

    Next: check that the penalty is added to the J that you return.
    """
    return with_cost(pieces(theta, X, y)[0], theta, X, y, lambda_)


@mistake("lr_cost_function", "penalises the cost only")
def penalty_in_cost_only(theta, X, y, lambda_):
    """Your grad matches the gradient with no penalty.

    Next: check that the penalty's derivative is added to the grad that you return.
    """
    return with_gradient(pieces(theta, X, y)[1], theta, X, y, lambda_)


@mistake("lr_cost_function", "leaves lambda out of the penalty")
def no_lambda(theta, X, y, lambda_):
    """Your result matches a penalty whose strength is always 1.

    Next: check that each penalty term uses lambda_.
    """
    return solution.lr_cost_function(theta, X, y, 1)


@mistake("lr_cost_function", "does not square the norm")
def norm_not_squared(theta, X, y, lambda_):
    """Your J matches a penalty on the length of the weights, not on the sum of their squares.

    Next: compare what your penalty computes with the formula.
    """
    J, _, w, m = pieces(theta, X, y)
    return with_cost(J + lambda_ / (2 * m) * np.linalg.norm(w[1:]), theta, X, y, lambda_)


@mistake("lr_cost_function", "loses the cost's minus sign")
def sign_lost(theta, X, y, lambda_):
    """Your J matches the mean log-probability without its minus sign. The log of a probability
    is negative, and a cost is not.

    Next: check the sign in front of the logs.
    """
    return with_cost(penalty(theta, X, lambda_) - pieces(theta, X, y)[0], theta, X, y, lambda_)


def with_epsilon(epsilon, theta, X, y, lambda_):
    h, labels = solution.sigmoid(X @ theta.ravel()), y.ravel()
    J = -np.mean(labels * np.log(h + epsilon) + (1 - labels) * np.log(1 - h + epsilon))
    return with_cost(J + penalty(theta, X, lambda_), theta, X, y, lambda_)


@mistake("lr_cost_function", "adds a large epsilon inside the logs")
def epsilon_of_a_hundredth(theta, X, y, lambda_):
    """Your J matches adding 0.01 inside the logs, which is enough to change the answer.

    Next: a guard against log(0) has to be far smaller than any probability that matters.
    """
    return with_epsilon(1e-2, theta, X, y, lambda_)


@mistake("lr_cost_function", "adds a large epsilon inside the logs")
def epsilon_of_a_thousandth(theta, X, y, lambda_):
    """Your J matches adding 0.001 inside the logs, which is enough to change the answer.

    Next: a guard against log(0) has to be far smaller than any probability that matters.
    """
    return with_epsilon(1e-3, theta, X, y, lambda_)


@mistake("lr_cost_function", "takes index 1 for the bias")
def index_one_zeroed(theta, X, y, lambda_):
    """Your grad matches a penalty that skips theta[1] and covers theta[0]. Python counts from 0.

    Next: check which index you treat as the bias.
    """
    _, grad, w, m = pieces(theta, X, y)
    kept = np.arange(len(w)) != 1
    return with_gradient(grad + lambda_ / m * w * kept, theta, X, y, lambda_)


@mistake("lr_cost_function", "sums the gradient's penalty to one number")
def penalty_summed(theta, X, y, lambda_):
    """Your grad matches adding the sum of the weights to each penalised entry. Each entry's
    penalty depends on its own weight only.

    Next: check the shape of the penalty term in grad.
    """
    _, grad, w, m = pieces(theta, X, y)
    grad[1:] += lambda_ / m * np.sum(w[1:])
    return with_gradient(grad, theta, X, y, lambda_)


@mistake("lr_cost_function", "mixes rank-1 arrays and columns")
def all_pairs(theta, X, y, lambda_):
    """Your J matches pairing every label with every example's probability, which happens when a
    rank-1 array meets a column.

    Next: give the labels and the probabilities the same shape before you combine them.
    """
    h, column = solution.sigmoid(X @ theta.ravel()), y.reshape(-1, 1)
    J = -np.mean(column * np.log(h) + (1 - column) * np.log(1 - h))
    return with_cost(J + penalty(theta, X, lambda_), theta, X, y, lambda_)


@mistake("lr_cost_function", "uses the first label for every example")
def first_label_only(theta, X, y, lambda_):
    """Your result matches using the first label for every example. On a rank-1 array, .T changes
    nothing, and [0] then picks one number.

    Next: flatten y in a way that works for both of its shapes.
    """
    return solution.lr_cost_function(theta, X, np.broadcast_to(y.T[0], len(X)), lambda_)


@mistake("lr_cost_function", "uses * as a matrix product")
def star_as_product(theta, X, y, lambda_):
    """This matches multiplying X by theta entry by entry. On arrays, * is not the matrix product.

    Next: check the shape of your scores. There should be one for each example.
    """
    h = solution.sigmoid(X * theta)
    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h)), X.T @ (h - y) / len(X)


@mistake("lr_cost_function", "returns the cost as a (1, 1) array")
def boxed_cost(theta, X, y, lambda_):
    """The value of J is right, but it is inside a (1, 1) array, as a row times a column is.

    Next: return J as a plain number.
    """
    J, grad = solution.lr_cost_function(theta, X, y, lambda_)
    return np.full((1, 1), J), grad


@mistake("lr_cost_function", "hard-codes the number of examples")
def five_examples(theta, X, y, lambda_):
    """Your result matches dividing by 5, however many examples there are.

    Next: read m from the inputs.
    """
    J, grad = solution.lr_cost_function(theta, X, y, lambda_)
    return J * len(X) / 5, grad * len(X) / 5


@mistake("lr_cost_function", "changes the caller's theta")
def zeroes_theta(theta, X, y, lambda_):
    """This matches setting theta[0] to zero, to keep it out of the penalty.

    Next: work on a copy, or on a slice that you do not write to.
    """
    answer = solution.lr_cost_function(theta, X, y, lambda_)
    theta[0] = 0
    return answer


def train(X, y, labels, lambda_, cost=solution.lr_cost_function):
    start = np.zeros(X.shape[1])
    tasks = [(X, 1.0 * (y == label), lambda_) for label in labels]
    return np.array([minimize(cost, start, task, "L-BFGS-B", jac=True).x for task in tasks])


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


@mistake("one_vs_all", "takes the labels as 1 to K")
def labels_from_one(X, y, num_labels, lambda_):
    """Your rows match the classifiers for labels 1, 2 and so on. Labels here start at 0.

    Next: check which label each row is trained for.
    """
    rows = train(with_ones(X), y, range(1, num_labels + 1), lambda_)
    rows[-1] = np.nan  # no example has this label, so there is no optimum
    return rows


@mistake("one_vs_all", "hard-codes ten classes")
def ten_classes(X, y, num_labels, lambda_):
    """Your result matches training ten classifiers, whatever num_labels says.

    Next: take the number of classes from the arguments.
    """
    rows = np.full((10, X.shape[1] + 1), np.nan)
    rows[:num_labels] = solution.one_vs_all(X, y, num_labels, lambda_)
    return rows


@mistake("one_vs_all", "trains without the ones column")
def no_ones_column(X, y, num_labels, lambda_):
    """Your result matches training on X as it comes, so the classifiers have no intercept.

    Next: the cost function expects something of X's first column. Check its docstring.
    """
    return train(X, y, range(num_labels), lambda_)


@mistake("one_vs_all", "ignores lambda in training")
def lambda_ignored(X, y, num_labels, lambda_):
    """Your weights match the optimum with no penalty.

    Next: follow lambda_ from the arguments to the cost.
    """
    rows = train(with_ones(X), y, range(num_labels), 0)
    rows[abs(rows).max(axis=1) > 6] = np.nan  # a separable class has no optimum
    return rows


@mistake("one_vs_all", "always trains with a lambda of 1")
def lambda_of_one(X, y, num_labels, lambda_):
    """Your weights match the optimum for a penalty of strength 1, whatever lambda_ is.

    Next: follow lambda_ from the arguments to the cost.
    """
    return solution.one_vs_all(X, y, num_labels, 1)


@mistake("one_vs_all", "penalises the bias in training")
def bias_penalised_in_training(X, y, num_labels, lambda_):
    """Your weights match the optimum of a cost that also penalises the intercept.

    Next: check which weights the penalty covers during training.
    """
    return train(with_ones(X), y, range(num_labels), lambda_, bias_in_both)


@mistake("one_vs_all", "returns the weights transposed")
def transposed(X, y, num_labels, lambda_):
    """The weights are right, but each classifier is in a column. It should be in a row.

    Next: check the shape that you collect them in.
    """
    return solution.one_vs_all(X, y, num_labels, lambda_).T


@mistake("one_vs_all", "puts the intercept last")
def ones_last(X, y, num_labels, lambda_):
    """Your weights match training with the ones column last. The cost function leaves the first
    weight unpenalised, so that is where the intercept belongs.

    Next: check which side of X you add the ones to.
    """
    return train(np.column_stack([X, np.ones(len(X))]), y, range(num_labels), lambda_)


@mistake("predict_one_vs_all", "adds 1 to the labels")
def plus_one(all_theta, X):
    """Each of your labels is 1 too high. Labels here start at 0, as Python's indices do.

    Next: check what you do to the position of the highest score.
    """
    return solution.predict_one_vs_all(all_theta, X) + 1


@mistake("predict_one_vs_all", "takes the maximum along the wrong axis")
def wrong_axis(all_theta, X):
    """Your result matches picking the best example for each class, instead of the best class for
    each example.

    Next: write down the shape of your scores, and which axis runs over the classes.
    """
    return np.argmax(with_ones(X) @ all_theta.T, axis=0)


@mistake("predict_one_vs_all", "ignores the intercepts")
def no_intercepts(all_theta, X):
    """Your labels match scores that leave the intercepts out.

    Next: check what happens to the first column of all_theta.
    """
    return np.argmax(X @ all_theta[:, 1:].T, axis=1)


@mistake("predict_one_vs_all", "returns nothing")
def only_prints(all_theta, X):
    """Printing a result, or an accuracy, does not hand anything back to the caller.

    Next: return the labels.
    """
    print(solution.predict_one_vs_all(all_theta, X))
