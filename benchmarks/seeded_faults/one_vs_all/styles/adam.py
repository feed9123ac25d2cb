import numpy as np


def sigmoid(z):
    return 1.0 / (1.0 + np.e ** (-z))


def lr_cost_function(theta, X, y, lambda_):
    batch_size = X.shape[0]
    params = theta.reshape(-1)
    targets = y.reshape(-1)
    decayed = np.concatenate(([0.0], params[1:]))

    probs = sigmoid(X.dot(params))
    bce = -targets * np.log(probs) - (1 - targets) * np.log1p(-probs)
    loss = bce.mean() + lambda_ / (2 * batch_size) * decayed.dot(decayed)
    grad = X.T.dot(probs - targets) / batch_size + lambda_ / batch_size * decayed
    return loss, grad.reshape(theta.shape)


def adam(grad_fn, size, epochs=600, lr=0.3, beta1=0.9, beta2=0.999):
    params = np.zeros(size)
    first = np.zeros(size)
    second = np.zeros(size)
    for t in range(1, epochs + 1):
        g = grad_fn(params)
        first = beta1 * first + (1 - beta1) * g
        second = beta2 * second + (1 - beta2) * g**2
        first_hat = first / (1 - beta1**t)
        second_hat = second / (1 - beta2**t)
        params = params - lr * first_hat / (np.sqrt(second_hat) + 1e-8)
    return params


def one_vs_all(X, y, num_labels, lambda_):
    inputs = np.concatenate((np.ones((X.shape[0], 1)), X), axis=1)
    heads = []
    for cls in range(num_labels):
        targets = (y == cls).astype(np.float64)

        def grad_fn(params, targets=targets):
            return lr_cost_function(params, inputs, targets, lambda_)[1]

        heads.append(adam(grad_fn, inputs.shape[1]))
    return np.vstack(heads)


def predict_one_vs_all(all_theta, X):
    bias, kernel = all_theta[:, 0], all_theta[:, 1:]
    logits = X.dot(kernel.T) + bias
    return np.argmax(logits, axis=1)
