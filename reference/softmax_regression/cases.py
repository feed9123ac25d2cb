"""Recipes for the cases. Only softmax itself gets large scores, so any valid log agrees."""

import numpy as np


def draw_nonzero(rng, low, high, shape):
    """Numbers of either sign, with one decimal, with a magnitude between `low` and `high`."""
    return np.round(rng.choice([-1, 1], shape) * rng.uniform(low, high, shape), 1)


def draw_distant_scores(rng, m, K):
    """Rows so far apart that no global shift is stable, and one score far below its row."""
    offsets = 1000 * rng.permutation(np.arange(1, m + 1) * (-1) ** np.arange(m))
    Z = offsets[:, np.newaxis] + draw_nonzero(rng, 0.1, 2, (m, K))
    Z[rng.integers(m), rng.integers(K)] -= 4000
    return {"Z": Z}


def draw_model(rng, m, n, K):
    W, X = draw_nonzero(rng, 0.2, 1.1, (n, K)), draw_nonzero(rng, 0.1, 1.6, (m, n))
    return {"W": W, "b": draw_nonzero(rng, 0.2, 1.2, K), "X": X}


def draw_regularised_inputs(rng, m, n, K):
    while True:
        inputs = draw_model(rng, m, n, K)
        scores = np.vstack([inputs["X"], np.round(inputs["X"])]) @ inputs["W"] + inputs["b"]
        if np.ptp(scores, axis=1).max() <= 5 and np.ptp(inputs["b"]) > 0.5:
            Y = np.eye(K)[rng.integers(K, size=m)]
            return inputs | {"Y": Y, "lambda_": float(rng.choice([1.6, 2.7, 3.4]))}


def draw_classifiers(rng, m, n, K):
    """Unrounded weights, which never tie. The last class wins the first example."""
    weights, X = rng.normal(size=(n + 1, K)), draw_nonzero(rng, 0.1, 1.6, (m, n))
    weights[:, -1] = np.r_[1, X[0]]
    weights /= np.linalg.norm(weights, axis=0)
    return {"W": weights[1:], "b": weights[0], "X": X}


def draw_moderate_scores(rng, m, n, K):
    inputs = draw_classifiers(rng, m, n, K)
    Y = np.eye(K)[rng.integers(K, size=m)]
    return inputs | {"W": np.round(inputs["W"] / 3, 3), "Y": Y, "lambda_": 2.7}


def draw_overlapping_classes(rng, m, n, K):
    """Unbalanced classes on standardised features: easy for any optimiser, with real biases."""
    fractions = np.cumsum(np.linspace(2.5, 1, K))
    y = rng.permutation(np.searchsorted(fractions / fractions[-1], (np.arange(m) + 0.5) / m))
    X = rng.normal(size=(K, n))[y] + rng.normal(size=(m, n))
    # Off centre, so that the biases depend on the weights.
    X = (X - X.mean(axis=0)) / X.std(axis=0) + draw_nonzero(rng, 0.2, 0.4, n)
    return {"X": np.round(X, 1), "y": y, "num_classes": K, "lambda_": float(rng.choice([2.5, 3.5]))}


def draw_every_class(rng, m, n, K):
    y = rng.permutation(np.arange(m) % K)
    return {"X": draw_nonzero(rng, 0.1, 1.5, (m, n)), "y": y, "num_classes": K, "lambda_": 2.5}


def sort_by_class(rng, m, n, K):
    """The last rows all have one class, so leaving them out moves the biases."""
    inputs = draw_overlapping_classes(rng, m, n, K)
    order = np.argsort(inputs["y"], kind="stable")
    return inputs | {"X": inputs["X"][order], "y": inputs["y"][order], "lambda_": m / 8}


def draw_untied_classes(rng, m, n, K):
    """Maximum scores with a clear margin, and biases that decide some of them."""
    while True:
        inputs = draw_model(rng, m, n, K)
        linear_terms = inputs["X"] @ inputs["W"]
        scores = linear_terms + inputs["b"]
        second, best = np.sort(scores, axis=1)[:, -2:].T
        bias_decides = scores.argmax(axis=1) != linear_terms.argmax(axis=1)
        if (best - second).min() > 0.05 and bias_decides.any():
            return inputs


def draw_tied_classes(rng, m, n, K):
    """Small integers, so that a tie is exact in any order of summing."""
    while True:
        inputs = {name: np.round(value) for name, value in draw_model(rng, m, n, K).items()}
        second, best = np.sort(inputs["X"] @ inputs["W"] + inputs["b"], axis=1)[:, -2:].T
        if 0 < np.sum(best == second) < m / 2:
            return inputs


def draw_split_inputs(rng, m, n):
    """The test set's size is not an integer, so that rounding and flooring differ."""
    fractions = [percent / 100 for percent in range(15, 45) if 55 <= percent * m % 100 <= 90]
    return {
        "X": draw_nonzero(rng, 0.1, 9, (m, n)),
        "y": rng.integers(5, size=m),
        "order": rng.permutation(m),
        "test_share": float(rng.choice(fractions)),
    }


def draw_mostly_correct_predictions(rng, m):
    y = rng.integers(4, size=m)
    is_incorrect = rng.permutation(m) < rng.integers(2, (m + 1) // 2)
    return {"predictions": (y + is_incorrect * rng.integers(1, 4, m)) % 4, "y": y}


def draw_noisy_shapes(rng):
    rows, columns = abs(np.mgrid[-3:4, -3:4])
    masks = {
        "plus": rows * columns == 0,
        "cross": rows == columns,
        "box": np.maximum(rows, columns) == 2,
        "diamond": rows + columns == 3,
    }
    shapes, labels = np.array(list(masks.values()), float), rng.integers(4, size=400)
    images = 16 * (shapes[labels] + rng.normal(size=(400, 7, 7)))
    return {
        "names": list(masks),
        "shapes": shapes,
        "images": np.round(images).astype(np.int8),
        "labels": labels,
        "order": rng.permutation(400),
    }
