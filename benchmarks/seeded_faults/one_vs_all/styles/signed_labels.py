# In my stats class the labels were -1 and +1, so I convert to that and use margins.
import numpy as np
from scipy import optimize


def sigmoid(z):
    z = np.asarray(z, dtype=float)
    out = np.empty(z.shape)
    up = z >= 0
    out[up] = 1 / (1 + np.exp(-z[up]))
    small = np.exp(z[~up])
    out[~up] = small / (1 + small)
    return out


def lr_cost_function(theta, X, y, lambda_):
    n_obs = X.shape[0]
    beta = theta.flatten()
    s = 2 * y.flatten() - 1
    margin = s * (X @ beta)

    strength = np.full(beta.size, lambda_ / n_obs)
    strength[0] = 0

    risk = np.log(1 + np.exp(-margin)).sum() / n_obs
    risk += np.dot(strength, beta**2) / 2

    # an example pulls harder the more wrong it is
    pull = s * sigmoid(-margin)
    grad = strength * beta - pull @ X / n_obs
    if theta.ndim == 2:
        grad = grad[:, np.newaxis]
    return risk, grad


def design(X):
    n_obs, n_vars = X.shape
    D = np.zeros((n_obs, n_vars + 1))
    D[:, 0] = 1
    D[:, 1:] = X
    return D


def one_vs_all(X, y, num_labels, lambda_):
    D = design(X)
    fitted = None
    for group in range(num_labels):
        member = np.isin(y, [group]).astype(float)
        start = np.zeros(D.shape[1])
        start[0] = member.mean() - 0.5  # a rough guess at the intercept
        beta, _, _ = optimize.fmin_l_bfgs_b(lr_cost_function, start, args=(D, member, lambda_))
        if fitted is None:  # noqa: SIM108
            fitted = beta[np.newaxis, :]
        else:
            fitted = np.concatenate((fitted, [beta]), axis=0)
    return fitted


def predict_one_vs_all(all_theta, X):
    log_odds = np.inner(design(X), all_theta)
    groups = range(log_odds.shape[1])
    chosen = []
    for row in log_odds:
        chosen.append(max(groups, key=lambda g, row=row: row[g]))
    return np.array(chosen)
