import contextlib
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.values.codec import DecodeError, decode_any, encode, restore_objects
from grader.values.comparison import compare_outputs
from grader.values.formatting import format_comparison, format_literal
from grader.values.sanitising import sanitise_value
from tests.values.results import compare_results, get_mismatch_kinds, send_result

SALES = pd.DataFrame(
    {"city": ["Oslo", "Lima", None], "units": [3, 5, 8], "price": [1.5, np.nan, 2.25]},
    index=pd.Index(["a", "b", "c"], name="shop"),
)
DATES = pd.date_range("2024-03-30", periods=3)
MIXED = pd.DataFrame(
    {
        "level": pd.Categorical(["low", None, "high"], ["low", "mid", "high"], ordered=True),
        "day": pd.to_datetime(["2024-01-01", None, "2024-01-03"]),
        "local": DATES.tz_localize("Europe/Paris"),
        "delay": pd.to_timedelta([1, None, 3], unit="h"),
        "count": pd.array([1, None, 3], dtype="Int64"),
        "flag": pd.array([True, None, False], dtype="boolean"),
        "text": pd.array(["a", None, "c"], dtype="string"),
        "month": DATES.to_period("M"),
        "bin": pd.cut([1, 5, 20], [0, 3, 10]),
        "any": [1, "a", (2, "b")],
        "small": np.array([1, 2, 3], "float32"),
    }
)
TABLES = {
    "labelled": SALES,
    "mixed": MIXED,
    "empty": SALES.iloc[:0],
    "no columns": pd.DataFrame(),
    "duplicates": pd.DataFrame([[1, 2], [3, 4]], columns=["a", "a"], index=[7, 7]),
    "two levels": SALES.groupby(["city", "units"]).agg({"price": ["min", "max"]}),
    "time series": pd.Series([1.0, 2.0, 3.0], DATES, name="load"),
    "counts of bins": MIXED["bin"].value_counts(),
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_is_an_identical_input_and_an_equal_result(table):
    restored = restore_objects(decode_any(encode({"x": [table]})))["x"][0]
    is_frame = isinstance(table, pd.DataFrame)
    (pd.testing.assert_frame_equal if is_frame else pd.testing.assert_series_equal)(restored, table)
    assert get_mismatch_kinds(restored, table) == [None]
    assert format_comparison(compare_results(restored, table)[0]).right
    assert not any(get_mismatch_kinds(restore_objects(send_result(table)), table))


def test_an_input_table_is_writable_and_a_change_alters_its_encoding():
    restored = restore_objects(SALES)
    assert encode(restored) == encode(SALES)
    restored.loc["a", "units"] = 0
    assert encode(restored) != encode(SALES)


def test_an_index_is_an_input():
    for index in (DATES, SALES.columns, TABLES["two levels"].index):
        pd.testing.assert_index_equal(restore_objects(index), index)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (SALES[["price", "city", "units"]], SALES),
        (SALES.astype({"units": float, "city": "category"}), SALES),
        (SALES.convert_dtypes().rename_axis(None), SALES),
        (SALES.units.rename("other") + 1e-12, SALES.units),
        (pd.Series(DATES.as_unit("s")), pd.Series(DATES.as_unit("ns"))),
        (list(SALES), SALES.columns),
        (SALES.columns, list(SALES)),
        (SALES.city.dropna().unique(), ["Oslo", "Lima"]),
        (SALES.units, np.array([3, 5, 8])),
        (DATES[0], DATES[0].to_pydatetime()),
        (pd.NA, np.nan),
    ],
)
def test_equivalent_results_are_equal(actual, expected):
    assert not any(get_mismatch_kinds(actual, expected))


@pytest.mark.parametrize(
    ("actual", "message"),
    [
        (SALES.rename(columns={"city": "town"}), "column 'city' and with the extra column 'town'"),
        (SALES.dropna(), "1 row in its result, not the expected 3"),
        (SALES.iloc[::-1], "the rows of its result in a different order"),
        (SALES.reset_index(drop=True), "the index label 0 in row 0 of its result, where 'a' was"),
        (SALES.fillna({"price": 0}), "1 of the 9 entries of its result, first at ['b', 'price']"),
        (SALES.astype({"units": str}), "3 of the 9 entries"),
    ],
)
def test_a_difference_is_described(actual, message):
    [output] = compare_results(actual, SALES)
    assert output.mismatch_kind
    assert message in output.difference.message


def test_a_series_equals_no_frame_and_no_array():
    for actual in (SALES[["units"]], SALES.units.to_numpy(), SALES.units.to_dict()):
        assert get_mismatch_kinds(actual, SALES.units) == ["type"]


def test_a_long_table_is_cropped_around_the_cell_that_differs():
    expected = pd.DataFrame(np.ones((500, 30))).add_prefix("c")
    actual = expected.copy()
    actual.loc[400, "c25"] = 1.00002
    shown = format_comparison(compare_results(actual, expected)[0]).yours
    [(row, column)] = shown.differing
    assert (shown.row_labels[row], shown.column_labels[column]) == ("400", "c25")
    assert (shown.rows[row][column], shown.shortened) == ("1.00002", True)


@pytest.mark.parametrize("name", ["labelled", "time series", "two levels"])
def test_a_literal_rebuilds_the_table(name):
    rebuilt = eval(format_literal(send_result(TABLES[name])), {"pd": pd, "np": np})
    assert get_mismatch_kinds(rebuilt, TABLES[name]) == [None]


def test_a_huge_table_is_only_described():
    for table in (
        pd.DataFrame(np.ones((50, 50))),
        pd.Series(["text"] * 900),
        pd.RangeIndex(10**12),
    ):
        assert "huge" in sanitise_value(table, 1000).description


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, 10**6), st.integers(0, 255))
def test_a_damaged_table_is_compared_or_rejected(offset, byte):
    expected = send_result(SALES)
    data = bytearray(encode(expected))
    data[offset % len(data)] = byte
    with contextlib.suppress(DecodeError):
        [output] = compare_outputs(decode_any(data), expected)
        assert format_comparison(output).right == (output.mismatch_kind is None)


def test_comparing_imports_no_pandas():
    code = (
        "import sys; from grader.values import codec, comparison, formatting;"
        "table = codec.decode_any(sys.stdin.buffer.read());"
        "[output] = comparison.compare_outputs(table, table);"
        "print(formatting.format_comparison(output).right, 'pandas' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], input=encode(MIXED))
    assert printed.split() == [b"True", b"False"]
