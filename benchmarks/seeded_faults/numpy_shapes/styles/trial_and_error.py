import numpy as np


def as_column(v):
    # v.T did not do anything
    ans = np.atleast_2d(v)
    return ans.transpose()


def center_columns(X):
    avg = sum(X) / len(X)
    return X - avg


def center_rows(X):
    # just flip it and use the last one
    flipped = X.transpose()
    ans = center_columns(flipped)
    return ans.transpose()


def normalize(X, axis):
    if axis == 0:
        lens = np.sqrt(sum(X**2))
        ans = X / lens
    else:
        lens = np.sqrt(np.sum(X**2, 1))
        # print(lens.shape)
        ans = X / as_column(lens)
    return ans


def column_shares(X):
    tot = sum(X)
    ans = []
    for row in X:
        ans.append(row / tot)
    return np.array(ans)


def inner_and_outer(u, v):
    ans1 = sum(u * v)
    ans2 = np.array([a * v for a in u])
    return ans1, ans2


def add_ones_column(X):
    first = as_column(np.array([1] * len(X)))
    return np.append(first, X, 1)


def pairwise_distances(A, B):
    m = len(A)
    k = len(B)
    # list every pair, one under the other
    bigA = np.repeat(A, k, 0)
    bigB = np.tile(B, (m, 1))
    d = np.sqrt(np.sum((bigA - bigB) ** 2, 1))
    return d.reshape(m, k)
