"""Uebungsblatt 3: logistische Regression, einer gegen alle"""

import numpy as np
import scipy.optimize as opt


def sigmoid(z):
    nenner = 1.0 + np.exp(-z)
    return 1.0 / nenner


def strafterm(gewichte, lambda_, anzahl):
    # der Achsenabschnitt wird nicht bestraft
    rest = gewichte[1:]
    wert = lambda_ * np.sum(rest**2) / (2 * anzahl)
    ableitung = np.append(0.0, lambda_ * rest / anzahl)
    return wert, ableitung


def lr_cost_function(theta, X, y, lambda_):
    anzahl = X.shape[0]
    gewichte = theta.flatten()
    ziel = y.flatten()

    prognose = sigmoid(X.dot(gewichte))
    verlust = -ziel * np.log(prognose) - (1 - ziel) * np.log(1 - prognose)
    strafe, strafe_abl = strafterm(gewichte, lambda_, anzahl)

    kosten = verlust.mean() + strafe
    gradient = X.T.dot(prognose - ziel) / anzahl + strafe_abl
    return kosten, gradient.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    merkmale = X.shape[1]
    X_erweitert = np.insert(X, 0, 1.0, axis=1)
    ergebnis = np.zeros((num_labels, merkmale + 1))

    for klasse in range(num_labels):
        ziel = np.where(y == klasse, 1.0, 0.0)
        start = np.zeros(merkmale + 1)
        loesung = opt.minimize(
            lr_cost_function,
            start,
            args=(X_erweitert, ziel, lambda_),
            jac=True,
            method="CG",
        )
        ergebnis[klasse, :] = loesung.x

    return ergebnis


def predict_one_vs_all(all_theta, X):
    X_erweitert = np.insert(X, 0, 1.0, axis=1)
    punkte = X_erweitert.dot(all_theta.T)
    return punkte.argmax(axis=1)
