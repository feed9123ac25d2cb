"""A student who met softmax first, and treats each question as a two-class softmax."""

import numpy as np


def log_softmax(pair):
    shifted = pair - pair.max(axis=-1, keepdims=True)
    norm = np.exp(shifted).sum(axis=-1, keepdims=True)
    return shifted - np.log(norm)


def against_zero(z):
    # class 0 always scores 0, and class 1 scores z
    return np.stack([np.zeros_like(z), z], axis=-1)


def sigmoid(z):
    both = np.exp(log_softmax(against_zero(z)))
    return both[..., 1]


def lr_cost_function(theta, X, y, lambda_):
    W = theta.astype(float).ravel()
    gold = y.astype(int).ravel()
    num_train = X.shape[0]
    logp = log_softmax(against_zero(X.dot(W)))

    loss = -np.sum(logp[range(num_train), gold])
    loss += 0.5 * lambda_ * np.sum(W[1:] * W[1:])
    loss /= num_train

    dscores = np.exp(logp)
    dscores[range(num_train), gold] -= 1
    dW = X.T.dot(dscores[:, 1])
    dW[1:] += lambda_ * W[1:]
    dW /= num_train
    return loss, dW.reshape(theta.shape)


def bias_trick(X):
    return np.hstack((np.ones((X.shape[0], 1)), X))


def train(X, gold, reg, learning_rate=1.0, num_iters=400):
    # bold driver: speed up after a good step, and back off after a bad one
    W = np.zeros(X.shape[1])
    loss, dW = lr_cost_function(W, X, gold, reg)
    for _ in range(num_iters):
        W_try = W - learning_rate * dW
        loss_try, dW_try = lr_cost_function(W_try, X, gold, reg)
        if loss_try < loss:
            W, loss, dW = W_try, loss_try, dW_try
            learning_rate *= 1.1
        else:
            learning_rate *= 0.5
    return W


def one_vs_all(X, y, num_labels, lambda_):
    X_train = bias_trick(X)
    weights = np.zeros((X_train.shape[1], num_labels))
    for c in range(num_labels):
        weights[:, c] = train(X_train, y == c, reg=lambda_)
    return weights.T


def predict_one_vs_all(all_theta, X):
    class_scores = bias_trick(X).dot(all_theta.T)
    return np.argmax(log_softmax(class_scores), axis=1)
