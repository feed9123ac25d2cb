"""Mistakes that learners really make. Only their outputs and explanations are handed out."""

import numpy as np
import solution

from grader import mistake


def shares(powers):
    return powers / powers.sum(axis=1, keepdims=True)


@mistake("softmax", "does not shift the scores")
def no_shift(Z):
    """Your result matches taking the exponential of the scores as they come. That is right for
    small scores, but a float overflows above e^709 and rounds to 0 far below.

    Next: find a change to a row of scores that leaves its probabilities as they are.
    """
    return shares(np.exp(Z))


@mistake("softmax", "shifts every row by the same number")
def one_shift(Z):
    """Your result matches one shift for the whole matrix. A row that lies far below the others
    then rounds to all zeros.

    Next: check the shape of what you subtract.
    """
    return shares(np.exp(Z - Z.max()))


@mistake("softmax", "normalises the columns, not the rows")
def wrong_axis(Z):
    """Your result matches a softmax down each column, so that the examples compete instead of the
    classes.

    Next: check which axis runs over the classes.
    """
    return solution.softmax(Z.T).T


@mistake("softmax", "divides by the sum of the whole matrix")
def whole_matrix(Z):
    """Your result matches dividing by one grand total, so the whole matrix adds up to 1.

    Next: check the shape of your sums. There should be one for each example.
    """
    return np.exp(Z) / np.exp(Z).sum()


@mistake("softmax", "divides by the sum of the whole matrix")
def whole_matrix_rows_shifted(Z):
    """Your result matches shifting each row, but then dividing by one grand total.

    Next: check the shape of your sums. There should be one for each example.
    """
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))
    return powers / powers.sum()


@mistake("softmax", "lines the row sums up with the columns")
def sums_not_a_column(Z):
    """This matches dividing by rank-1 sums. NumPy lines shapes up from the right, so it pairs
    them with the classes, not the examples.

    Next: write the shape of your sums under the shape of Z, aligned on the right.
    """
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1)


@mistake("one_hot", "counts the classes from the labels")
def classes_from_labels(y, num_classes):
    """Your result matches having columns up to the highest label only. A class can be absent from
    y.

    Next: follow num_classes from the arguments to the shape of your result.
    """
    solution.one_hot(y, num_classes)
    return solution.one_hot(y, y.max() + 1)


@mistake("one_hot", "puts the examples in columns")
def one_hot_transposed(y, num_classes):
    """The entries are right, but each example is in a column. It should be in a row.

    Next: compare the shape of your result with the docstring.
    """
    return solution.one_hot(y, num_classes).T


@mistake("one_hot", "takes the labels as 1 to K")
def labels_from_one(y, num_classes):
    """Each of your ones is a column too far left. Labels here start at 0, as Python's indices do.

    Next: check which column label 0 goes to.
    """
    return np.roll(solution.one_hot(y, num_classes), -1, axis=1)


@mistake("one_hot", "does not check the labels")
def labels_unchecked(y, num_classes):
    """This matches comparing the labels with the classes unchecked, so that a bad label becomes a
    row of zeros.

    Next: check what the docstring says about a label that is not a class.
    """
    return 1.0 * (y.reshape(-1, 1) == np.arange(num_classes))


@mistake("one_hot", "lets a negative label through")
def negative_label_wraps(y, num_classes):
    """This matches checking only that no label is too high. A negative index counts from the end,
    so -1 lands in the last column.

    Next: check both ends of the range of labels.
    """
    return solution.one_hot(np.where(y < 0, y + num_classes, y), num_classes)


def penalty(weights, X, lambda_):
    return lambda_ / (2 * len(X)) * np.sum(weights**2)


@mistake("cross_entropy", "has no penalty")
def no_penalty(W, b, X, Y, lambda_):
    """Your result matches the cost and gradients with no penalty at all.

    Next: find where lambda_ should enter J and dW.
    """
    return solution.cross_entropy(W, b, X, Y, 0)


