# ruff: noqa: RET504
import numpy as np
import scipy.optimize

DEBUG = True


def sigmoid(z):
    # print("z is", z)
    bottom = 1 + np.e ** (-z)
    answer = 1 / bottom
    return answer


def lr_cost_function(theta, X, y, lambda_):
    m = len(y)
    th = theta.flatten()
    yy = y.flatten()
    h = sigmoid(X @ th)
    # print(h.shape, yy.shape)

    cost1 = -yy * np.log(h + 1e-8)
    cost0 = -(1 - yy) * np.log(1 - h + 1e-8)
    J = sum(cost1 + cost0) / m
    reg = lambda_ / 2 / m * sum(th[1:] ** 2)
    J += reg

    grad0 = sum(h - yy) / m
    grad_rest = X[:, 1:].T @ (h - yy) / m + lambda_ / m * th[1:]
    grad = np.append(grad0, grad_rest)
    return J, grad.reshape(theta.shape)


def one_vs_all(X, y, num_labels, lambda_):
    print("X:", X.shape, "y:", y.shape, "labels:", np.unique(y))
    X2 = np.ones((X.shape[0], X.shape[1] + 1))
    X2[:, 1:] = X
    out = []
    k = 0
    while k < num_labels:
        print("training class", k, "...")
        y2 = (y == k).astype(int)
        r = scipy.optimize.minimize(
            lr_cost_function, np.zeros(X2.shape[1]), (X2, y2, lambda_), method="TNC", jac=True
        )
        if DEBUG:
            print(f"  cost {r.fun:.4f}, success {r.success}")
        out.append(r.x)
        k += 1
    print("done!")
    return np.array(out)


def predict_one_vs_all(all_theta, X):
    X2 = np.ones((X.shape[0], X.shape[1] + 1))
    X2[:, 1:] = X
    probs = sigmoid(X2 @ all_theta.T)
    print("probs", probs.shape)
    preds = probs.argmax(axis=1)
    print("first few:", preds[:5])
    return preds
