"""An engineer's answer: tanh for the sigmoid, and training as an ODE run to its steady state."""

import numpy as np
from scipy.integrate import solve_ivp

T_END = 2000.0


def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def stiffness(n, lambda_):
    """A spring pulls each weight towards zero, except the intercept."""
    K = lambda_ * np.eye(n)
    K[0, 0] = 0.0
    return K


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    q = np.reshape(theta, n)
    setpoint = np.reshape(y, m)
    K = stiffness(n, lambda_)

    output = sigmoid(X @ q)
    likelihood = np.where(setpoint == 1, output, 1 - output)
    misfit = -np.log(likelihood).sum()
    spring_energy = 0.5 * q @ K @ q
    force = X.T @ (setpoint - output) - K @ q

    J = (misfit + spring_energy) / m
    grad = -force / m
    return J, np.reshape(grad, np.shape(theta))


def velocity(t, q, A, setpoint, lambda_):
    _, grad = lr_cost_function(q, A, setpoint, lambda_)
    return -grad


def one_vs_all(X, y, num_labels, lambda_):
    A = np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)
    q0 = np.zeros(A.shape[1])
    steady = np.empty((num_labels, q0.size))
    for k in range(num_labels):
        setpoint = np.equal(y, k).astype(float)
        inputs = (A, setpoint, lambda_)
        sol = solve_ivp(velocity, (0.0, T_END), q0, method="LSODA", args=inputs, rtol=1e-5)
        steady[k] = sol.y[:, -1]
    return steady


def predict_one_vs_all(all_theta, X):
    offsets = all_theta[:, 0]
    gains = all_theta[:, 1:]
    response = X @ gains.T + offsets
    return response.argmax(axis=-1)
