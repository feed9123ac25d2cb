"""Results that compare equal to the expected ones, but have a type that can break a caller."""

from typing import Any

import numpy as np

from grader.assignment.records import Part
from grader.scoring.case_result import CaseResult

_ENTRY_NAMES = {"b": "booleans", "i": "integers", "u": "integers", "f": "floats"}
_TYPE_NAMES = {bool: "a boolean", int: "an integer", float: "a float"}


def _describe_type(value: Any) -> str | None:
    if isinstance(value, np.ndarray):
        entry_name = _ENTRY_NAMES.get(value.dtype.kind)
        return f"an array of {entry_name}" if entry_name else None
    return "a list or tuple" if isinstance(value, list | tuple) else _TYPE_NAMES.get(type(value))


def _list_differences(part: Part, result: CaseResult) -> set[str]:
    actual, expected = result.outcome.value, result.case.expected.value
    has_several = len(part.returns) > 1 and isinstance(actual, list | tuple)
    pairs = zip(actual, expected, strict=False) if has_several else [(actual, expected)]
    descriptions = (map(_describe_type, pair) for pair in pairs)
    return {
        f"{actual_type}, where {expected_type} was expected"
        for actual_type, expected_type in descriptions
        if actual_type and expected_type and actual_type != expected_type
    }


def describe_type_difference(part: Part, results: list[CaseResult]) -> str:
    """How the type that `part` returned differs from the expected one in all `results`, or ""."""
    differences = [_list_differences(part, result) for result in results if result.outputs]
    if not part.is_plain_function or not differences:
        return ""
    return min(set.intersection(*differences), default="")
