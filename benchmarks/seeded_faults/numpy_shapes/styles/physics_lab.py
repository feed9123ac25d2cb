from numpy import (
    array,
    average,
    c_,
    dot,
    expand_dims,
    maximum,
    ones,
    outer,
    sqrt,
    square,
)


def quadrature(components, along):
    """Add components in quadrature."""
    power = square(components)
    return sqrt(power.sum(along))


def remove_offset(signal, along):
    offset = average(signal, along)
    return signal - expand_dims(offset, along)


def as_column(v):
    return array([v]).T


def center_columns(X):
    return remove_offset(X, 0)


def center_rows(X):
    return remove_offset(X, 1)


def normalize(X, axis):
    r = quadrature(X, axis)
    return X / expand_dims(r, axis)


def column_shares(X):
    Z = X.sum(0)  # like a partition function
    return X / Z


def inner_and_outer(u, v):
    braket = dot(u, v)
    ketbra = outer(u, v)
    return braket, ketbra


def add_ones_column(X):
    N = X.shape[0]
    return c_[ones(N), X]


def pairwise_distances(A, B):
    # law of cosines: |a - b|^2 = |a|^2 + |b|^2 - 2 a.b
    origin = average(A, 0)  # shift first, to keep the rounding small
    a = A - origin
    b = B - origin
    a2 = square(a).sum(1)
    b2 = square(b).sum(1)
    r2 = as_column(a2) + b2 - 2 * dot(a, b.T)
    return sqrt(maximum(r2, 0))
