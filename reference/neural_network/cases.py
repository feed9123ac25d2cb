"""Recipes for the cases."""

from pathlib import Path

import numpy as np


def draw_params(rng, n, h, K, scale):
    shapes = {"W1": (n, h), "b1": h, "W2": (h, K), "b2": K}
    params = {name: rng.normal(0, scale, shape).round(2) for name, shape in shapes.items()}
    # The offset keeps each ReLU input away from 0, where rounding error would decide the slope.
    params["b1"] += 0.00005
    return params


def draw_batch(rng, m, n, h, K):
    X, y = rng.uniform(-2, 2, (m, n)).round(1), rng.integers(K, size=m)
    return {"params": draw_params(rng, n, h, K, scale=0.6), "X": X, "y": y}


def load_digits(rng):
    table = np.loadtxt(Path(__file__).with_name("digits.csv"), delimiter=",", dtype=np.uint8)
    table = rng.permutation(table)
    return {"images": table[:, :-1], "labels": table[:, -1]}


def draw_digit_batch(rng, batch_count, h):
    digits, m = load_digits(rng), 6 * batch_count
    X, y = digits["images"][:m] / 16, digits["labels"][:m].astype(int)
    return {"params": draw_params(rng, 64, h, 10, scale=0.2), "X": X, "y": y}


def load_digits_and_params(rng):
    return load_digits(rng) | draw_params(rng, 64, 24, 10, scale=0.1)
