"""Numbers and NumPy arrays. They are compared by type, shape, finiteness, then values."""

import struct
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.results import Shown
from grader.values.base import (
    Array,
    Comparer,
    Decode,
    MismatchKind,
    OutputComparison,
    Sanitiser,
    ValueType,
)
from grader.values.registry import get_value_type
from grader.values.tolerance import Tolerance
from grader.values.types.unsupported import UnsupportedValue

NUMERIC_KINDS = "biufc"
DEFAULT_DIGITS = 5
_MAX_ROW_COUNT, _MAX_COLUMN_COUNT = 10, 10
_MAX_EMPTY_DIMENSION = 2**20
_INTEGER_TOLERANCE = Tolerance(relative=0, absolute=1e-9)
_DTYPES = {
    dtype.str.encode(): dtype
    for code in "?" + np.typecodes["AllInteger"] + np.typecodes["AllFloat"]
    for dtype in (np.dtype(code), np.dtype(code).newbyteorder())
}


def to_array(value: Any) -> Array | None:
    """`value`, of any type, as a numeric array; None if it is not one."""
    if type(value) is np.ndarray:
        return value if value.dtype.kind in NUMERIC_KINDS else None
    return get_value_type(value).to_array(value)


def format_number(value: Any, digits: int = DEFAULT_DIGITS) -> str:
    if isinstance(value, bool | int | np.bool_ | np.integer):
        return str(value)
    text = f"{value + 0:.{digits}g}"
    return text + ".0" if text.lstrip("-").isdigit() else text


class ArrayType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        if issubclass(type(value), float):
            sanitiser.consume(8)
            return float.__float__(value)
        return _sanitise_array(np.asarray(value), sanitiser)

    def encode_value(self, value: Any) -> Any:
        array = np.asarray(value)
        if array.dtype.kind not in NUMERIC_KINDS:
            return _to_list(array)
        if array.dtype.kind != "c" and not isinstance(value, np.ndarray):
            return float(array) if array.dtype.kind == "f" else array.item()
        dtype = array.dtype.str.encode()
        return struct.pack(f"<4sI{array.ndim}Q", dtype, array.ndim, *array.shape) + array.tobytes()

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        dtype_name, ndim = struct.unpack_from("<4sI", data)
        dtype = _DTYPES[dtype_name.rstrip(b"\0")]
        shape = struct.unpack_from(f"<{ndim}Q", data, 8)
        # It has no bytes for a size limit to count, yet iterating over it would never end.
        if 0 in shape and max(shape) > _MAX_EMPTY_DIMENSION:
            raise ValueError(f"empty array has shape={shape}, and a dimension exceeds 2**20")
        return np.frombuffer(data, dtype, offset=8 + 8 * ndim).reshape(shape).copy()

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        expected_array, actual_array = to_array(expected), to_array(actual)
        if expected_array is None:
            yield from super().compare_values(name, actual, expected, comparer)
        elif actual_array is None:
            yield OutputComparison(name, actual, expected_array, "type")
        elif not _shapes_match(actual_array, expected_array, comparer.exact_shapes):
            yield OutputComparison(name, actual_array, expected_array, "shape")
        else:
            actual_array = actual_array.reshape(expected_array.shape)
            yield _compare_entries(name, actual_array, expected_array, comparer.tolerance)

    def describe_value(self, value: Any) -> str:
        return f"an array of shape {np.shape(value)}" if np.ndim(value) else "a number"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        array = self.to_array(value)
        if array is None:
            return super().format_value(name, value, mismatch_mask, digits)
        summary = f"shape {array.shape}" if array.ndim else "a number"
        if array.size == 0:
            return Shown(name, summary)
        table = _crop_to_table(array)
        rows = tuple(tuple(format_number(entry, digits) for entry in row) for row in table.tolist())
        mask = False if mismatch_mask is None else _crop_to_table(mismatch_mask)
        differing = tuple((row, column) for row, column in np.argwhere(mask).tolist())
        return Shown(name, summary, rows, differing, shortened=table.size < array.size)

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        if not isinstance(value, np.ndarray):
            return _format_number_literal(value, digits)
        text = np.array2string(
            value,
            max_line_width=86,
            separator=", ",
            prefix=" " * (indent + len("np.array(")),
            formatter={"all": lambda entry: _format_number_literal(entry, digits)},
        )
        return f"np.array({text})"

    def from_array(self, array: Array, original: Any) -> Any:
        return array[()]

    def to_array(self, value: Any) -> Array | None:
        try:
            array = np.asarray(value)
        except (ValueError, OverflowError):
            return None
        return array if array.dtype.kind in NUMERIC_KINDS else None


