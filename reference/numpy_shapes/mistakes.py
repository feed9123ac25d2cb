"""Mistakes that learners really make. Only their outputs and explanations are handed out."""

import numpy as np
import solution

from grader import mistake


@mistake("as_column", "leaves the array rank-1")
def still_rank_one(v):
    """Your result is still rank-1. This is also what .T gives: it reverses the axes, and a rank-1
    array has only one.

    Next: find a way to give the array a second axis.
    """
    return v.T


@mistake("as_column", "makes a row, not a column")
def a_row(v):
    """Your result has two axes, but its entries run along a row.

    Next: check which of the two axes has the length 1.
    """
    return v.reshape(1, -1)


@mistake("center_columns", "subtracts the mean of the whole matrix")
def overall_mean_from_columns(X):
    """Your result matches subtracting one number, the mean of the whole matrix, from every entry.

    Next: check the shape of your means. There should be one for each column.
    """
    return X - X.mean()


@mistake("center_columns", "centres the rows, not the columns")
def rows_centred(X):
    """Your result matches centring each row. The axis that you name is the one that the mean
    removes.

    Next: work out which axis you move along when you go down a column.
    """
    return solution.center_rows(X)


@mistake("center_columns", "takes the means along the wrong axis")
def row_means_along_columns(X):
    """This matches taking one mean for each row, and lining those up with the columns.

    Next: work out which axis you move along when you go down a column.
    """
    return X - X.mean(axis=1)


@mistake("center_columns", "changes the caller's X")
def centred_in_place(X):
    """An operator such as -= writes into the array that the caller passed. That also fails if the
    array holds integers.

    Next: build the result as a new array.
    """
    X -= X.mean(axis=0)
    return X


@mistake("center_rows", "lines the row means up with the columns")
def means_not_a_column(X):
    """This matches subtracting rank-1 means. NumPy lines shapes up from the right, so it pairs
    them with the columns of X. That is an error unless X is square or has a side of 1.

    Next: write the shape of your means under the shape of X, aligned on the right.
    """
    return X - X.mean(axis=1)


@mistake("center_rows", "centres the columns, not the rows")
def columns_centred(X):
    """Your result matches centring each column. The axis that you name is the one that the mean
    removes.

    Next: work out which axis you move along when you go across a row.
    """
    return solution.center_columns(X)


@mistake("center_rows", "subtracts the mean of the whole matrix")
def overall_mean_from_rows(X):
    """Your result matches subtracting one number, the mean of the whole matrix, from every entry.

    Next: check the shape of your means. There should be one for each row.
    """
    return X - X.mean()


@mistake("center_rows", "writes fractions into an integer array")
def centred_into_integers(X):
    """Your result matches the right values with their fractions cut off. A copy of an integer
    array can only hold integers.

    Next: check the dtype of the array that you write into.
    """
    return solution.center_rows(X).astype(X.dtype)


@mistake("normalize", "divides by the length of the whole matrix")
def one_length(X, axis):
    """Your result matches dividing every entry by one number, the length of the whole matrix.

    Next: follow axis from the arguments to your lengths.
    """
    return X / np.linalg.norm(X)


@mistake("normalize", "scales along the wrong axis")
def other_axis(X, axis):
    """Your result matches scaling the rows when the columns are asked for, and the other way
    round.

    Next: compare your use of axis with the docstring.
    """
    return solution.normalize(X, 1 - axis)


@mistake("normalize", "ignores the axis")
def always_rows(X, axis):
    """Your result matches scaling the rows, whatever axis says.

    Next: follow axis from the arguments to your lengths.
    """
    return solution.normalize(X, 1)


@mistake("normalize", "ignores the axis")
def always_columns(X, axis):
    """Your result matches scaling the columns, whatever axis says.

    Next: follow axis from the arguments to your lengths.
    """
    return solution.normalize(X, 0)


@mistake("normalize", "lines the row lengths up with the columns")
def lengths_not_a_column(X, axis):
    """This matches dividing by rank-1 lengths. NumPy always pairs those with the columns of X,
    even when there is one for each row.

    Next: for axis=1, write the shape of your lengths under the shape of X, aligned on the right.
    """
    return X / np.linalg.norm(X, axis=axis)


@mistake("normalize", "divides by the squared length")
def squared_lengths(X, axis):
    """Your result matches dividing by the sum of the squares.

    Next: work out the length of [3, 4] with your formula. It should be 5.
    """
    return X / np.sum(X**2, axis=axis, keepdims=True)


@mistake("normalize", "uses the sum of absolute values as the length")
def sum_of_sizes(X, axis):
    """Your result matches dividing by the sum of the absolute values, which is another kind of
    length.

    Next: work out the length of [3, 4] with your formula. It should be 5.
    """
    return X / np.sum(abs(X), axis=axis, keepdims=True)


