"""Test drivers. A cache only passes from your forward function to your backward function."""

from unittest.mock import patch

import numpy as np


def run_affine_forward(submission, X, W, b):
    out, _cache = submission.affine_forward(X, W, b)
    return out


def run_affine_backward(submission, X, W, b, dout):
    _out, cache = submission.affine_forward(X, W, b)
    return submission.affine_backward(dout, cache)


def run_relu_forward(submission, X):
    out, _cache = submission.relu_forward(X)
    return out


def run_relu_backward(submission, X, dout):
    _out, cache = submission.relu_forward(X.copy())
    return submission.relu_backward(dout, cache)


def measure_dropout(submission, drop_probability, rng):
    X = np.tile([1.0, -2.0], (100, 40))
    out, _cache = submission.dropout_forward(X.copy(), drop_probability, True, rng)
    second_out, _cache = submission.dropout_forward(X.copy(), drop_probability, True, rng)
    is_dropped = out == 0
    results = {}
    results["dropped_fraction"] = is_dropped.mean()
    results["scale_of_kept_entries"] = (out / X)[~is_dropped].mean()
    results["rows_differ"] = bool((is_dropped != is_dropped[:1]).any())
    results["columns_differ"] = bool((is_dropped != is_dropped[:, :1]).any())
    results["calls_differ"] = bool((out != second_out).any())
    return results


def run_dropout_in_test_mode(submission, X, drop_probability, rng):
    out, _cache = submission.dropout_forward(X, drop_probability, False, rng)
    return out


def run_dropout_backward(submission, dout, drop_probability, rng):
    dout = np.tile(dout, (8, 8))
    out, cache = submission.dropout_forward(np.full(dout.shape, 3.0), drop_probability, True, rng)
    ratios = submission.dropout_backward(dout, cache) / dout
    results = {}
    kept = ratios[out != 0]
    results["dX_over_dout_where_kept"] = [kept.min(), kept.max()]
    results["dX_over_dout_where_dropped"] = abs(ratios[out == 0]).max()
    return results


def compute_network_loss(submission, params, X, y):
    net = submission.TwoLayerNet(params)
    loss, grads = net.compute_loss(X, y, np.random.default_rng(0))
    return {"loss": loss, **grads}


def compute_loss_with_fixed_dropout(submission, params, X, y):
    # A deterministic layer replaces dropout, so that the result does not depend on your draws.
    def scale_forward(X, drop_probability, training, rng):
        factors = 1 + training * drop_probability * np.arange(X.shape[1])
        return X * factors, factors

    net = submission.TwoLayerNet(params, drop_probability=0.25)
    with (
        patch.object(submission, "dropout_forward", scale_forward),
        patch.object(submission, "dropout_backward", lambda dout, cache: cache * dout),
    ):
        loss, grads = net.compute_loss(X, y, np.random.default_rng(0))
    return {"loss": loss, **grads}


def predict_classes(submission, params, X):
    net = submission.TwoLayerNet(params, drop_probability=0.75)
    return net.predict(X)


def run_training(submission, params, X, y, learning_rate, epoch_count, batch_size):
    net = submission.TwoLayerNet(params)
    rng = np.random.default_rng(0)
    losses = submission.train_network(net, X, y, learning_rate, epoch_count, batch_size, rng)
    return {"losses": np.array(losses), **net.params}
