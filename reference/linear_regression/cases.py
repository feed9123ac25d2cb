"""Recipes for the cases. Each X has a ones column, which shapes in the YAML cannot describe."""

import numpy as np


def draw_nonzero(rng, low, high, shape):
    """Numbers of either sign, with one decimal, with a magnitude between `low` and `high`."""
    return np.round(rng.choice([-1, 1], shape) * rng.uniform(low, high, shape), 1)


def draw_design_matrix(rng, m, n):
    return np.column_stack([np.ones(m), draw_nonzero(rng, 0.2, 2.4, (m, n - 1))])


def draw_model(rng, m, n):
    return {"X": draw_design_matrix(rng, m, n), "theta": draw_nonzero(rng, 0.3, 2.5, n)}


def draw_model_and_targets(rng, m, n):
    return draw_model(rng, m, n) | {"y": draw_nonzero(rng, 0.5, 6, m)}


def draw_descent_inputs(rng, m, n, steps):
    """Learning rates at which descent neither diverges nor converges within `steps`."""
    alpha = float(rng.choice([0.04, 0.06, 0.07]))
    return draw_model_and_targets(rng, m, n) | {"alpha": alpha, "num_iters": steps}


def draw_well_conditioned(rng, m, n):
    """Far from singular, even once rounded, so that solving and inverting agree."""
    while True:
        X = draw_design_matrix(rng, m, n)
        if max(np.linalg.cond(X), np.linalg.cond(np.round(X))) < 10:
            return {"X": X, "y": draw_nonzero(rng, 0.5, 6, m)}


def add_outliers(rng, m, n):
    X = draw_nonzero(rng, 0.2, 2.4, (m, n))
    X[0, 0], X[1, 1] = 300, -300
    return {"X": X}


def draw_house_prices(rng):
    area = rng.uniform(40, 200, 50)
    rooms = np.round(area / 40 + rng.normal(0, 0.8, 50)).clip(1)
    prices = 0.3 + 0.02 * area + 0.1 * rooms + rng.normal(0, 0.3, 50)
    return {"features": np.column_stack([area, rooms]), "prices": prices}
