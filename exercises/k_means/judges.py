"""Conditions that comparing values does not check."""

import numpy as np


def judge_labels(yours, expected, inputs):
    """Callers use the labels as indices, so a float does not stand for an integer."""
    if not np.array_equal(yours, expected):
        return "Not every label is the index of the nearest centre."
    if yours.dtype.kind not in "iu":
        return f"The labels have dtype {yours.dtype}, but indices need an integer dtype."
    return True
