"""Evaluates a test's assertions, outside the worker, on the operands that it observed."""

import functools
import importlib
import math
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from grader import testing
from grader.assignment.records import TESTING_NAME, Assertion, Test
from grader.values.base import OutputComparison
from grader.values.codec import decode_any, encode
from grader.values.comparison import compare_outputs
from grader.values.formatting import describe_value, format_literal
from grader.values.operands import MAX_OPERAND_BYTES, decode_operand
from grader.values.sanitising import sanitise_value
from grader.values.tolerance import Tolerance
from grader.values.types.unsupported import UnsupportedValue

LIBRARIES = ("numpy", "math", "cmath", "pandas", "pytest", "torch")  # that a condition may use
_MAX_BROADCAST_SIZE = 10**7
_MAX_VALUE_LENGTH, _MAX_OUTPUT_COUNT = 70, 30
_EXACT = Tolerance(0, 0)


class Violation(NamedTuple):
    assertion: Assertion | None  # None if the reply is malformed
    operands: list[Any]  # empty if the assertion ran too seldom or too often


@functools.cache
def _compile_condition(condition: str) -> tuple[CodeType, dict[str, Any]]:
    import unittest

    code = compile(condition, "<condition>", "eval")
    names: dict[str, Any] = {
        name: importlib.import_module(name) for name in LIBRARIES if name in code.co_names
    }
    names[TESTING_NAME] = SimpleNamespace(is_true=testing.is_true, unittest=unittest.TestCase())
    return code, names


def _is_too_large(operands: list[Any]) -> bool:
    """Whether broadcasting `operands`, as a row against a column, would exhaust memory."""
    with suppress(ValueError, TypeError, RuntimeError):
        shapes = [np.shape(operand) for operand in operands]
        limit = max(_MAX_BROADCAST_SIZE, *map(math.prod, shapes))
        return math.prod(np.broadcast_shapes(*shapes)) > limit
    return False


def evaluate_condition(condition: str, operands: list[Any]) -> bool:
    """Whether the author's expression `condition` holds, with `_0`, `_1`... as `operands`."""
    code, names = _compile_condition(condition)
    variables = {f"_{index}": operand for index, operand in enumerate(operands)}
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            return not _is_too_large(operands) and bool(eval(code, names | variables))
    except Exception:  # as in the test itself, where any exception is a failure
        return False


def _evaluate_observation(
    assertion: Assertion, occurrence: int, observed: list[bytes]
) -> tuple[list[Any], bool]:
    """The operands to report, and whether `assertion` holds for them."""
    values = {
        i: decode_operand(data)[0] for i, data in zip(assertion.observed, observed, strict=True)
    }
    stored = assertion.expected[min(occurrence, len(assertion.expected) - 1)]
    expected = {index: decode_operand(data)[0] for index, data in stored.items()}
    # An operand that is both observed and stored must satisfy the condition in both forms.
    variants = [values | expected, *([expected | values] if values.keys() & expected else [])]
    for variant in variants:
        operands = [variant[index] for index in range(len(variant))]
        if not evaluate_condition(assertion.condition, operands):
            return operands, False
    return operands, True


def find_violations(test: Test, observations: Any) -> Iterator[Violation]:
    """The assertions of `test` that `observations`, a worker's reply, violate, in order."""
    counts = Counter[str]()
    try:
        for name, *observed in observations:
            assertion = test.assertions[name]
            operands, holds = _evaluate_observation(assertion, counts[name], observed)
            counts[name] += 1
            if not holds:
                yield Violation(assertion, operands)
    except Exception:  # a forged reply
        yield Violation(None, [])
    for name, assertion in test.assertions.items():
        if assertion.count not in (None, counts[name]):
            yield Violation(assertion, [])


def to_plain_data(operand: Any) -> Any:
    """`operand` as reports and diagnosis take a result."""
    if isinstance(operand, UnsupportedValue):
        return operand
    return decode_any(encode(sanitise_value(operand, MAX_OPERAND_BYTES)))


def compare_operands(violation: Violation) -> list[OutputComparison]:
    """Actual beside expected, if `violation` is of two operands that should be equal or close."""
    assertion, operands = violation
    if not (assertion and assertion.compared and operands):
        return []
    actual, expected = (to_plain_data(operands[index]) for index in assertion.compared)
    names = (assertion.operands[assertion.compared[0]] or "result",)
    # The test's own tolerance is inside its condition, so the default one only marks entries.
    for tolerance in (Tolerance(), _EXACT):
        outputs = compare_outputs(actual, expected, names, tolerance)[:_MAX_OUTPUT_COUNT]
        if any(output.mismatch_kind for output in outputs):
            return outputs
    return [replace(output, mismatch_kind="type", mismatch_mask=None) for output in outputs[:1]]


def _format_operand(operand: Any) -> str:
    value = to_plain_data(operand)
    text = format_literal(value, 0, 12)
    with suppress(ValueError):  # an integer has too many digits
        if type(operand) in (list, tuple, float) and " object at 0x" not in repr(operand):
            text = repr(operand)
    return text if len(text) <= _MAX_VALUE_LENGTH and "\n" not in text else describe_value(value)


def describe_violation(violation: Violation) -> str:
    assertion, operands = violation
    if assertion is None:
        return "The test's results could not be read."
    if not operands:
        return "The test did not run each of its assertions as often as it does for a solution."
    if not assertion.source:
        return assertion.message
    if assertion.subject:
        actual, expected = map(_format_operand, operands)
        sentence = f"{assertion.subject} {actual}, where {expected} was expected."
        return f"{sentence} {assertion.message}".rstrip()
    values = [
        f"`{label}` is {_format_operand(operand)}"
        for label, operand in zip(assertion.operands, operands, strict=False)
        if label
    ]
    reason = f": {', and '.join(values)}" if values else ""
    return f"`{assertion.source}` does not hold{reason}. {assertion.message}".rstrip()
