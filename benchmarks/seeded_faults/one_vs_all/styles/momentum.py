import numpy as np


def sigmoid(z):
    ez = np.e**z
    return ez / (ez + 1)


def lr_cost_function(theta, X, y, lambda_):
    N = len(X)
    w = theta.squeeze()
    t = y.reshape(N)
    p = sigmoid(X @ w)
    # probability given to the label that really occurred
    likelihood = p**t * (1 - p) ** (1 - t)
    loss = -np.log(likelihood).mean()
    loss += lambda_ * (w @ w - w[0] ** 2) / 2 / N
    dw = (p - t) @ X / N
    dw += lambda_ * w / N
    dw[0] -= lambda_ * w[0] / N  # take the bias back out
    return loss, dw.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    N, D = X.shape
    Xb = np.ones((N, D + 1))
    Xb[:, 1:] = X
    lr = N / (np.sum(Xb**2) / 4 + lambda_)
    beta = 0.8
    W = np.zeros((num_labels, D + 1))
    for k in range(num_labels):
        t = (y == k).astype(int)
        velocity = np.zeros(D + 1)
        for _epoch in range(600):
            _, dw = lr_cost_function(W[k], Xb, t, lambda_)
            if np.abs(dw).max() < 1e-5:
                break
            velocity = beta * velocity - lr * dw
            W[k] += velocity
    return W


def predict_one_vs_all(all_theta, X):
    N, D = X.shape
    Xb = np.ones((N, D + 1))
    Xb[:, 1:] = X
    ranking = np.argsort(-(Xb @ all_theta.T), axis=1)
    return ranking[:, 0]
