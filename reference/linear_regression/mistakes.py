"""Mistakes that learners really make. Only their outputs and explanations are handed out."""

import numpy as np
import solution

from grader import mistake


@mistake("hypothesis", "uses * as a matrix product")
def star_as_product(X, theta):
    """This matches multiplying X by theta entry by entry. On arrays, * is not the matrix product.

    Next: check the shape of your result. There should be one number for each example.
    """
    return X * theta


@mistake("hypothesis", "uses only the first two weights")
def two_weights(X, theta):
    """Your result matches a straight line through the first feature. X can have any number of
    columns.

    Next: check that every entry of theta is used.
    """
    return X[:, :2] @ theta[:2]


@mistake("hypothesis", "leaves out the intercept")
def no_intercept(X, theta):
    """Your result matches leaving theta[0] out.

    Next: check what the first column of X is for.
    """
    return X[:, 1:] @ theta[1:]


def errors(X, y, theta):
    return X @ theta.ravel() - y.ravel()


@mistake("compute_cost", "leaves the half out of the cost")
def no_half(X, y, theta):
    """Your J matches the mean squared error itself, which is twice this cost.

    Next: compare your factor with the formula.
    """
    return 2 * solution.compute_cost(X, y, theta)


@mistake("compute_cost", "multiplies the cost by m")
def times_m(X, y, theta):
    """Your J matches multiplying by m instead of dividing by it. Python works through / and *
    from left to right.

    Next: check the brackets in your factor.
    """
    return len(X) ** 2 * solution.compute_cost(X, y, theta)


@mistake("compute_cost", "does not divide the cost by m")
def not_averaged(X, y, theta):
    """Your J matches a total over the examples, so it grows with their number.

    Next: compare your factor with the formula.
    """
    return len(X) * solution.compute_cost(X, y, theta)


@mistake("compute_cost", "reads m from the wrong axis")
def m_from_columns(X, y, theta):
    """Your J matches dividing by the number of columns of X, instead of the number of examples.

    Next: check where your m comes from.
    """
    return solution.compute_cost(X, y, theta) * X.shape[0] / X.shape[1]


@mistake("compute_cost", "squares the sum of the errors")
def square_of_sum(X, y, theta):
    """Your J matches adding the errors first and squaring afterwards, so that opposite signs
    cancel.

    Next: check what your square applies to.
    """
    return errors(X, y, theta).sum() ** 2 / (2 * len(X))


@mistake("compute_cost", "never sums the cost")
def not_summed(X, y, theta):
    """Your result has one term for each example.

    Next: compare it with the formula. J is one number.
    """
    return errors(X, y, theta) ** 2 / (2 * len(X))


@mistake("compute_cost", "mixes rank-1 arrays and columns")
def all_pairs(X, y, theta):
    """Your J matches comparing every prediction with every target, which happens when a rank-1
    array meets a column.

    Next: print the shape of your errors. There should be m of them.
    """
    return np.sum((X @ theta.ravel() - y.reshape(-1, 1)) ** 2) / (2 * len(X))


@mistake("compute_cost", "uses * as a matrix product")
def star_in_cost(X, y, theta):
    """This matches multiplying X by theta entry by entry. On arrays, * is not the matrix product.

    Next: check the shape of your predictions. There should be one for each example.
    """
    return np.sum((X * theta.ravel() - y.reshape(-1, 1)) ** 2) / (2 * len(X))


def scaled(X, mu, sigma):
    return (X - mu) / sigma, mu, sigma


@mistake("feature_normalize", "uses the sample deviation")
def sample_deviation(X):
    """Your sigma matches the sample deviation, which divides by m - 1, as pandas and MATLAB do.
    This exercise uses the population deviation.

    Next: check what your deviation divides by.
    """
    return scaled(X, X.mean(axis=0), X.std(axis=0, ddof=1))


@mistake("feature_normalize", "divides by the variance")
def variance(X):
    """Your sigma matches the variance, which is in squared units.

    Next: compare your sigma with the formula.
    """
    return scaled(X, X.mean(axis=0), X.var(axis=0))


@mistake("feature_normalize", "normalises the whole matrix at once")
def whole_matrix(X):
    """Your result matches one mean and one deviation for the whole matrix.

    Next: check the shapes of mu and sigma. Each feature has its own.
    """
    return scaled(X, X.mean(), X.std())


@mistake("feature_normalize", "writes fractions into an integer array")
def into_integers(X):
    """Your X_norm matches the right values with their fractions cut off. A copy of an integer
    array can only hold integers.

    Next: check the dtype of the array that you write into.
    """
    X_norm, mu, sigma = solution.feature_normalize(X)
    return X_norm.astype(X.dtype), mu, sigma


@mistake("feature_normalize", "divides only the mean by the deviation")
def unbracketed(X):
    """Your X_norm matches dividing mu by sigma first. Division binds more tightly than
    subtraction.

    Next: check what the division applies to.
    """
    _, mu, sigma = solution.feature_normalize(X)
    return X - mu / sigma, mu, sigma


def gradient(X, y, theta):
    return X.T @ errors(X, y, theta) / len(X)


