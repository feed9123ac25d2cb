"""A machine learning engineer with a config dataclass, type hints and a home-made Adam."""

from dataclasses import dataclass

import numpy as np


@dataclass
class Config:
    lr: float = 0.1
    beta1: float = 0.9
    beta2: float = 0.999
    eps: float = 1e-8
    max_steps: int = 400


def _logits(W: np.ndarray, b: np.ndarray, X: np.ndarray) -> np.ndarray:
    return np.einsum("bd,dc->bc", X, W) + b[None]


def _adam_update(grad, state, step, cfg):
    state["m"] = cfg.beta1 * state["m"] + (1 - cfg.beta1) * grad
    state["v"] = cfg.beta2 * state["v"] + (1 - cfg.beta2) * grad**2
    m_hat = state["m"] / (1 - cfg.beta1**step)
    v_hat = state["v"] / (1 - cfg.beta2**step)
    return -cfg.lr * m_hat / (np.sqrt(v_hat) + cfg.eps)


def softmax(Z: np.ndarray) -> np.ndarray:
    out = Z.astype(np.float64)
    out -= out.max(axis=-1, keepdims=True)
    np.exp(out, out=out)
    out /= out.sum(axis=-1, keepdims=True)
    return out


def one_hot(y: np.ndarray, num_classes: int) -> np.ndarray:
    index = y.reshape(-1, 1)
    invalid = (index < 0) | (index > num_classes - 1)
    if invalid.any():
        raise ValueError(f"labels out of range: {index[invalid]}")
    encoded = np.zeros((index.shape[0], num_classes))
    np.put_along_axis(encoded, index, 1.0, axis=1)
    return encoded


def cross_entropy(W, b, X, Y, lambda_):
    batch = Y.shape[0]
    probs = softmax(_logits(W, b, X))
    nll = -(Y * np.log(probs)).sum(axis=-1).mean()
    l2 = np.square(W).sum() * lambda_ / (2 * batch)
    d_logits = probs - Y
    d_w = np.einsum("bd,bc->dc", X, d_logits) / batch + W * lambda_ / batch
    return float(nll + l2), d_w, d_logits.mean(axis=0)


def train(X, y, num_classes, lambda_):
    cfg = Config()
    targets = one_hot(y, num_classes)
    params = [np.zeros((X.shape[-1], num_classes)), np.zeros(num_classes)]
    states = [{"m": 0.0, "v": 0.0} for _ in params]
    for step in range(1, cfg.max_steps + 1):
        _, *grads = cross_entropy(*params, X, targets, lambda_)
        for param, grad, state in zip(params, grads, states, strict=True):
            param += _adam_update(grad, state, step, cfg)
    return tuple(params)


def predict(W, b, X):
    return _logits(W, b, X).argmax(axis=-1)


def split(X, y, order, test_share):
    X, y = X[order], y[order]
    num_test = int(np.floor(test_share * X.shape[0]))
    fit = slice(None, -num_test)
    held_out = slice(-num_test, None)
    return X[fit], y[fit], X[held_out], y[held_out]


def accuracy(predictions, y) -> float:
    hits = np.equal(predictions.squeeze(), y.squeeze())
    return float(hits.mean())
