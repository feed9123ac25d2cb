"""A French engineering student, who centres the features and then corrects the intercept."""

import numpy as np
import numpy.linalg as alg


def sigmoid(z):
    demi = np.exp(z / 2)
    return demi / (demi + 1 / demi)


def lr_cost_function(theta, X, y, lambda_):
    m, n = np.shape(X)
    poids = np.reshape(theta, (n, 1))
    cible = np.reshape(y, (m, 1))
    proba = sigmoid(np.dot(X, poids))
    entropie = -np.dot(cible.T, np.log(proba)) - np.dot((1 - cible).T, np.log(1 - proba))
    sans_biais = np.vstack(([[0]], poids[1:]))
    cout = entropie[0, 0] / m + lambda_ / (2 * m) * alg.norm(sans_biais) ** 2
    nabla = 1 / m * (np.dot(X.T, proba - cible) + lambda_ * sans_biais)
    return cout, np.reshape(nabla, np.shape(theta))


def descente(A, cible, lambda_, precision=1e-5):
    m, n = np.shape(A)
    lipschitz = max(alg.eigvalsh(np.dot(A.T, A))) / (4 * m) + lambda_ / m
    pas = 1 / lipschitz
    u = np.zeros(n)
    ecart = np.inf
    while ecart > precision:
        _, direction = lr_cost_function(u, A, cible, lambda_)
        u = u - pas * direction
        ecart = alg.norm(direction)
    return u


def one_vs_all(X, y, num_labels, lambda_):
    moyenne = np.mean(X, axis=0)
    A = np.column_stack([np.ones(len(X)), X - moyenne])
    resultat = []
    for classe in range(num_labels):
        u = descente(A, np.int64(y == classe), lambda_)
        # on revient aux variables de départ
        u[0] -= np.dot(u[1:], moyenne)
        resultat += [u]
    return np.array(resultat)


def predict_one_vs_all(all_theta, X):
    m = len(X)
    record = np.full(m, -np.inf)
    gagnant = np.zeros(m, dtype=int)
    for classe, ligne in enumerate(all_theta):
        note = ligne[0] + np.dot(X, ligne[1:])
        mieux = note > record
        gagnant[mieux] = classe
        record = np.maximum(record, note)
    return gagnant
