"""Digests by which two programs' intermediate values are matched, without sending the values."""

import sys
import zlib
from contextlib import suppress
from typing import Any

import numpy as np

_MIN_DISTINCTIVE_INTEGER = 13


def is_distinctive(value: Any) -> bool:
    """False for text, a truth value or a small integer, which wrong code often gives by chance."""
    if isinstance(value, np.ndarray | np.generic) and value.size == 1:
        value = value.item()
    if isinstance(value, int | float):
        return abs(value) >= _MIN_DISTINCTIVE_INTEGER or not float(value).is_integer()
    return value is not None and not isinstance(value, str)


def compute_digest(value: Any) -> int | None:
    """Of the entries of `value`, without labels. None unless it is distinctive data."""
    with suppress(Exception):  # `value` may be any object of the student's
        if is_distinctive(value) and (columns := _list_columns(value)):
            return zlib.crc32(b"".join(sorted(map(_encode_column, columns))))
    return None


def _list_columns(value: Any) -> list[Any]:
    if pandas := sys.modules.get("pandas"):
        if isinstance(value, pandas.DataFrame):
            return [column for _, column in value.items()]
        if isinstance(value, pandas.Series | pandas.Index):
            return [value]
        if isinstance(value, pandas.core.groupby.GroupBy):
            return [*_list_columns(value.obj), value.ngroup()]
    return [value] if isinstance(value, np.ndarray | np.number | float | int | list) else []


def _encode_column(column: Any) -> bytes:
    array = np.ravel(np.asarray(column))
    if array.dtype.kind not in "biuf":
        return ascii(array.tolist()).encode()
    # Single precision hides the rounding errors of another order of operations.
    return bytes((np.nan_to_num(array.astype(np.float32), nan=np.pi) + 0).tobytes())
