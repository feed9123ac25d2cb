"""How a wrong answer relates to the expected one. No message holds a number."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.diagnosis.diagnostics import OUTPUT_RELATION_PRIORITY, Diagnostic, DiagnosticKind
from grader.instrumentation.digests import is_distinctive
from grader.values.base import Array
from grader.values.registry import get_value_type
from grader.values.tolerance import Tolerance
from grader.values.types.table.model import TableData

_RELATION = DiagnosticKind("wrong", OUTPUT_RELATION_PRIORITY)
_UNIT_FACTORS = (100, 1000, 60, 3600, 24, 180 / np.pi)
_MAX_ROUNDED_DECIMALS = 6
_MIN_SIGNIFICANT_SHARE = 0.9  # of a value, that rounding leaves


def _diagnose(cause: str, text: str, next_step: str) -> Diagnostic:
    return Diagnostic(_RELATION, text, next_step, cause)


_SCALE = _diagnose(
    "uses another unit",
    "It has another unit or scale than the question asks for.",
    "Check the unit in the question, and whether it asks for a fraction or a percentage.",
)
_SIGN = _diagnose(
    "has the wrong sign", "Its sign is wrong.", "Check the order of each subtraction."
)
_COMPLEMENT = _diagnose(
    "counts the other cases",
    "It measures other cases than those that the question asks about.",
    "Check which rows your condition selects.",
)
_ROUNDED = _diagnose(
    "is rounded",
    "It has lost precision.",
    "Assign the computed value itself, without rounding it or typing it in.",
)
_ORDER = _diagnose(
    "is in another order",
    "It has the right entries, in another order.",
    "Check the order that the question asks for.",
)
_LABELS = _diagnose(
    "has other labels",
    "It has the right entries, with other labels.",
    "Compare its index and column names with the question.",
)


def _list_rows(value: Any) -> list[str]:
    if isinstance(value, TableData):
        rows: list[Any] = list(zip(*(column.to_list() for column in value.columns), strict=True))
    elif isinstance(value, np.ndarray) and value.ndim:
        rows = value.reshape(len(value), value.size // max(len(value), 1)).tolist()
    else:
        rows = [[entry] for entry in value] if isinstance(value, list | tuple) else []
    return [
        repr([f"{cell:.6g}" if isinstance(cell, int | float) else cell for cell in row])
        for row in rows
    ]


def _to_numbers(value: Any) -> Array | None:
    array = get_value_type(value).to_array(value)
    is_numeric = array is not None and array.dtype.kind in "iuf" and array.size
    return np.ravel(array).astype(float) if array is not None and is_numeric else None


def _list_variants(expected: Array) -> Iterator[tuple[Array, Diagnostic]]:
    yield -expected, _SIGN
    if ((expected >= 0) & (expected <= 1)).all():
        yield 1 - expected, _COMPLEMENT
    for factor in _UNIT_FACTORS:
        yield from ((expected * factor, _SCALE), (expected / factor, _SCALE))
    for scale in 10.0 ** np.arange(_MAX_ROUNDED_DECIMALS):
        for rounded in (np.round(expected * scale) / scale, np.trunc(expected * scale) / scale):
            if np.nansum(abs(rounded)) >= _MIN_SIGNIFICANT_SHARE * np.nansum(abs(expected)):
                yield rounded, _ROUNDED


def find_relation(actual: Any, expected: Any, tolerance: Tolerance) -> Diagnostic | None:
    """Both values are sanitised, and `actual` is not `expected` within `tolerance`."""
    if not is_distinctive(expected):
        return None  # a relation would be a coincidence, or would give the answer away
    actual_rows, expected_rows = _list_rows(actual), _list_rows(expected)
    if expected_rows and sorted(actual_rows) == sorted(expected_rows):
        if actual_rows != expected_rows:
            return _ORDER
        return _LABELS if type(actual) is type(expected) is TableData else None
    actual, expected = _to_numbers(actual), _to_numbers(expected)
    if actual is None or expected is None or actual.size != expected.size:
        return None
    for variant, diagnostic in _list_variants(expected):
        if np.allclose(actual, variant, tolerance.relative, 0, equal_nan=True):
            return diagnostic
    return None
