"""A functional programmer: named imports, partial application and a scan in place of a loop."""

from functools import partial
from itertools import accumulate

from numpy import asarray, divide, dot, ravel, sqrt, square, subtract
from numpy.linalg import inv, multi_dot


def average(values):
    return values.sum(axis=0) / len(values)


def errors(X, y, theta):
    return subtract(ravel(hypothesis(X, theta)), ravel(y))


def descend(X, y, rate, theta):
    direction = dot(errors(X, y, theta), X) / len(X)
    return theta - rate * direction


def iterate(f, start, times):
    """The list [start, f(start), f(f(start)), ...], with f applied the given number of times."""
    return list(accumulate(range(times), lambda x, _: f(x), initial=start))


def hypothesis(X, theta):
    return dot(X, theta)


def compute_cost(X, y, theta):
    return float(average(square(errors(X, y, theta))) / 2)


def feature_normalize(X):
    mu = average(X)
    deviations = subtract(X, mu)
    sigma = sqrt(average(square(deviations)))
    return divide(deviations, sigma), mu, sigma


def gradient_descent(X, y, theta, alpha, num_iters):
    step = partial(descend, X, y, alpha)
    cost = partial(compute_cost, X, y)
    path = iterate(step, ravel(theta), num_iters)
    costs = map(cost, path[1:])
    return path[-1].reshape(theta.shape), asarray(list(costs))


def normal_equation(X, y):
    gram = dot(X.T, X)
    return multi_dot([inv(gram), X.T, y])
