import numpy as np
import scipy.optimize as op


def sigmoid(z):
    return 1. / (1. + np.power(np.e, -z))


def lrCostFunction(theta, X, y, Lambda):
    m, n = np.shape(X)
    T = np.array(theta).reshape(n, 1)
    Y = np.array(y).reshape(m, 1)
    H = sigmoid(np.dot(X, T))
    T0 = np.vstack((np.zeros((1, 1)), T[1:]))  # theta, with a zero for the bias

    J = -1. / m * np.dot(Y.transpose(), np.log(H)) \
        - 1. / m * np.dot((1 - Y).transpose(), np.log(1 - H)) \
        + Lambda / (2. * m) * np.dot(T0.transpose(), T0)
    G = 1. / m * np.dot(X.transpose(), np.subtract(H, Y)) \
        + Lambda / m * T0
    return J.item(), G.reshape(np.shape(theta))


def oneVsAll(X, y, K, Lambda):
    m, n = np.shape(X)
    X = np.append(np.ones([m, 1]), X, 1)
    Theta = []
    for k in range(0, K):  # noqa: PIE808
        Yk = np.where(y == k, 1, 0)
        xopt = op.fmin_cg(f=lambda t, Yk=Yk: lrCostFunction(t, X, Yk, Lambda)[0],
                          x0=np.zeros(n + 1),
                          fprime=lambda t, Yk=Yk: lrCostFunction(t, X, Yk, Lambda)[1],
                          maxiter=100, disp=0)
        Theta.extend(xopt)
    return np.array(Theta).reshape(K, n + 1)


def predictOneVsAll(Theta, X):
    m = np.shape(X)[0]
    X = np.append(np.ones([m, 1]), X, 1)
    H = sigmoid(np.dot(Theta, X.transpose())).transpose()
    return H.argmax(axis=1).reshape(m)
