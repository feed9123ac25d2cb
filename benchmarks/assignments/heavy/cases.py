import numpy as np


def weights_and_examples(rng, m, n):
    X = np.column_stack([np.ones(m), rng.uniform(-1, 1, (m, n - 1))])
    y = rng.permutation(np.arange(m) % 2).astype(float)
    return {"theta": rng.uniform(-1, 1, n), "X": X, "y": y, "lambda_": 2.5}


def ten_classes(rng, m, n):
    """Overlapping and well-conditioned, so that every fair optimiser finds the same weights."""
    y = rng.integers(10, size=m)
    X = (0.1 * rng.normal(size=(10, n))[y] + rng.normal(size=(m, n))) / 4
    return {"X": X, "y": y, "num_labels": 10, "lambda_": 30.0}
