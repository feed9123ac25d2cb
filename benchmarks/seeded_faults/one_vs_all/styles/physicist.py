"""A physicist who treats the cost as a potential and lets a damped particle settle in it."""

import numpy as np

GAMMA = 0.2  # friction
T_STEPS = 600


def sigmoid(z):
    # Fermi function, written with tanh so that nothing overflows
    return 0.5 * (1.0 + np.tanh(0.5 * z))


def lr_cost_function(theta, X, y, lambda_):
    q = theta.flatten()
    occ = y.flatten()
    N = occ.size
    k = lambda_ / N  # spring constant

    E = np.inner(X, q)
    Z = 1.0 + np.exp(E)  # partition function of a two-level system
    U_data = np.average(np.log(Z) - occ * E)
    U_spring = 0.5 * k * np.linalg.norm(q[1:]) ** 2

    F = np.tensordot(occ - sigmoid(E), X, axes=1) / N
    F[1:] -= k * q[1:]
    return U_data + U_spring, -F.reshape(theta.shape)


def relax(A, occ, lam):
    N, dim = A.shape
    omega2 = (0.25 * np.linalg.norm(A, 2) ** 2 + lam) / N  # stiffest mode
    dt = 1.0 / np.sqrt(omega2)
    q = np.zeros(dim)
    v = np.zeros(dim)
    for _ in range(T_STEPS):
        a = -lr_cost_function(q, A, occ, lam)[1]
        v = (1.0 - GAMMA) * v + a * dt
        q = q + v * dt
    return q


def one_vs_all(X, y, num_labels, lambda_):
    A = np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)
    minima = np.empty((num_labels, A.shape[1]))
    for s in range(num_labels):
        delta = 1.0 * (y == s)  # Kronecker delta
        minima[s] = relax(A, delta, lambda_)
    return minima


def predict_one_vs_all(all_theta, X):
    offset = all_theta[:, 0]
    coupling = all_theta[:, 1:]
    energy = -(np.inner(X, coupling) + offset)
    # every example falls into its ground state
    return energy.argmin(axis=1)
