"""Lists and tuples.

A regular nest of numbers is an array, whatever holds it. A tuple differs from a list only in plain
non-numeric Python: where there is text, bytes or None, and no array or table.
"""

from collections.abc import Iterator
from types import NoneType
from typing import Any

import numpy as np

from grader.results import Shown
from grader.text import format_count
from grader.values.base import (
    Array,
    Comparer,
    Decode,
    Difference,
    MismatchKind,
    OutputComparison,
    Sanitiser,
    require_list,
)
from grader.values.codec import encode
from grader.values.layout import build_column, format_cell, join_literals
from grader.values.types.array import ArrayType

_NON_NUMERIC_CLASSES = {str, bytes, NoneType}
_PLAIN_CLASSES = {bool, int, float, *_NON_NUMERIC_CLASSES}


class ExactList(list[Any]):
    """A result that is a list of plain non-numeric Python, and so equals no tuple.

    A bare `list` may have been a tuple: version 1 stored both alike.
    """


def _collect_leaf_classes(items: Any, containers: tuple[type, ...]) -> set[type]:
    classes = set(map(type, items))
    leaf_classes = {cls for cls in classes if not issubclass(cls, containers)}
    for item in items if leaf_classes != classes else ():
        if isinstance(item, containers):
            children = item.items() if isinstance(item, dict) else item
            leaf_classes |= _collect_leaf_classes(children, containers)
    return leaf_classes


def _is_plain_python(items: Any) -> bool:
    classes = _collect_leaf_classes(items, (list, tuple, set, frozenset, dict))
    return classes <= _PLAIN_CLASSES and not classes.isdisjoint(_NON_NUMERIC_CLASSES)


class SequenceType(ArrayType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        items = [sanitiser.sanitise(item) for item in value]
        sanitiser.consume(min(len(items), 4))
        if not _is_plain_python(items):
            return items
        sanitiser.consume(3)
        return tuple(items) if issubclass(type(value), tuple) else ExactList(items)

    def encode_value(self, value: Any) -> Any:
        return list(value)

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        if (array := self.to_array(expected)) is not None:
            yield from comparer.compare(name, actual, array)
        elif not isinstance(actual, list | tuple):
            yield OutputComparison(name, actual, expected, "type")
        elif type(expected) is not list and _is_plain_python(expected):
            yield self._compare_plain_items(name, actual, expected, comparer)
        elif len(actual) == len(expected):
            for index, item in enumerate(expected):
                yield from comparer.compare(f"{name}[{index}]", actual[index], item)
        else:
            yield OutputComparison(name, actual, expected, "type")

    def _compare_plain_items(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> OutputComparison:
        """One output for the whole sequence, so that the report shows it whole."""
        if {type(actual), type(expected)} == {tuple, ExactList}:
            return OutputComparison(name, actual, expected, "type")
        mask = np.ones(max(len(actual), len(expected)), bool)
        for index, pair in enumerate(zip(actual, expected, strict=False)):
            mask[index] = not comparer.is_equal(*pair)
        if not mask.any():
            return OutputComparison(name, actual, expected)
        message, index = "", int(mask.argmax())
        if len(actual) == len(expected):
            message = (
                f"{format_cell(actual[index])} as {name}[{index}], "
                f"where {format_cell(expected[index])} was expected"
            )
        masks = mask[: len(actual)], mask[: len(expected)]
        difference = Difference(message, actual, expected, *masks)
        kind: MismatchKind = "values" if message else "type"
        return OutputComparison(name, actual, expected, kind, difference=difference)

    def describe_value(self, value: Any) -> str:
        return format_count(len(value), "value")

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        if self.to_array(value) is not None:
            return super().format_value(name, value, mismatch_mask, digits)
        return build_column(name, self.describe_value(value), value, mismatch_mask, digits, str)

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        return f"[{join_literals(value, indent, digits)}]"

    def to_array(self, value: Any) -> Array | None:
        classes = _collect_leaf_classes(value, (list, tuple))
        numeric = (int, float, complex, np.generic, np.ndarray)
        return super().to_array(value) if all(issubclass(c, numeric) for c in classes) else None


class ExactListType(SequenceType):
    def encode_value(self, value: Any) -> bytes:
        return encode(list(value))

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        return ExactList(require_list(decode(data)))

    def describe_value(self, value: Any) -> str:
        return f"a list of {format_count(len(value), 'item')}"


class TupleType(ExactListType):
    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        return tuple(require_list(decode(data)))

    def describe_value(self, value: Any) -> str:
        return f"a tuple of {format_count(len(value), 'item')}"

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        return f"({join_literals(value, indent, digits)}{',' * (len(value) == 1)})"
