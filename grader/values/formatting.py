"""Formats values for the report, and as Python source."""

from collections.abc import Iterator
from typing import Any

from grader.results import Comparison, Shown
from grader.values.base import Array, Difference, OutputComparison
from grader.values.comparison import get_arrays
from grader.values.registry import get_value_type
from grader.values.types.array import DEFAULT_DIGITS

_INPUT_DIGITS, _MAX_DIGITS = 8, 17


def describe_value(value: Any) -> str:
    """A phrase that completes "it returned ..."."""
    return get_value_type(value).describe_value(value)


def format_value(
    name: str, value: Any, mismatch_mask: Array | None = None, digits: int = DEFAULT_DIGITS
) -> Shown:
    return get_value_type(value).format_value(name, value, mismatch_mask, digits)


def format_literal(value: Any, indent: int = 0, digits: int = _INPUT_DIGITS) -> str:
    """`value` as a Python expression that starts at column `indent`."""
    return get_value_type(value).format_literal(value, indent, digits)


def format_inputs(inputs: dict[str, Any]) -> Iterator[Shown]:
    for name, value in inputs.items():
        if isinstance(value, dict) and any(array.ndim for array in get_arrays(value)):
            yield from format_inputs({f"{name}[{key!r}]": item for key, item in value.items()})
        else:
            yield format_value(name, value, digits=_INPUT_DIGITS)


def format_comparison(output: OutputComparison) -> Comparison:
    """Both sides of `output`, with enough digits to show each difference."""
    mask = output.mismatch_mask
    sides = output.difference or Difference("", output.actual, output.expected, mask, mask)
    for digits in range(DEFAULT_DIGITS, _MAX_DIGITS + 1):
        actual = format_value(output.name, sides.actual, sides.actual_mask, digits)
        expected = format_value(output.name, sides.expected, sides.expected_mask, digits)
        cells = set(actual.differing) & set(expected.differing)
        if all(actual.rows[i][j] != expected.rows[i][j] for i, j in cells):
            break
    else:  # they differ in their labels or types, which more digits do not show
        actual = format_value(output.name, sides.actual, sides.actual_mask)
        expected = format_value(output.name, sides.expected, sides.expected_mask)
    if output.mismatch_kind == "type" and type(output.expected) is list:
        expected = Shown(output.name, describe_value(output.expected))
    return Comparison(actual, expected, right=not output.mismatch_kind)


def format_comparisons(outputs: list[OutputComparison], max_count: int) -> tuple[Comparison, ...]:
    """At most `max_count` of `outputs`, in order. Those that differ have priority."""
    indices = sorted(range(len(outputs)), key=lambda index: not outputs[index].mismatch_kind)
    return tuple(format_comparison(outputs[index]) for index in sorted(indices[:max_count]))
