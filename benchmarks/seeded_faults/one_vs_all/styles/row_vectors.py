# I keep theta and y as 1 x something rows, like on the lecture slides.
import numpy as np


def sigmoid(z):
    ez = np.exp(z)
    return np.divide(ez, ez + 1)


def lr_cost_function(theta, X, y, lambda_):
    W = theta.reshape(1, -1)  # 1 x n
    Y = y.reshape(1, -1)  # 1 x m
    m = Y.shape[1]

    Z = np.dot(W, X.T)
    A = sigmoid(Z)
    logprobs = np.multiply(Y, np.log(A)) + np.multiply(1 - Y, np.log(1 - A))
    cross_entropy = -1 / m * np.sum(logprobs)
    l2 = lambda_ / (2 * m) * np.sum(np.square(W[:, 1:]))

    dZ = A - Y
    dW = 1 / m * np.dot(dZ, X)
    dW[:, 1:] = dW[:, 1:] + lambda_ / m * W[:, 1:]

    return cross_entropy + l2, dW.reshape(theta.shape)


def optimize(W, X, Y, lambda_, num_iterations=1500):
    # Barzilai-Borwein: guess the learning rate from the last two gradients
    learning_rate = 0.1
    _, dW = lr_cost_function(W, X, Y, lambda_)
    for _ in range(num_iterations):
        if np.max(np.abs(dW)) < 1e-6:
            break
        move = -learning_rate * dW
        W = W + move
        _, dW_next = lr_cost_function(W, X, Y, lambda_)
        change = dW_next - dW
        learning_rate = np.vdot(move, change) / np.vdot(change, change)
        dW = dW_next
    return W


def one_vs_all(X, y, num_labels, lambda_):
    X = np.hstack((np.ones((X.shape[0], 1)), X))
    all_theta = np.empty((0, X.shape[1]))
    for k in range(num_labels):
        Y = (y == k).astype(int)
        W = optimize(np.zeros((1, X.shape[1])), X, Y, lambda_)
        all_theta = np.append(all_theta, W, axis=0)
    return all_theta


def predict_one_vs_all(all_theta, X):
    b = all_theta[:, :1]  # K x 1
    W = all_theta[:, 1:]  # K x n
    Z = np.dot(W, X.T) + b
    return np.argmax(Z, axis=0)
