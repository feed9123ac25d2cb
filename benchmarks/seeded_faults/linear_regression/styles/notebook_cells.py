# %% imports
import numpy as np

DEBUG = False


def show(name, arr):
    if DEBUG:
        print(name, np.shape(arr))


# %% Q1
def hypothesis(X, theta):
    preds = np.dot(X, theta)
    show("preds", preds)
    return preds


# %% Q2
def compute_cost(X, y, theta):
    m = len(y)
    preds = hypothesis(X, theta)
    # J = np.sum((preds - y) ** 2) / (2 * m)   <- gave a huge number
    diff = preds.reshape(m) - y.reshape(m)
    show("diff", diff)
    sq = np.power(diff, 2)
    return 1 / (2 * m) * np.sum(sq)


# %% Q3
def feature_normalize(X):
    X2 = X.astype(float)
    mu = np.mean(X2, 0)
    X2 -= mu
    sigma = np.std(X2, 0)
    X2 /= sigma
    show("X2", X2)
    return X2, mu, sigma


# %% Q4
def gradient_descent(X, y, theta, alpha, num_iters):
    m = len(y)
    if theta.ndim == 2:
        y2 = y.reshape(m, 1)
        show("y as a column", y2)
    else:
        y2 = y.reshape(m)
    theta_new = theta.copy()
    J_history = np.array([])
    for i in range(num_iters):
        diff = hypothesis(X, theta_new) - y2
        grad = 1 / m * np.dot(X.T, diff)
        theta_new = theta_new - alpha * grad
        J_history = np.append(J_history, compute_cost(X, y, theta_new))
        show(f"step {i}", grad)
    return theta_new, J_history


# %% Q5
def normal_equation(X, y):
    part1 = np.linalg.inv(np.dot(X.T, X))
    part2 = np.dot(part1, X.T)
    theta = np.dot(part2, y)
    show("theta", theta)
    return theta
