"""Mistakes that learners really make. Only their outputs and explanations are handed out."""

import numpy as np
import solution

from grader import mistake


@mistake("initialize", "makes the weights rank-1")
def rank_one_weights(n):
    """Your w is rank-1, so transposing it later would change nothing.

    Next: compare the shape that you ask for with the docstring.
    """
    return np.zeros(n), 0.0


@mistake("initialize", "makes the weights a row")
def row_of_weights(n):
    """Your w has two axes, but it is a row.

    Next: check which of the two axes has the length 1.
    """
    return np.zeros((1, n)), 0.0


@mistake("initialize", "passes a shape as two arguments")
def shape_unbracketed(n):
    """This matches giving np.zeros the two sides as separate arguments. It takes its second
    argument for a dtype.

    Next: look up how np.zeros wants to be told a shape.
    """
    return np.zeros(n, 1), 0.0


@mistake("initialize", "gives each feature a bias")
def bias_for_each_feature(n):
    """Your b has an entry for each feature. The neuron has one bias in all.

    Next: compare your b with the docstring.
    """
    return np.zeros((n, 1)), np.zeros((n, 1))


def activations(w, b, X):
    return solution.sigmoid(w.T @ X + b)


def right_but(w, b, X, Y, **wrong):
    """The right answer, with any of dw, db and cost replaced."""
    grads, cost = solution.propagate(w, b, X, Y)
    pieces = grads | {"cost": cost} | wrong
    return {"dw": pieces["dw"], "db": pieces["db"]}, pieces["cost"]


def scaled(factor, grads, cost):
    return {name: factor * value for name, value in grads.items()}, factor * cost


@mistake("propagate", "reads m from the wrong axis")
def m_from_rows(w, b, X, Y):
    """Your result matches dividing by the number of features, instead of the number of samples.
    Here each sample is a column.

    Next: check where your m comes from.
    """
    return scaled(X.shape[1] / X.shape[0], *solution.propagate(w, b, X, Y))


@mistake("propagate", "does not divide by m")
def not_averaged(w, b, X, Y):
    """Your result matches totals over the samples, not means. That also happens if m is len(Y),
    since Y has one row.

    Next: print your m, and check where it is used.
    """
    return scaled(X.shape[1], *solution.propagate(w, b, X, Y))


@mistake("propagate", "never sums the cost")
def cost_not_summed(w, b, X, Y):
    """Your cost has one term for each sample. Python's own sum also leaves it so, because it adds
    up rows and there is only one.

    Next: compare your cost with the formula. It is one number.
    """
    A = activations(w, b, X)
    losses = -Y * np.log(A) - (1 - Y) * np.log(1 - A)
    return right_but(w, b, X, Y, cost=losses / X.shape[1])


@mistake("propagate", "sums an outer product for the cost")
def outer_product_summed(w, b, X, Y):
    """Your cost matches pairing every label with every sample's probability. A column times a row
    is an (m, m) table, and its sum is still one number.

    Next: print the shape of what you sum. It should have m terms at most.
    """
    A = activations(w, b, X)
    table = -Y.T @ np.log(A) - (1 - Y).T @ np.log(1 - A)
    return right_but(w, b, X, Y, cost=table.sum() / X.shape[1])


@mistake("propagate", "loses the cost's minus sign")
def sign_lost(w, b, X, Y):
    """Your cost matches the mean log-probability without its minus sign. The log of a probability
    is negative, and a cost is not.

    Next: check the sign in front of the logs.
    """
    grads, cost = solution.propagate(w, b, X, Y)
    return grads, -cost


@mistake("propagate", "leaves the bias out of the scores")
def bias_left_out(w, b, X, Y):
    """Your result matches a bias of 0, whatever b is.

    Next: follow b from the arguments to the scores.
    """
    return solution.propagate(w, 0, X, Y)


@mistake("propagate", "reverses the sign of the gradients")
def errors_reversed(w, b, X, Y):
    """Your gradients have the right sizes and the opposite signs.

    Next: check the order of the subtraction in the backward pass.
    """
    grads, cost = solution.propagate(w, b, X, Y)
    return scaled(-1, grads, cost)[0], cost


@mistake("propagate", "never sums db")
def db_not_summed(w, b, X, Y):
    """Your db has one term for each sample, but there is only one bias.

    Next: compare your db with the formula.
    """
    return right_but(w, b, X, Y, db=(activations(w, b, X) - Y) / X.shape[1])


@mistake("propagate", "sums dw to one number")
def dw_summed(w, b, X, Y):
    """Your dw matches adding up the slopes of all the weights. Each weight has its own.

    Next: check what your sum runs over. It should be the samples only.
    """
    return right_but(w, b, X, Y, dw=solution.propagate(w, b, X, Y)[0]["dw"].sum())


@mistake("propagate", "returns dw as a row")
def dw_as_row(w, b, X, Y):
    """The values of dw are right, but they form a row. Subtracting that from the column w would
    give an (n, n) table.

    Next: write down the shapes in your product for dw.
    """
    return right_but(w, b, X, Y, dw=solution.propagate(w, b, X, Y)[0]["dw"].T)


