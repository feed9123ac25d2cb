"""Sets and frozensets, which must have the same members."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.results import Shown
from grader.text import format_count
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
    join_literals,
)
from grader.values.members import normalise_member, sanitise_member, validate_members


def _get_sort_key(member: Any) -> tuple[int, Any]:
    if isinstance(member, int | float) and member == member:
        return 0, member
    return (1, member) if isinstance(member, str) else (2, encode(member))


def _sort_members(members: Any) -> list[Any]:
    """An order that does not depend on the process's hash seed."""
    return sorted(members, key=_get_sort_key)


def _find_absent_members(members: Any, others: Any) -> tuple[list[Any], Array]:
    """Those of `members` that `others` lacks, as a list and as a mask over the sorted members."""
    present, ordered = set(map(normalise_member, others)), _sort_members(members)
    mask = np.array([normalise_member(member) not in present for member in ordered], bool)
    return [ordered[index] for index in np.flatnonzero(mask)], mask


class SetType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        sanitiser.consume(8)
        members = [sanitise_member(member, sanitiser) for member in value]
        return frozenset(members) if issubclass(type(value), frozenset) else set(members)

    def encode_value(self, value: Any) -> bytes:
        return encode([isinstance(value, frozenset), _sort_members(value)])

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        is_frozen, members = require_list(decode(data))
        return (frozenset if is_frozen is True else set)(validate_members(require_list(members)))

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        if not isinstance(actual, set | frozenset):
            yield OutputComparison(name, actual, expected, "type")
            return
        missing, expected_mask = _find_absent_members(expected, actual)
        extra, actual_mask = _find_absent_members(actual, expected)
        if missing or extra or len(actual) != len(expected):
            details = describe_membership("member", missing, extra) or "with repeated members"
            difference = Difference(
                f"a set {details} as {describe_output(name)}",
                actual,
                expected,
                actual_mask,
                expected_mask,
            )
            yield OutputComparison(name, actual, expected, "values", difference=difference)
        else:
            yield OutputComparison(name, actual, expected)

    def describe_value(self, value: Any) -> str:
        return f"a set of {format_count(len(value), 'member')}"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        summary, members = self.describe_value(value), _sort_members(value)
        return build_column(name, summary, members, mismatch_mask, digits, lambda _: "")

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        text = f"{{{join_literals(_sort_members(value), indent, digits)}}}" if value else ""
        return f"frozenset({text})" if isinstance(value, frozenset) else text or "set()"