def descend(X, y, theta, num_iters, step):
    """What gradient_descent returns, if `step` takes each set of weights to the next."""
    weights, history = theta.ravel(), []
    for _ in range(num_iters):
        weights = step(weights)
        history.append(solution.compute_cost(X, y, weights))
    return weights.reshape(theta.shape), np.array(history)


@mistake("gradient_descent", "does not update the weights simultaneously")
def one_weight_at_a_time(X, y, theta, alpha, num_iters):
    """Your result matches changing one weight, and then using the changed value to work out the
    next weight's slope.

    Next: check which weights each slope is computed from within one step.
    """

    def step(weights):
        weights = weights.copy()
        for j in range(len(weights)):
            weights[j] -= alpha * gradient(X, y, weights)[j]
        return weights

    return descend(X, y, theta, num_iters, step)


@mistake("gradient_descent", "always takes the gradient at the start")
def stale_gradient(X, y, theta, alpha, num_iters):
    """Your result matches repeating the very first step, as if the errors never changed.

    Next: check which weights your errors come from on the second step.
    """
    return descend(X, y, theta, num_iters, lambda w: w - alpha * gradient(X, y, theta))


@mistake("gradient_descent", "takes one step too few")
def one_step_short(X, y, theta, alpha, num_iters):
    """Your result matches stopping one step early.

    Next: count how many times your loop runs when num_iters is 1.
    """
    return solution.gradient_descent(X, y, theta, alpha, num_iters - 1)


@mistake("gradient_descent", "takes one step too few")
def first_step_skipped(X, y, theta, alpha, num_iters):
    """Your result matches taking one step too few, and never filling J_history[0].

    Next: check the first value of your loop's counter.
    """
    last, history = solution.gradient_descent(X, y, theta, alpha, num_iters - 1)
    return last, np.append(0, history)


@mistake("gradient_descent", "takes one step too few")
def last_step_skipped(X, y, theta, alpha, num_iters):
    """Your result matches taking one step too few, and never filling the last entry of J_history.

    Next: check the last value of your loop's counter.
    """
    last, history = solution.gradient_descent(X, y, theta, alpha, num_iters - 1)
    return last, np.append(history, 0)


@mistake("gradient_descent", "records the cost before the step")
def cost_before_step(X, y, theta, alpha, num_iters):
    """Your J_history matches the cost before each step: it begins with the cost of the starting
    weights.

    Next: check what the docstring says J_history[i] is.
    """
    last, history = solution.gradient_descent(X, y, theta, alpha, num_iters)
    return last, np.append(solution.compute_cost(X, y, theta), history[:-1])


@mistake("gradient_descent", "steps uphill")
def uphill(X, y, theta, alpha, num_iters):
    """Your result matches stepping along the gradient, which is the way the cost rises.

    Next: check the sign of your errors, and of your update.
    """
    return solution.gradient_descent(X, y, theta, -alpha, num_iters)


@mistake("gradient_descent", "does not divide the gradient by m")
def gradient_not_averaged(X, y, theta, alpha, num_iters):
    """Your result matches steps that are m times too long.

    Next: compare your gradient's factor with the formula.
    """
    return solution.gradient_descent(X, y, theta, alpha * len(X), num_iters)


@mistake("gradient_descent", "keeps the cost's half in the gradient")
def gradient_halved(X, y, theta, alpha, num_iters):
    """Your result matches steps that are half as long as they should be.

    Next: compare the factor in the gradient with the one in the cost. They differ.
    """
    return solution.gradient_descent(X, y, theta, alpha / 2, num_iters)


@mistake("gradient_descent", "sums the gradient to one number")
def gradient_summed(X, y, theta, alpha, num_iters):
    """Your result matches moving every weight by the same amount, the sum of all the slopes.

    Next: check the shape of your gradient. Each weight has its own slope.
    """
    return descend(X, y, theta, num_iters, lambda w: w - alpha * gradient(X, y, w).sum())


@mistake("gradient_descent", "changes the caller's theta")
def theta_in_place(X, y, theta, alpha, num_iters):
    """An operator such as -=, or assigning to an entry, writes into the array that the caller
    passed. Their starting weights are then lost.

    Next: check which array your update writes to.
    """
    theta[:], history = solution.gradient_descent(X, y, theta, alpha, num_iters)
    return theta, history


@mistake("normal_equation", "multiplies by the matrix instead of solving")
def no_inverse(X, y):
    """Your theta matches multiplying the two sides of the normal equation together, with nothing
    undoing the matrix on the left.

    Next: check that your theta satisfies the equation in the handout.
    """
    return X.T @ X @ X.T @ y


@mistake("normal_equation", "inverts the matrix entry by entry")
def reciprocals(X, y):
    """Your theta matches taking the reciprocal of each entry. On arrays, 1 / and ** -1 do not
    give the inverse of a matrix.

    Next: look through np.linalg for something that works on the matrix as a whole.
    """
    return (1 / (X.T @ X)) @ X.T @ y


@mistake("normal_equation", "adds another ones column")
def extra_ones(X, y):
    """Your theta matches adding a ones column to X, so it has one weight too many.

    Next: check what the docstring says about the columns of X.
    """
    return np.linalg.pinv(np.column_stack([np.ones(len(X)), X])) @ y