@mistake("column_shares", "divides by the sum of the whole matrix")
def share_of_everything(X):
    """Your result matches dividing by one grand total, so the whole matrix adds up to 1.

    Next: check the shape of your totals. There should be one for each column.
    """
    return X / X.sum()


@mistake("column_shares", "divides by the totals of the rows")
def share_of_row(X):
    """Your result matches each entry as a share of its row.

    Next: work out which axis you move along when you go down a column.
    """
    return X / X.sum(axis=1, keepdims=True)


@mistake("column_shares", "gives percentages")
def percentages(X):
    """Your result matches percentages: each of its columns adds up to 100.

    Next: check what the docstring says a column adds up to.
    """
    return 100 * solution.column_shares(X)


@mistake("inner_and_outer", "swaps the two products")
def products_swapped(u, v):
    """Both products are right, but they come back in the other order.

    Next: compare what you return with the docstring.
    """
    return solution.inner_and_outer(u, v)[::-1]


@mistake("inner_and_outer", "transposes the outer product")
def outer_transposed(u, v):
    """Your outer matches a table with v down its side and u along its top.

    Next: check which vector acts as the column.
    """
    return solution.inner_and_outer(v, u)


@mistake("inner_and_outer", "transposes a rank-1 array to get the outer product")
def inner_twice(u, v):
    """Your outer matches the inner product. On a rank-1 array .T changes nothing, so both orders
    of the product give one number.

    Next: check the shapes of the two arrays that you multiply for outer.
    """
    inner, _ = solution.inner_and_outer(u, v)
    return inner, inner


@mistake("inner_and_outer", "multiplies entry by entry for the outer product")
def outer_entry_by_entry(u, v):
    """Your outer matches multiplying each entry of u by the entry of v in the same place only. It
    needs every pair.

    Next: check the shapes of the two arrays that you multiply for outer.
    """
    return solution.inner_and_outer(u, v)[0], u * v


@mistake("inner_and_outer", "never sums the inner product")
def inner_not_summed(u, v):
    """Your inner matches multiplying entry by entry. On arrays, * does not add anything up.

    Next: compare your inner with the formula. It is one number.
    """
    return u * v, solution.inner_and_outer(u, v)[1]


@mistake("add_ones_column", "puts the ones last")
def ones_last(X):
    """Your result has the ones in its last column.

    Next: check the order of the pieces that you join.
    """
    return np.column_stack([X, np.ones(len(X))])


@mistake("add_ones_column", "adds a row of ones")
def ones_row(X):
    """Your result has one more row, not one more column.

    Next: check the shape of your ones, and the axis that you join along.
    """
    return np.vstack([np.ones(X.shape[1]), X])


@mistake("add_ones_column", "adds a column of zeros")
def zeros_column(X):
    """The new column is in the right place, but it holds zeros.

    Next: check what you fill it with.
    """
    return np.column_stack([np.zeros(len(X)), X])


@mistake("add_ones_column", "joins rank-1 ones to a matrix")
def rank_one_ones(X):
    """This matches joining a rank-1 array to a matrix. Joining does not broadcast, so the pieces
    need the same number of axes.

    Next: print the shape of your ones beside the shape of X.
    """
    return np.hstack([np.ones(len(X)), X])


@mistake("pairwise_distances", "gives squared distances")
def squared_distances(A, B):
    """Your result matches the squares of the distances.

    Next: work out the distance from [0, 0] to [3, 4] with your formula. It should be 5.
    """
    return solution.pairwise_distances(A, B) ** 2


@mistake("pairwise_distances", "returns the distances transposed")
def distances_transposed(A, B):
    """The distances are right, but your rows belong to B and your columns to A.

    Next: write down the shape of your differences, and what each axis runs over.
    """
    return solution.pairwise_distances(B, A)


@mistake("pairwise_distances", "adds up absolute differences")
def city_blocks(A, B):
    """Your result matches adding up the sizes of the differences. Taking the root of each square
    before the sum does that.

    Next: check the order of your square, sum and root.
    """
    return abs(A[:, np.newaxis] - B).sum(axis=2)


@mistake("pairwise_distances", "sums the differences before squaring them")
def summed_before_squaring(A, B):
    """Your result matches adding the differences first, so that opposite signs cancel.

    Next: check the order of your square, sum and root.
    """
    return abs((A[:, np.newaxis] - B).sum(axis=2))


@mistake("pairwise_distances", "sums along the wrong axis")
def summed_over_points(A, B):
    """Your result matches summing over the points of B, instead of over the coordinates.

    Next: write down the shape of your differences, and what each axis runs over.
    """
    return np.linalg.norm(A[:, np.newaxis] - B, axis=1)


@mistake("pairwise_distances", "subtracts the points row by row")
def matched_rows(A, B):
    """This matches subtracting B from A as they are, which can only pair row i with row i.

    Next: work out the shape of an array that holds a difference for every pair.
    """
    return np.linalg.norm(A - B, axis=1)
