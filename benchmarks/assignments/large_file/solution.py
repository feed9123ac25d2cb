import numpy as np


def compute_window_mean(start):
    """The mean of the 1,000 readings from index start."""
    readings = np.load("readings.npy", mmap_mode="r")
    return readings[start : start + 1000].mean()
