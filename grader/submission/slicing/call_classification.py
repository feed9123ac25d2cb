"""Classifies a statement by the names of the functions that it calls."""

import re
from collections.abc import Iterable

_LOADING_CALL = re.compile(
    r"open|load|loadmat|loadtxt|genfromtxt|fromfile|imread|urlopen|urlretrieve|upload|mount"
    r"|(?:read|fetch)_\w+|load_(?:digits|iris|data|dataset)"
)
_TRAINING_CALL = re.compile(r"minimize|fmin\w*|least_squares|curve_fit|fit|train")
_INPUT_CALL = re.compile(r"input|raw_input|getpass")
PLOTTING_PACKAGES = frozenset({"matplotlib", "pylab", "seaborn", "plotly", "mpl_toolkits"})


def has_loading_call(called_names: Iterable[str]) -> bool:
    return any(map(_LOADING_CALL.fullmatch, called_names))


def has_training_call(called_names: Iterable[str]) -> bool:
    return any(map(_TRAINING_CALL.fullmatch, called_names))


def has_input_call(called_names: Iterable[str]) -> bool:
    return any(map(_INPUT_CALL.fullmatch, called_names))