def _format_number_literal(number: Any, digits: int) -> str:
    if isinstance(number, str):
        return repr(str(number))
    return format_number(number, digits).replace("nan", "np.nan").replace("inf", "np.inf")


def _to_list(array: Array) -> Any:
    """NumPy lists times in nanoseconds as integers, and in microseconds as `datetime` objects."""
    is_time = array.dtype.kind in "mM"
    return (array.astype(f"{array.dtype.kind}8[us]") if is_time else array).tolist()


def _sanitise_array(array: Array, sanitiser: Sanitiser) -> Any:
    if array.dtype.kind not in NUMERIC_KINDS:
        if array.size > sanitiser.remaining_bytes:
            return UnsupportedValue(f"a huge array of shape {array.shape}")
        items = sanitiser.sanitise(_to_list(array))
        return list(items) if array.ndim else items  # a bare list, which a tuple may equal
    if array.ndim == 0 and array.dtype.kind != "c":
        return sanitiser.sanitise(float(array) if array.dtype.kind == "f" else array.item())
    if array.nbytes > sanitiser.remaining_bytes:
        return UnsupportedValue(f"a huge array of shape {array.shape}")
    sanitiser.remaining_bytes -= array.nbytes + 8 * array.ndim + 12
    return array if array.ndim else array[()]


def _is_vector(array: Array) -> bool:
    return array.ndim < 2 or (array.ndim == 2 and 1 in array.shape)


def _shapes_match(actual: Array, expected: Array, exact_shapes: bool) -> bool:
    if exact_shapes or actual.shape == expected.shape:
        return actual.shape == expected.shape
    return actual.size == expected.size and _is_vector(actual) and _is_vector(expected)


def _is_all_true(mask: Array) -> bool:
    """Four times as fast as `.all()` on the small arrays that most cases have."""
    return bool(np.count_nonzero(mask) == mask.size)


def _compare_entries(
    name: str, actual: Array, expected: Array, tolerance: Tolerance
) -> OutputComparison:
    if expected.dtype.kind in "biu":
        tolerance = _INTEGER_TOLERANCE
    target = expected if expected.dtype.kind in "fc" else expected.astype(float)
    with np.errstate(all="ignore"):
        excess = abs(actual - target) - tolerance.relative * abs(target)
    is_close = np.asarray(excess <= tolerance.absolute)
    if expected.dtype.kind == actual.dtype.kind == "i":  # a float cannot hold every integer
        is_close = np.asarray(actual == expected)
    if _is_all_true(is_close):
        return OutputComparison(name, actual, expected)
    if _is_all_true(np.isfinite(excess)):
        return OutputComparison(name, actual, expected, "values", np.asarray(~is_close))
    mask = ~(is_close | (actual == target) | (np.isnan(actual) & np.isnan(target)))
    if not mask.any():
        return OutputComparison(name, actual, expected)
    kind: MismatchKind = "finite" if (mask & ~np.isfinite(actual)).any() else "values"
    return OutputComparison(name, actual, expected, kind, np.asarray(mask))


def _crop_to_table(array: Array) -> Array:
    table = array.reshape(-1, array.shape[-1]) if array.ndim else array.reshape(1, 1)
    return table[:_MAX_ROW_COUNT, :_MAX_COLUMN_COUNT]
