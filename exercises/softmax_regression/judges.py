"""Accepts answers that differ from the expected one in a way that does not matter."""

import numpy as np

TOLERANCE = 0.03


def same_model(yours, expected, inputs):
    """Adding one number to all the biases changes no probability, so only their gaps count."""
    (W, b), (best_W, best_b) = yours, expected
    if (gap := np.abs(W - best_W).max()) > TOLERANCE:
        return f"An entry of W is {gap:.3g} from the best. Up to {TOLERANCE} is allowed."
    if (gap := np.ptp(b - best_b) / 2) > TOLERANCE:
        return f"However b is shifted, an entry is {gap:.3g} or more from the best."
    return True
