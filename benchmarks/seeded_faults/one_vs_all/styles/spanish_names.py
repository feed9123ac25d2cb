# Práctica 3: regresión logística, uno contra todos
import numpy
from scipy.optimize import fmin_l_bfgs_b


def sigmoid(z):
    denominador = 1 + numpy.exp(-1 * z)
    return numpy.divide(1, denominador)


def lr_cost_function(theta, X, y, lambda_):
    filas = numpy.size(X, 0)
    pesos = numpy.reshape(theta, (-1, 1))
    etiquetas = numpy.reshape(y, (-1, 1))
    hipotesis = sigmoid(numpy.dot(X, pesos))

    # coste
    positivos = numpy.multiply(etiquetas, numpy.log(hipotesis))
    negativos = numpy.multiply(1 - etiquetas, numpy.log(1 - hipotesis))
    castigo = (lambda_ / (2 * filas)) * numpy.sum(numpy.power(pesos[1:], 2))
    coste = (-1 / filas) * numpy.sum(positivos + negativos) + castigo

    # gradiente
    sin_castigo = (1 / filas) * numpy.dot(numpy.transpose(X), hipotesis - etiquetas)
    gradiente = sin_castigo + (lambda_ / filas) * pesos
    gradiente[0] = sin_castigo[0]
    return coste, numpy.reshape(gradiente, numpy.shape(theta))


def poner_unos(X):
    unos = numpy.ones((numpy.size(X, 0), 1))
    return numpy.hstack((unos, X))


def one_vs_all(X, y, num_labels, lambda_):
    datos = poner_unos(X)
    columnas = numpy.size(datos, 1)
    resultado = numpy.zeros((num_labels, columnas))
    clase = 0
    while clase < num_labels:
        binario = numpy.where(y == clase, 1, 0)
        inicial = numpy.zeros(columnas)
        optimo, _, _ = fmin_l_bfgs_b(lr_cost_function, inicial, args=(datos, binario, lambda_))
        resultado[clase] = optimo
        clase = clase + 1
    return resultado


def predict_one_vs_all(all_theta, X):
    puntos = numpy.dot(poner_unos(X), numpy.transpose(all_theta))
    return numpy.argmax(puntos, axis=1)
