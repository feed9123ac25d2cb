import numpy as np


def softmax(Z):
    # transposing lets the row maxima broadcast
    Zt = Z.T
    Zt_shifted = Zt - np.max(Zt, axis=0)
    expZt = np.exp(Zt_shifted)
    Pt = expZt / np.sum(expZt, axis=0)
    return Pt.T


def one_hot(y, num_classes):
    y = y.reshape(len(y))
    if np.any(y < 0):
        raise ValueError("negative label")
    if np.any(y >= num_classes):
        raise ValueError("label too big")
    Y = np.zeros((len(y), num_classes))
    Y[np.arange(len(y)), y] = 1
    return Y


def computeCost(P, Y, W, lam):
    m = np.shape(Y)[0]
    unreg = (-1 / m) * np.trace(Y.T @ np.log(P))
    reg = (lam / (2 * m)) * np.sum(W**2)
    return unreg + reg


def computeGrads(P, Y, X, W, lam):
    m = np.shape(Y)[0]
    gradW = (1 / m) * (X.T @ (P - Y))
    gradW += (lam / m) * W
    gradB = (1 / m) * np.sum(P - Y, axis=0)
    return gradW, gradB


def cross_entropy(W, b, X, Y, lambda_):
    P = softmax(X @ W + b.reshape(1, -1))
    J = computeCost(P, Y, W, lambda_)
    dW, db = computeGrads(P, Y, X, W, lambda_)
    return J, dW, db


def train(X, y, num_classes, lambda_):
    # speed up while the cost falls, and halve the step when it does not
    Y = one_hot(y, num_classes)
    W = np.zeros((X.shape[1], num_classes))
    b = np.zeros(num_classes)
    stepSize = 0.5
    J, dW, db = cross_entropy(W, b, X, Y, lambda_)
    for _ in range(600):
        if max(np.abs(dW).max(), np.abs(db).max()) < 1e-6:
            break
        tryW = W - stepSize * dW
        tryB = b - stepSize * db
        tryJ, trydW, trydb = cross_entropy(tryW, tryB, X, Y, lambda_)
        if tryJ < J:
            W, b = tryW, tryB
            J, dW, db = tryJ, trydW, trydb
            stepSize *= 1.1
        else:
            stepSize /= 2
    return W, b


def predict(W, b, X):
    P = softmax(X @ W + b)
    return np.argmax(P, axis=1)


def split(X, y, order, test_share):
    m = X.shape[0]
    numTest = int(np.floor(m * test_share))
    numTrain = m - numTest
    Xs = X[order, :]
    ys = y[order]
    X_train = Xs[0:numTrain, :]
    y_train = ys[0:numTrain]
    X_test = Xs[numTrain:m, :]
    y_test = ys[numTrain:m]
    return X_train, y_train, X_test, y_test


def accuracy(predictions, y):
    numWrong = np.sum(np.squeeze(predictions) != np.squeeze(y))
    return 1 - numWrong / len(y)
