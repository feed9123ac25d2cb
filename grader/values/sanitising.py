"""Copies a value that student code returned, so that none of its methods run later."""

from typing import Any

from grader.values.registry import get_value_type
from grader.values.types.unsupported import UnsupportedValue

MAX_DEPTH = 12


class _LimitExceeded(Exception):
    pass


class _Sanitiser:
    def __init__(self, max_bytes: int) -> None:
        self.remaining_bytes, self._depth = max_bytes, 0

    def consume(self, byte_count: int) -> None:
        self.remaining_bytes -= byte_count
        if self.remaining_bytes < 0 or self._depth > MAX_DEPTH:
            raise _LimitExceeded

    def sanitise(self, value: Any) -> Any:
        self.consume(1)  # each type adds about what the rest of its encoding takes
        self._depth += 1
        sanitised = get_value_type(value).sanitise_value(value, self)
        self._depth -= 1
        return sanitised


def sanitise_value(value: Any, max_bytes: int) -> Any:
    """A copy of `value` that can be encoded. Past `max_bytes`, only a description of it."""
    try:
        return _Sanitiser(max_bytes).sanitise(value)
    except _LimitExceeded:
        return UnsupportedValue(f"a huge or deeply nested {type(value).__name__[:60]}")
