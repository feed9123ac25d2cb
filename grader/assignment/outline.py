"""The type and shape of a value: all that a self-check knows of a withheld answer."""

import math
from typing import Any

from grader.assignment.records import ExpectedResult, Outline
from grader.values.registry import get_value_type

NUMBER, BOOLEAN, ARRAY = "number", "bool", "array"
_SEQUENCES = ("list", "tuple")
# Comparison converts between these, so a self-check must not tell them apart.
_ARRAY_LIKE = (NUMBER, BOOLEAN, ARRAY, *_SEQUENCES, "Series", "Tensor")


def withhold_result(expected: ExpectedResult) -> ExpectedResult:
    """The public form of `expected`, which accepts any value of the same type and shape."""
    return ExpectedResult(withheld=True, outline=compute_outline(expected.value))


def compute_outline(value: Any) -> Outline:
    """Of the sanitised `value`. It has no keys, labels or text length, which may be the answer."""
    if hasattr(value, "shape") and type(value).__module__ != "numpy":
        return Outline(type(value).__name__, tuple(value.shape))
    if isinstance(value, list | tuple):
        return Outline(type(value).__name__, (len(value),))
    if (array := get_value_type(value).to_array(value)) is None:
        return Outline(type(value).__name__)
    if array.ndim:
        return Outline(ARRAY, array.shape)
    return Outline(BOOLEAN if array.dtype.kind == "b" or isinstance(value, bool) else NUMBER)


def matches_outline(value: Any, expected: Outline) -> bool:
    """Lenient, because a value that grading accepts has to pass the self-check."""
    actual = compute_outline(value)
    if actual == expected:
        return True
    if actual.type_name not in _ARRAY_LIKE or expected.type_name not in _ARRAY_LIKE:
        return False
    if actual.type_name in _SEQUENCES or expected.type_name in _SEQUENCES:
        if actual.shape[:1] == expected.shape[:1]:
            return True
        array = get_value_type(value).to_array(value)
        return array is not None and array.size == math.prod(expected.shape)
    return _squeeze_shape(actual) == _squeeze_shape(expected)


def _squeeze_shape(outline: Outline) -> list[int]:
    return [size for size in outline.shape if size != 1]


def describe_outline(outline: Outline) -> str:
    if outline.type_name == BOOLEAN:
        return "True or False"
    if outline.type_name in _SEQUENCES:
        return f"a {outline.type_name} of length {outline.shape[0]}"
    article = "an" if outline.type_name[0].lower() in "aeiou" else "a"
    shape = f" of shape {outline.shape}" if outline.shape else ""
    return f"{article} {outline.type_name}{shape}"