@mistake("cross_entropy", "penalises the cost only")
def penalty_in_cost_only(W, b, X, Y, lambda_):
    """Your dW matches the gradient with no penalty.

    Next: check that the penalty's derivative reaches the dW that you return.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, 0)
    return J + penalty(W, X, lambda_), dW, db


@mistake("cross_entropy", "penalises the gradient only")
def penalty_in_gradient_only(W, b, X, Y, lambda_):
    """Your J matches the cost with no penalty.

    Next: check that the penalty reaches the J that you return.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    return J - penalty(W, X, lambda_), dW, db


@mistake("cross_entropy", "doubles the penalty")
def penalty_doubled(W, b, X, Y, lambda_):
    """Your J matches a penalty that is twice as large as it should be.

    Next: compare the penalty's factor in the cost with the one in the gradient. They differ.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    return J + penalty(W, X, lambda_), dW, db


@mistake("cross_entropy", "penalises the biases")
def biases_penalised(W, b, X, Y, lambda_):
    """Your result matches a penalty that also covers b. Changing lambda_ should not change db.

    Next: check which arrays your penalty uses.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    return J + penalty(b, X, lambda_), dW, db + lambda_ / len(X) * b


@mistake("cross_entropy", "leaves the first row of W unpenalised")
def first_row_spared(W, b, X, Y, lambda_):
    """Your result matches a penalty that skips W[0]. Here the biases are in b, and every row of W
    belongs to a feature.

    Next: check which weights your penalty covers.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    dW[0] -= lambda_ / len(X) * W[0]
    return J - penalty(W[0], X, lambda_), dW, db


@mistake("cross_entropy", "averages the cost over the classes too")
def mean_over_classes_too(W, b, X, Y, lambda_):
    """Your J matches dividing the losses by m times K, as the mean of a whole (m, K) array does.

    Next: count how many losses there are, and compare that with what you divide by.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    extra = penalty(W, X, lambda_)
    return (J - extra) / Y.shape[1] + extra, dW, db


@mistake("cross_entropy", "loses the cost's minus sign")
def sign_lost(W, b, X, Y, lambda_):
    """Your J matches the mean log-probability without its minus sign. The log of a probability is
    negative, and a cost is not.

    Next: check the sign in front of the log.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    return 2 * penalty(W, X, lambda_) - J, dW, db


@mistake("cross_entropy", "uses the cost for two classes")
def two_class_cost(W, b, X, Y, lambda_):
    """Your J matches also charging log(1 - P) for every wrong class, as logistic regression does.

    Next: compare your loss for one example with the formula.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    P = solution.softmax(X @ W + b)
    return J - np.sum((1 - Y) * np.log(1 - P)) / len(X), dW, db


@mistake("cross_entropy", "sums db to one number")
def db_summed(W, b, X, Y, lambda_):
    """Your db matches summing over the classes as well as the examples, which always gives 0.

    Next: check the shape of db. Each class has its own bias.
    """
    J, dW, db = solution.cross_entropy(W, b, X, Y, lambda_)
    return J, dW, db.sum()


@mistake("train", "always trains with a lambda of 1")
def lambda_of_one(X, y, num_classes, lambda_):
    """Your result matches the optimum for a penalty of strength 1, whatever lambda_ is.

    Next: follow lambda_ from the arguments to the cost.
    """
    return solution.train(X, y, num_classes, 1)


@mistake("train", "returns the weights transposed")
def weights_transposed(X, y, num_classes, lambda_):
    """The weights are right, but each class is in a row. It should be in a column.

    Next: compare the shape of W with the docstring.
    """
    W, b = solution.train(X, y, num_classes, lambda_)
    return W.T, b


@mistake("train", "never trains the biases")
def biases_frozen(X, y, num_classes, lambda_):
    """Your biases are all still 0, as if training never moved them.

    Next: check what happens to db.
    """
    return np.full((X.shape[1], num_classes), np.nan), np.zeros(num_classes)  # any W matches


