"""Dicts and their subclasses. The expected keys must be present, in any order.

A bare dict with text or integer keys may be a record of named results, so other keys are ignored.
Any other dict is data, in which an extra key is a fault.
"""

import itertools
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.results import Shown
from grader.values.base import (
    Array,
    Comparer,
    Decode,
    Difference,
    OutputComparison,
    Sanitiser,
    ValueType,
    require_list,
)
from grader.values.codec import encode
from grader.values.layout import (
    build_column,
    describe_membership,
    describe_output,
    format_cell,
    join_literals,
)
from grader.values.members import normalise_member, sanitise_member, validate_members

_MAX_LISTED_KEY_COUNT = 8
_CLASSES: dict[str, type] = {cls.__name__: cls for cls in (Counter, OrderedDict, defaultdict, dict)}
_FACTORIES = {cls.__name__: cls for cls in (int, float, str, list, set, dict, Counter)}


def _get_class_names(value: Any) -> tuple[str, str | None]:
    """The name of the standard class of `value`, and that of its default factory."""
    class_name = next(name for name, cls in _CLASSES.items() if issubclass(type(value), cls))
    factory = value.default_factory if class_name == "defaultdict" else None
    return class_name, next((name for name, cls in _FACTORIES.items() if cls is factory), None)


def _create_mapping(class_name: str, factory_name: str | None, items: dict[Any, Any]) -> Any:
    if class_name == "defaultdict":
        return defaultdict(_FACTORIES[factory_name] if factory_name else None, items)
    return _CLASSES[class_name](items)


def _allows_extra_keys(expected: Any) -> bool:
    return type(expected) is dict and all(isinstance(key, str | int) for key in expected)


def _is_default(mapping: Any, item: Any) -> bool:
    """Whether `mapping` gives `item` for a key that it lacks, as a Counter gives 0."""
    is_empty = isinstance(item, int | float | list | set | dict | str) and not item
    return is_empty and isinstance(mapping, Counter | defaultdict)


def _match_keys(actual: Any, expected: Any) -> tuple[dict[Any, Any], list[Any], list[Any]]:
    """The actual key of each expected one that has it, then the missing keys and the extra ones."""
    matches = {key: key for key in expected if key in actual}
    unmatched = {normalise_member(key): key for key in actual if key not in expected}
    for key in expected:
        if key not in matches and normalise_member(key) in unmatched:
            matches[key] = unmatched.pop(normalise_member(key))
    missing = [k for k in expected if k not in matches and not _is_default(expected, expected[k])]
    extra = [key for key in unmatched.values() if not _is_default(expected, actual[key])]
    return matches, missing, [] if _allows_extra_keys(expected) else extra


class MappingType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        sanitiser.consume(4 if type(value) is dict else 32)
        items = {sanitise_member(k, sanitiser): sanitiser.sanitise(v) for k, v in value.items()}
        return _create_mapping(*_get_class_names(value), items)

    def encode_value(self, value: Any) -> bytes:
        return encode([*_get_class_names(value), list(value), list(value.values())])

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        class_name, factory_name, keys, items = require_list(decode(data))
        pairs = zip(validate_members(require_list(keys)), require_list(items), strict=True)
        return _create_mapping(class_name, factory_name, dict(pairs))

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        if not isinstance(actual, dict):
            yield OutputComparison(name, actual, expected, "type")
            return
        matches, missing, extra = _match_keys(actual, expected)
        if missing or extra:
            unmatched = {*missing, *extra}
            masks = (np.array([k in unmatched for k in side], bool) for side in (actual, expected))
            message = (
                f"a dict {describe_membership('key', missing, extra)} as {describe_output(name)}"
            )
            difference = Difference(message, actual, expected, *masks)
            yield OutputComparison(name, actual, expected, "type", difference=difference)
            return
        for key, actual_key in matches.items():
            label = repr(key) if isinstance(key, str) else format_cell(key, 12)
            yield from comparer.compare(f"{name}[{label}]", actual[actual_key], expected[key])

    def describe_value(self, value: Any) -> str:
        keys = ", ".join(map(format_cell, itertools.islice(value, _MAX_LISTED_KEY_COUNT)))
        return f"a dict with the keys {keys}" if keys else "an empty dict"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        keys, items = list(value), list(value.values())
        summary = f"a dict of {len(keys)} key{'s' * (len(keys) != 1)}"
        return build_column(
            name, summary, items, mismatch_mask, digits, lambda index: format_cell(keys[index])
        )

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        class_name, factory_name = _get_class_names(value)
        prefix = {"dict": "", "defaultdict": f"defaultdict({factory_name}, "}.get(
            class_name, f"{class_name}("
        )
        indent += len(prefix) + 1
        keys = (join_literals([key], indent, digits) for key in value)
        entries = (
            f"{key}: {join_literals([item], indent + len(key) + 2, digits)}"
            for key, item in zip(keys, value.values(), strict=True)
        )
        return prefix + "{" + (",\n" + " " * indent).join(entries) + "}" + ")" * bool(prefix)
