import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def initialize(n):
    w = np.zeros(shape=(n, 1))
    b = 0
    return w, b


def propagate(w, b, X, Y):
    m = Y.size
    Z = w.T.dot(X).astype(float)
    Z += b
    A = sigmoid(Z)
    loss = -Y * np.log(A)
    loss -= (1 - Y) * np.log(1 - A)
    cost = loss.sum() / m
    error = A - Y
    dw = X.dot(error.T)
    dw /= m
    db = error.mean()
    return dict(dw=dw, db=db), cost


def optimize(w, b, X, Y, num_iterations, learning_rate):
    w = np.array(w, dtype=float)
    history = []
    for it in range(num_iterations):
        gradients, J = propagate(w, b, X, Y)
        w -= learning_rate * gradients["dw"]
        b -= learning_rate * gradients["db"]
        history.append(J)
    return dict(w=w, b=b), history


def predict(w, b, X, threshold=0.5):
    A = sigmoid(w.T.dot(X) + b)
    Y_prediction = np.zeros(A.shape)
    Y_prediction[A > threshold] = 1
    return Y_prediction
