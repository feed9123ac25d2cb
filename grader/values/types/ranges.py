"""Ranges, which must give the same numbers. They are never expanded."""

import struct
from typing import Any

from grader.values.base import Decode, Sanitiser, ValueType
from grader.values.types.unsupported import UnsupportedValue

_BOUNDS = struct.Struct("<3q")


class RangeType(ValueType):
    def sanitise_value(self, value: range, sanitiser: Sanitiser) -> Any:
        sanitiser.consume(_BOUNDS.size + 2)
        is_small = max(map(abs, (value.start, value.stop, value.step))) < 2**63
        return value if is_small else UnsupportedValue("a huge range")

    def encode_value(self, value: range) -> bytes:
        return _BOUNDS.pack(value.start, value.stop, value.step)

    def decode_value(self, data: memoryview, decode: Decode) -> range:
        return range(*_BOUNDS.unpack(data))