def descend(w, b, X, Y, num_iterations, step):
    """What optimize returns, if `step` takes w, b and their gradients to the next w and b."""
    costs = []
    for _ in range(num_iterations):
        grads, cost = solution.propagate(w, b, X, Y)
        w, b = step(w, b, grads["dw"], grads["db"])
        costs.append(cost)
    return {"w": w, "b": b}, np.array(costs)


@mistake("optimize", "records the cost after the step")
def cost_after_step(w, b, X, Y, num_iterations, learning_rate):
    """Your costs match the cost after each step, so the cost at the start is missing.

    Next: check what the docstring says costs[i] is.
    """
    params, _ = solution.optimize(w, b, X, Y, num_iterations, learning_rate)
    return params, solution.optimize(w, b, X, Y, num_iterations + 1, learning_rate)[1][1:]


@mistake("optimize", "records only some of the costs")
def every_hundredth_cost(w, b, X, Y, num_iterations, learning_rate):
    """Your costs hold the first cost only, as they do when a cost is kept every hundred steps, or
    outside the loop.

    Next: check how many costs the docstring asks for.
    """
    params, costs = solution.optimize(w, b, X, Y, num_iterations, learning_rate)
    return params, costs[::100]


@mistake("optimize", "takes one step too few")
def one_step_short(w, b, X, Y, num_iterations, learning_rate):
    """Your result matches stopping one step early.

    Next: count how many times your loop runs when num_iterations is 1.
    """
    return solution.optimize(w, b, X, Y, num_iterations - 1, learning_rate)


@mistake("optimize", "steps uphill")
def uphill(w, b, X, Y, num_iterations, learning_rate):
    """Your result matches stepping along the gradients, which is the way the cost rises.

    Next: check the signs in your update.
    """
    return solution.optimize(w, b, X, Y, num_iterations, -learning_rate)


@mistake("optimize", "ignores the learning rate")
def rate_ignored(w, b, X, Y, num_iterations, learning_rate):
    """Your result matches a learning rate of 1, whatever learning_rate is.

    Next: follow learning_rate from the arguments to your update.
    """
    return solution.optimize(w, b, X, Y, num_iterations, 1)


@mistake("optimize", "never updates the bias")
def bias_frozen(w, b, X, Y, num_iterations, learning_rate):
    """Your result matches training w while b stays where it started.

    Next: check what happens to db.
    """
    return descend(w, b, X, Y, num_iterations, lambda w, b, dw, _: (w - learning_rate * dw, b))


@mistake("optimize", "always takes the gradients at the start")
def stale_gradients(w, b, X, Y, num_iterations, learning_rate):
    """Your params match repeating the very first step, as if the gradients never changed.

    Next: check which w and b your gradients come from on the second step.
    """
    first, cost = solution.propagate(w, b, X, Y)
    reach = num_iterations * learning_rate
    params = {"w": w - reach * first["dw"], "b": b - reach * first["db"]}
    return params, np.full(num_iterations, cost)


@mistake("optimize", "changes the caller's w")
def w_in_place(w, b, X, Y, num_iterations, learning_rate):
    """An operator such as -= writes into the array that the caller passed. Their starting weights
    are then lost.

    Next: check which array your update writes to.
    """
    params, costs = solution.optimize(w, b, X, Y, num_iterations, learning_rate)
    w[:] = params["w"]
    return params, costs


@mistake("predict", "returns rank-1 labels")
def rank_one_labels(w, b, X, threshold=0.5):
    """The labels are right, but they are rank-1. They should be laid out as Y is.

    Next: check where your result loses an axis.
    """
    return solution.predict(w, b, X, threshold).ravel()


@mistake("predict", "ignores the threshold")
def threshold_ignored(w, b, X, threshold=0.5):
    """Your labels match a threshold of 0.5, whatever threshold is. Rounding does that too.

    Next: follow threshold from the arguments to your decision.
    """
    return solution.predict(w, b, X)


@mistake("predict", "labels a tie 1")
def tie_gives_one(w, b, X, threshold=0.5):
    """Your labels differ only where the probability equals the threshold.

    Next: check what the docstring says about that case.
    """
    return (activations(w, b, X) >= threshold).astype(int)


@mistake("predict", "compares the score with the threshold")
def scores_thresholded(w, b, X, threshold=0.5):
    """Your labels match comparing the raw score with the threshold, which is a probability.

    Next: check the range of the numbers that you compare.
    """
    return (w.T @ X + b > threshold).astype(int)


@mistake("predict", "leaves the bias out of the scores")
def predicts_without_bias(w, b, X, threshold=0.5):
    """Your labels match a bias of 0, whatever b is.

    Next: follow b from the arguments to the scores.
    """
    return solution.predict(w, 0, X, threshold)


@mistake("predict", "returns probabilities, not labels")
def probabilities(w, b, X, threshold=0.5):
    """Your result matches the probabilities themselves.

    Next: find where threshold should come in.
    """
    return activations(w, b, X)
