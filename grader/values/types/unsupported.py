"""Values of every other type, of which only a description leaves the worker."""

from typing import Any

from grader.text import replace_surrogates
from grader.values.base import Decode, Sanitiser, ValueType


class UnsupportedValue:
    """Takes the place of a value that cannot be encoded. It equals nothing."""

    def __init__(self, description: str) -> None:
        self.description = description


def describe_object(value: object) -> UnsupportedValue:
    return UnsupportedValue(f"an object of type {replace_surrogates(type(value).__name__)[:60]}")


class UnsupportedType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> UnsupportedValue:
        sanitiser.consume(80)
        return describe_object(value)

    def encode_value(self, value: Any) -> bytes:
        if not isinstance(value, UnsupportedValue):
            raise TypeError(f"a {type(value).__name__} is not plain data")
        return value.description.encode(errors="replace")

    def decode_value(self, data: memoryview, decode: Decode) -> UnsupportedValue:
        return UnsupportedValue(str(data[:200], "utf-8", "replace"))

    def describe_value(self, value: Any) -> str:
        described = value if isinstance(value, UnsupportedValue) else describe_object(value)
        return described.description

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        return f"<{self.describe_value(value)}>"
