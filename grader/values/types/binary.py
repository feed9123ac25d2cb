"""Bytes, which must be equal. A bytearray counts as its bytes."""

from typing import Any

from grader.values.base import Sanitiser, ValueType


class BytesType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> bytes:
        view = memoryview(value)
        sanitiser.consume(view.nbytes + 2)
        return view.tobytes()

    def encode_value(self, value: Any) -> bytes:
        return bytes(value)
