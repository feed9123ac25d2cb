"""Copies and keys for cached values, fast enough to make on every call."""

import copy
from typing import Any

import numpy as np

_IMMUTABLE_TYPES = (float, int, str, np.generic)


def copy_value(value: Any) -> Any:
    """Like `copy.deepcopy(value)`, but several times as fast for arrays and plain containers."""
    value_type = type(value)
    if value_type is np.ndarray:
        return value.copy()
    if value_type is dict:
        return {key: copy_value(item) for key, item in value.items()}
    if value_type is tuple or value_type is list:
        return value_type(map(copy_value, value))
    return value if isinstance(value, _IMMUTABLE_TYPES) or callable(value) else copy.deepcopy(value)


def make_cache_key(value: Any) -> object:
    """Return a key that is equal only for values of the same type, shape, dtype and bytes."""
    array = np.asarray(value)
    if array.dtype.hasobject:
        raise TypeError(f"value is not numeric: dtype={array.dtype}")
    return type(value), array.shape, array.dtype, array.tobytes()
