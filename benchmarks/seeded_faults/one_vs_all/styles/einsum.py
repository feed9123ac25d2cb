import numpy as np
from scipy.optimize import minimize


def sigmoid(z):
    return 0.5 * (1 + np.tanh(np.asarray(z) / 2))


def lr_cost_function(theta, X, y, lambda_):
    w, t = np.squeeze(theta.reshape(-1, 1), 1), np.reshape(y, -1)
    m = t.size
    z = np.einsum("ij,j->i", X, w)
    nll = np.logaddexp(0, z) - t * z
    keep = np.arange(w.size) > 0
    J = nll.mean() + 0.5 * lambda_ / m * np.einsum("j,j,j->", keep, w, w)
    grad = np.einsum("ij,i->j", X, sigmoid(z) - t) / m + lambda_ / m * keep * w
    return float(J), np.reshape(grad, theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    design = np.pad(X.astype(float), ((0, 0), (1, 0)), constant_values=1)
    onehot = np.eye(num_labels)[np.ravel(y).astype(int)]

    def fit(t):
        return minimize(
            lambda w: lr_cost_function(w, design, t, lambda_),
            np.zeros(design.shape[1]),
            jac=True,
            method="Newton-CG",
            options={"maxiter": 50},
        ).x

    return np.stack([fit(t) for t in onehot.T])


def predict_one_vs_all(all_theta, X):
    scores = np.einsum("kj,ij->ik", all_theta[:, 1:], X) + all_theta[:, 0]
    return scores.argmax(axis=-1)