@mistake("predict", "adds 1 to the labels")
def plus_one(W, b, X):
    """Each of your labels is 1 too high. Labels here start at 0, as Python's indices do.

    Next: check what you do to the position of the highest score.
    """
    return solution.predict(W, b, X) + 1


@mistake("predict", "takes the maximum along the wrong axis")
def best_example(W, b, X):
    """Your result matches picking the best example for each class, instead of the best class for
    each example.

    Next: write down the shape of your scores, and which axis runs over the classes.
    """
    return np.argmax(X @ W + b, axis=0)


@mistake("predict", "ignores the biases")
def no_biases(W, b, X):
    """Your labels match scores that leave b out.

    Next: follow b from the arguments to the scores.
    """
    return np.argmax(X @ W, axis=1)


@mistake("predict", "gives a tie to the highest label")
def last_of_a_tie(W, b, X):
    """Your labels differ only where two classes are equally likely.

    Next: check what the docstring says about that case.
    """
    return len(b) - 1 - solution.predict(W[:, ::-1], b[::-1], X)


@mistake("predict", "returns the highest probability, not its class")
def highest_probability(W, b, X):
    """Your result matches the highest probability of each example. The label is where that
    maximum is.

    Next: look for a NumPy function that gives a position.
    """
    return solution.softmax(X @ W + b).max(axis=1)


def sets(X, y, kept, held_out):
    return X[kept], y[kept], X[held_out], y[held_out]


@mistake("split", "does not shuffle")
def not_shuffled(X, y, order, test_share):
    """Your sets match splitting the examples in the order they came in.

    Next: follow order from the arguments to the rows that you pick.
    """
    return solution.split(X, y, np.arange(len(X)), test_share)


@mistake("split", "shuffles the examples but not their labels")
def labels_not_shuffled(X, y, order, test_share):
    """Your labels are in their old order, so they no longer belong to the rows beside them.

    Next: check that y goes through the same steps as X.
    """
    return solution.split(X[order], y, np.arange(len(X)), test_share)


@mistake("split", "holds out the first examples")
def first_held_out(X, y, order, test_share):
    """Your sets match holding out the first examples after the shuffle.

    Next: check which end the docstring holds out.
    """
    num_test = int(len(X) * test_share)
    return sets(X, y, order[num_test:], order[:num_test])


@mistake("split", "rounds the test set's size up")
def rounded_up(X, y, order, test_share):
    """Your test set has one example too many. Rounding to the nearest can do that, and so does
    rounding the training set's size down.

    Next: check which size the docstring rounds, and which way.
    """
    return sets(X, y, *np.split(order, [int(len(X) * (1 - test_share))]))


@mistake("split", "returns the four arrays in another order")
def other_order(X, y, order, test_share):
    """The four arrays are right, but they are in scikit-learn's order.

    Next: compare what you return with the docstring.
    """
    X_train, y_train, X_test, y_test = solution.split(X, y, order, test_share)
    return X_train, X_test, y_train, y_test


@mistake("accuracy", "gives a percentage")
def percentage(predictions, y):
    """Your result matches the accuracy as a percentage.

    Next: check the range that the docstring asks for.
    """
    return 100 * solution.accuracy(predictions, y)


@mistake("accuracy", "counts the right predictions")
def count(predictions, y):
    """Your result matches the number of right predictions, not their share.

    Next: check the range that the docstring asks for.
    """
    return len(y) * solution.accuracy(predictions, y)


@mistake("accuracy", "gives the share that is wrong")
def error_rate(predictions, y):
    """Your result matches the share of the predictions that are wrong.

    Next: check your comparison.
    """
    return 1 - solution.accuracy(predictions, y)


@mistake("accuracy", "mixes rank-1 arrays and columns")
def all_pairs(predictions, y):
    """Your result matches comparing every prediction with every label, which happens when a
    rank-1 array meets a column.

    Next: print the shape of your comparison. It should have m entries.
    """
    return np.mean(predictions == y)
