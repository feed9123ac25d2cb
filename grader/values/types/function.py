"""Functions as inputs, which are stored as the text of an expression."""

import math
import re
from functools import cached_property
from typing import Any

import numpy as np

from grader.values.base import Decode, Sanitiser, ValueType
from grader.values.types.unsupported import describe_object


class ExpressionFunction:
    """`expression` is a lambda, or the body of a function of x. It is evaluated on first use."""

    def __init__(self, expression: str) -> None:
        self.expression = expression

    def __repr__(self) -> str:
        text = self.expression.strip()
        return text if re.match(r"lambda\b", text) else f"lambda x: {text}"

    @cached_property
    def _function(self) -> Any:
        return eval(repr(self), {"np": np, "math": math})

    @property
    def parameter_count(self) -> int:
        return int(self._function.__code__.co_argcount)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._function(*arguments, **keywords)


class FunctionType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        return describe_object(value)  # a function is an input, never a result

    def encode_value(self, value: ExpressionFunction) -> bytes:
        return value.expression.encode()

    def decode_value(self, data: memoryview, decode: Decode) -> ExpressionFunction:
        return ExpressionFunction(str(data, "utf-8"))
