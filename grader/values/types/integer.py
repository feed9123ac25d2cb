"""Python integers, of any size. Those that a float cannot hold exactly must be equal."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.results import Shown
from grader.values.base import Array, Comparer, Decode, OutputComparison, Sanitiser
from grader.values.types.array import ArrayType

_MAX_EXACT_FLOAT = 2**53
_MAX_PRINTED_BITS = 14_000  # str() refuses more than 4,300 digits
_MAX_FLOAT_BITS = 1023


def _is_large(value: int) -> bool:
    return abs(value) > _MAX_EXACT_FLOAT


class IntegerType(ArrayType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        number = value if type(value) is bool else int.__int__(value)
        sanitiser.consume(number.bit_length() // 4)
        return number

    def encode_value(self, value: Any) -> Any:
        number = int.__int__(value)
        if -(2**63) <= number < 2**63:
            return number
        return number.to_bytes(number.bit_length() // 8 + 1, "little", signed=True)

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        return int.from_bytes(data, "little", signed=True)

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        if not _is_large(expected):
            yield from super().compare_values(name, actual, expected, comparer)
        elif isinstance(actual, int | float):
            yield OutputComparison(name, actual, expected, None if actual == expected else "values")
        else:
            yield OutputComparison(name, actual, expected, "type")

    def describe_value(self, value: Any) -> str:
        if not _is_large(value):
            return "a number"
        if value.bit_length() > _MAX_PRINTED_BITS:
            return f"an integer of {value.bit_length()} bits, ending in {abs(value) % 10**12:012}"
        text = str(value)
        return text if len(text) <= 60 else f"{text[:20]}...{text[-20:]} ({len(text)} digits)"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        if _is_large(value):
            return Shown(name, self.describe_value(value))
        return super().format_value(name, value, mismatch_mask, digits)

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        return hex(value) if value.bit_length() > _MAX_PRINTED_BITS else repr(value)

    def to_array(self, value: Any) -> Array | None:
        if value.bit_length() > _MAX_FLOAT_BITS:
            return None
        return np.asarray(value if value.bit_length() < 64 else float(value))
