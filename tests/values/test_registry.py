"""A value type is one class and one registration."""

from fractions import Fraction

import pytest

from grader.assignment.records import ExpectedResult
from grader.values import registry
from grader.values.base import ValueType, require_list
from grader.values.codec import Decoder, encode
from grader.values.formatting import format_comparison, format_literal
from tests.values.results import compare_results


class FractionType(ValueType):
    def encode_value(self, value):
        return encode([value.numerator, value.denominator])

    def decode_value(self, data, decode):
        return Fraction(*require_list(decode(data)))


@pytest.fixture
def register_fraction(monkeypatch):
    registration = registry.Registration(f"{__name__}:FractionType", ("fractions.Fraction",), 99)
    monkeypatch.setattr(registry, "VALUE_TYPES", [registration, *registry.VALUE_TYPES])
    registry._find_class_registration.cache_clear()
    yield
    registry._find_class_registration.cache_clear()


def test_a_registered_type_is_stored_compared_and_shown(register_fraction):
    value = {"odds": (Fraction(1, 3), {Fraction(10**30, 7)})}
    assert Decoder(ExpectedResult)(encode(ExpectedResult(value))).value == value
    assert format_literal([Fraction(1, 3)]) == "[Fraction(1, 3)]"
    [output] = compare_results({"odds": Fraction(1, 2)}, {"odds": Fraction(1, 3)})
    assert output.mismatch_kind == "values"
    assert format_comparison(output).expected.summary == "Fraction(1, 3)"


def test_extension_codes_are_unique():
    codes = [entry.extension_code for entry in registry.VALUE_TYPES if entry.extension_code]
    assert len(codes) == len(set(codes))
