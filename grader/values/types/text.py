"""Strings, which must be equal."""

from typing import Any

from grader.text import replace_surrogates
from grader.values.base import Sanitiser, ValueType


class TextType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> str:
        sanitiser.consume(str.__len__(value))
        text = replace_surrogates(value)
        sanitiser.consume(len(text.encode()) - len(text) + 4 * (len(text) > 7))
        return text

    def encode_value(self, value: Any) -> str:
        return str.__str__(value)

    def describe_value(self, value: Any) -> str:
        return f"the text {value[:60]!r}"
