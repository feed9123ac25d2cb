"""Dates, times and durations, from `datetime` or pandas. They are equal to the microsecond."""

from datetime import date, datetime, time, timedelta
from typing import Any

from grader.values.base import Decode, Sanitiser, ValueType, require_list
from grader.values.codec import decode_any, encode

# A datetime is also a date, so it comes first.
_CLASSES: dict[str, Any] = {"datetime": datetime, "date": date, "time": time}


class TemporalType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        sanitiser.consume(48)
        return decode_any(encode(value))

    def encode_value(self, value: Any) -> bytes:
        if isinstance(value, timedelta):
            return encode(["timedelta", [value.days, value.seconds, value.microseconds]])
        name = next(name for name, cls in _CLASSES.items() if isinstance(value, cls))
        return encode([name, _CLASSES[name].isoformat(value)])

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        name, fields = require_list(decode(data))
        if name == "timedelta":
            return timedelta(*require_list(fields))
        return _CLASSES[name].fromisoformat(fields)

    def describe_value(self, value: Any) -> str:
        return f"the {type(value).__name__} {self.format_cell(value, 0)}"

    def format_cell(self, value: Any, digits: int) -> str:
        return str(value).removesuffix(" 00:00:00")
