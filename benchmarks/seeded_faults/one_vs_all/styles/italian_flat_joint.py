"""Tutti i classificatori insieme: una sola chiamata a minimize sul vettore srotolato."""

import numpy as np
from scipy.optimize import minimize

OPZIONI = {"maxiter": 1000, "ftol": 1e-13, "gtol": 1e-8}


def sigmoid(z):
    return (1.0 + np.exp(-z)) ** -1


def entropia(p, q):
    return -(p * np.log(q) + (1 - p) * np.log(1 - q))


def lr_cost_function(theta, X, y, lambda_):
    m, n = X.shape
    pesi = theta.reshape(n)
    etichette = y.reshape(m)
    penalizzati = np.arange(n) != 0
    fattore = lambda_ / m

    stima = sigmoid(X @ pesi)
    costo = np.mean(entropia(etichette, stima))
    costo = costo + fattore / 2 * np.sum(pesi**2, where=penalizzati)
    gradiente = np.tensordot(stima - etichette, X, axes=1) / m
    gradiente = gradiente + fattore * pesi * penalizzati
    return costo, gradiente.reshape(theta.shape)


def aggiungi_uni(X):
    return np.block([np.ones((len(X), 1)), X])


def one_vs_all(X, y, num_labels, lambda_):
    dati = aggiungi_uni(X)
    forma = (num_labels, dati.shape[1])
    bersagli = np.zeros((num_labels, len(dati)))
    bersagli[y.ravel().astype(int), np.arange(len(dati))] = 1.0

    def obiettivo(vettore):
        W = vettore.reshape(forma)
        esiti = [lr_cost_function(r, dati, b, lambda_) for r, b in zip(W, bersagli, strict=True)]
        costi, gradienti = zip(*esiti, strict=True)
        return sum(costi), np.concatenate(gradienti)

    inizio = np.zeros(forma).ravel()
    esito = minimize(obiettivo, inizio, jac=True, method="L-BFGS-B", options=OPZIONI)
    return esito.x.reshape(forma)


def predict_one_vs_all(all_theta, X):
    probabilita = sigmoid(aggiungi_uni(X) @ all_theta.T)
    classi = np.arange(all_theta.shape[0])
    return classi[probabilita.argmax(axis=1)]
