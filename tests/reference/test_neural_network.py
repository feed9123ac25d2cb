import numpy as np
import pytest
from pytest import approx
from scipy.special import softmax
from sklearn.metrics import log_loss

from tests.support import ROOT


def draw_params(rng, n, h, K):
    shapes = {"W1": (n, h), "b1": h, "W2": (h, K), "b2": K}
    return {name: rng.normal(0, 0.2, shape) for name, shape in shapes.items()}


def test_the_loss_agrees_with_scikit_learn(solution, rng):
    scores, y = rng.normal(size=(8, 4)) + 2000, np.arange(8) % 4
    assert solution.softmax_loss(scores, y)[0] == approx(log_loss(y, softmax(scores, axis=1)))


def test_dropout_preserves_the_mean(solution, rng):
    out, _ = solution.dropout_forward(np.ones((200, 200)), 0.2, True, rng)
    assert (np.mean(out == 0), out.mean()) == approx((0.2, 1), abs=0.02)


@pytest.mark.parametrize("name", ["W1", "b1", "W2", "b2"])
def test_gradients_with_dropout_match_finite_differences(solution, rng, estimate_gradient, name):
    params, X, y = draw_params(rng, 3, 5, 4), rng.normal(size=(6, 3)), rng.integers(4, size=6)

    def compute_loss(value):
        net = solution.TwoLayerNet(params | {name: value}, drop_probability=0.3)
        return net.compute_loss(X, y, np.random.default_rng(0))

    expected = estimate_gradient(lambda value: compute_loss(value)[0], params[name])
    assert compute_loss(params[name])[1][name] == approx(expected, abs=1e-7)
    estimate = solution.estimate_gradient(lambda value: compute_loss(value)[0], params[name], 1e-7)
    assert estimate == approx(expected, abs=1e-7)


def test_training_generalises_to_held_out_digits(solution, rng):
    table = rng.permutation(np.loadtxt(ROOT / "reference/neural_network/digits.csv", delimiter=","))
    X, y = table[:, :-1] / 16, table[:, -1].astype(int)
    net = solution.TwoLayerNet(draw_params(rng, 64, 24, 10), drop_probability=0.2)
    solution.train_network(net, X[:350], y[:350], 0.5, 20, 50, rng)
    assert np.mean(net.predict(X[350:]) == y[350:]) > 0.9
