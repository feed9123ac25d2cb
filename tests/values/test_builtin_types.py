"""Python's own types, as inputs, as results and inside records."""

import contextlib
import datetime as dt
from collections import Counter, OrderedDict, defaultdict, namedtuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from grader.assignment.records import Case, ExpectedResult, PictureData
from grader.sandbox.protocol import Arguments
from grader.values.codec import DecodeError, Decoder, decode_any, encode
from grader.values.comparison import compare_outputs
from grader.values.formatting import format_literal, format_value
from grader.values.sanitising import sanitise_value
from grader.values.types.function import ExpressionFunction
from grader.values.types.unsupported import UnsupportedValue
from tests.values.results import compare_results, get_mismatch_kinds, send_result

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
VALUES = [
    (1, (2.5, "a"), [3, (4,)], ()),
    {1, "a", (2, 3), frozenset({4})},
    frozenset(),
    set(),
    {(0, 1): {2}, 0.5: (1,), None: [], 2**70: b"\0"},
    Counter("banana"),
    defaultdict(list, a=[1]),
    OrderedDict(b=1, a=2),
    [2**63, -(2**200), 5],
    range(1, 10, 3),
    [dt.date(2020, 2, 29), dt.datetime(2020, 1, 1, 3, tzinfo=dt.UTC), dt.timedelta(-1, 5)],
]


@pytest.mark.parametrize("value", VALUES)
def test_a_value_keeps_its_type_inside_records(value):
    case = Decoder(Case)(encode(Case({"x": value}, ExpectedResult(value, changed=("x",)))))
    picture = Decoder(PictureData)(encode(PictureData({}, (value,))))
    arguments = Decoder(Arguments)(encode(Arguments({"x": value}, {})))
    copies = case.inputs["x"], case.expected.value, picture.expected[0], arguments.by_position["x"]
    for copy in (*copies, decode_any(encode(value))):
        assert copy == value
        assert format_literal(copy) == format_literal(value)
    assert case.expected.changed == ("x",)


@pytest.mark.parametrize("value", VALUES)
def test_a_value_equals_itself_and_its_literal(value):
    assert not any(get_mismatch_kinds(value, value))
    assert any(get_mismatch_kinds("other", value))
    names = {"Counter": Counter, "defaultdict": defaultdict, "OrderedDict": OrderedDict}
    rebuilt = eval(format_literal(value), names | {"datetime": dt})
    assert (type(rebuilt), rebuilt) == (type(value), value)


@pytest.mark.parametrize(
    ("actual", "expected", "is_equal"),
    [
        (("a", "b"), ["a", "b"], False),
        (["a", 1], ("a", 1), False),
        ([["a", 1]], [("a", 1)], False),
        ([("a", np.float32(0.1))], [("a", 0.1)], True),
        (namedtuple("Pair", "name count")("a", 1), ("a", 1), True),
        (np.array(["a", "b"]), ["a", "b"], True),
        (["a"], ["a", "b"], False),
        ((1, 2), [1, 2], True),
        ([0.5, np.ones(2)], (0.5, np.ones(2)), True),
        (frozenset({np.int64(1), 0.1 + 0.2}), {1, 0.3}, True),
        ([1, 2], {1, 2}, False),
        ({1, 2, 3}, {1, 2}, False),
        ({(1, 2)}, {(2, 1)}, False),
        ({"a": 2, "z": 0}, Counter("aa"), True),
        ({"a": 2, "z": 1}, Counter("aa"), False),
        (Counter("aa"), {"a": 2}, True),
        ({}, defaultdict(list, a=[]), True),
        (defaultdict(lambda: 1), {"a": 1}, False),
        ({0.1 + 0.2: 1}, {0.3: 1}, True),
        ({(0, 1): 1, (1, 1): 2}, {(0, 1): 1}, False),
        (10**30 + 1, 10**30, False),
        (1e30, 10**30, False),
        (10**30, 1e30, True),
        (2**60 + 1, 2**60, False),
        ([2**60 + 1], [2**60], False),
        ([1, 10**30], (1, 10**30), True),
        (np.array([1, np.nan]), [1, float("nan")], True),
        (np.array([1, 0]), [1, float("nan")], False),
        (bytearray(b"a"), b"a", True),
        ("a", b"a", False),
        (range(0, 5, 2), range(0, 6, 2), True),
        ([range(10**15)], [1, 2], False),
        (np.datetime64("2020-01-01T00:00:00.000000000"), dt.datetime(2020, 1, 1), True),
    ],
)
def test_results_are_compared_as_documented(actual, expected, is_equal):
    assert (not any(get_mismatch_kinds(actual, expected))) == is_equal


def test_several_results_may_be_a_list_or_a_tuple():
    assert get_mismatch_kinds(["a", 1], ("a", 1), result_names=("label", "count")) == [None, None]


def test_a_list_stored_by_version_1_equals_a_tuple():
    stored = decode_any(msgpack.encode([("a", 1), ("b", 2)]))
    for actual in ([("a", 1), ("b", 2)], (["a", 1], ["b", 2])):
        assert not any(o.mismatch_kind for o in compare_outputs(send_result(actual), stored))


def test_a_set_difference_names_its_members():
    [output] = compare_results({"a", "c"}, {"a", "b"})
    assert output.difference.message == (
        "a set without the member 'b' and with the extra member 'c' as its result"
    )


def test_an_integer_too_long_for_str_is_shown():
    assert "16610 bits" in format_value("n", send_result(10**5000)).summary


def test_a_large_correct_result_fits_twice_its_encoded_size():
    for value in (list(range(100)) * 50, ["ab"] * 5000, {(i, "a") for i in range(5000)}):
        max_bytes = 2 * len(encode(send_result(value))) + 1000
        assert type(sanitise_value(value, max_bytes)) is not UnsupportedValue


def test_a_generator_resumes_from_its_state_and_drawing_does_not_change_its_encoding():
    for bit_generator in (np.random.PCG64, np.random.MT19937, np.random.Philox):
        original = np.random.Generator(bit_generator(3))
        original.normal()
        data = encode(original)
        copy = decode_any(data)
        assert copy.normal(size=3).tolist() == original.normal(size=3).tolist()
        assert encode(copy) == data


def test_a_function_input_has_any_arity():
    assert decode_any(encode(ExpressionFunction("lambda t, y: t - y")))(5, y=2) == 3
    assert ExpressionFunction("lambda: 7")() == 7
    assert decode_any(msgpack.encode(msgpack.Ext(3, b"np.abs(x) + 1")))(-2) == 3


def test_a_set_of_colliding_members_is_rejected():
    members = [index * (2**61 - 1) for index in range(1000)]
    with pytest.raises(DecodeError, match="share a hash"):
        decode_any(msgpack.encode(msgpack.Ext(8, encode([False, members]))))


@quick
@given(
    st.integers(1, 20),
    st.recursive(
        st.none() | st.integers() | st.text(max_size=3) | st.sampled_from([*VALUES, "timedelta"]),
        lambda items: st.lists(items, max_size=4),
    ),
)
def test_a_malformed_extension_is_a_value_or_a_decode_error(extension_code, content):
    with contextlib.suppress(DecodeError):
        value = decode_any(msgpack.encode(msgpack.Ext(extension_code, encode(content))))
        assert format_value("result", value).name == "result"
