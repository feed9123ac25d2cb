"""The `ValueType` of DataFrames, Series, indices and pandas' extension arrays."""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.results import Shown
from grader.text import format_count
from grader.values.base import Array, Comparer, Decode, OutputComparison, Sanitiser, ValueType
from grader.values.codec import encode
from grader.values.layout import build_table, format_cell, join_literals
from grader.values.members import sanitise_member
from grader.values.types.table.comparison import compare_tables, is_missing, to_numeric_array
from grader.values.types.table.conversion import to_pandas, to_table_data, warm_up_pandas
from grader.values.types.table.model import Column, TableData
from grader.values.types.unsupported import UnsupportedValue

_INFERRED_DTYPES = ("int64", "float64", "bool", "object", "str", "range")


def _format_label(label: Any) -> str:
    if isinstance(label, tuple):
        return ", ".join(map(_format_label, label[:8]))
    return label[:40] if isinstance(label, str) else format_cell(label)


def _format_column(column: Column, digits: int, constructor: str = "pd.array") -> str:
    cells = [None if is_missing(cell) else cell for cell in column.to_list()]
    if column.dtype.startswith(("datetime", "timedelta")):
        cells = [cell if cell is None else str(cell).removesuffix(" 00:00:00") for cell in cells]
    text = f"[{join_literals(cells, 0, digits)}]"
    options = "" if column.dtype in _INFERRED_DTYPES else f", dtype={column.dtype!r}"
    if constructor == "pd.Index" and column.name is not None:
        options += f", name={column.name!r}"
    return f"{constructor}({text}{options})" if options else text


def _format_index(levels: list[Column], digits: int) -> str:
    texts = ", ".join(_format_column(level, digits, "pd.Index") for level in levels)
    return texts if len(levels) == 1 else f"pd.MultiIndex.from_arrays([{texts}])"


class TableType(ValueType):
    def preload_library(self) -> None:
        if "pandas" in sys.modules:
            warm_up_pandas()

    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        if max(value.shape[0], np.prod(value.shape)) > sanitiser.remaining_bytes:
            return UnsupportedValue(f"a huge table of shape {value.shape}")

        def sanitise_cell(cell: Any) -> Any:
            if type(cell) is np.ndarray and cell.ndim == 1 and cell.dtype != object:
                sanitiser.consume(cell.nbytes + 32)
            elif type(cell) is tuple:
                return sanitise_member(cell, sanitiser)
            else:
                cell = sanitiser.sanitise(cell)
            return cell

        table = to_table_data(value, sanitise_cell)
        sanitiser.consume(32 * (len(table.columns) + 2))
        if table.kind == "Index":  # like an array of text, it equals a list of its items
            return table.row_labels
        return table.columns[0].cells if table.kind == "array" else table

    def encode_value(self, value: Any) -> bytes:
        return encode(to_table_data(value).fields)

    def decode_value(self, data: memoryview, decode: Decode) -> TableData:
        table = TableData.from_builtins(decode(data))
        table.encoded = bytes(data)
        return table

    def restore_object(self, value: TableData) -> Any:
        return to_pandas(value)

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        expected = to_table_data(expected)
        if not isinstance(actual, TableData) or actual.kind != expected.kind:
            yield OutputComparison(name, actual, expected, "type")
        elif expected.kind == "Index":
            yield from comparer.compare(name, actual.row_labels, expected.row_labels)
        elif actual.encoded and actual.encoded == expected.encoded:
            yield OutputComparison(name, actual, expected)
        else:
            yield compare_tables(name, actual, expected, comparer)

    def describe_value(self, value: Any) -> str:
        table = to_table_data(value)
        article = "an" if table.kind in ("Index", "array") else "a"
        columns = f" and {format_count(len(table.columns), 'column')}" * (len(table.shape) == 2)
        return f"{article} {table.kind} of {format_count(table.row_count, 'row')}{columns}"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        table = to_table_data(value)
        if mismatch_mask is None:
            mismatch_mask = np.zeros((table.row_count, len(table.columns)), bool)

        def get_cell(row: int, column: int) -> str:
            cell = table.columns[column].cells[row]
            return "NaN" if is_missing(cell) else format_cell(cell, digits)

        return build_table(
            name,
            self.describe_value(table),
            mismatch_mask,
            get_cell,
            get_row_label=lambda row: _format_label(table.row_labels[row]),
            get_column_label=(lambda column: _format_label(table.column_labels[column]))
            if table.kind == "DataFrame"
            else None,
        )

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        table = to_table_data(value)
        index = _format_index(table.fields.index, digits)
        if table.kind == "Index":
            return index if index.startswith("pd.") else f"pd.Index({index})"
        prefix = f"pd.{table.kind}("
        separator = ",\n" + " " * (indent + len(prefix))
        columns = [_format_column(column, digits) for column in table.columns]
        if table.kind == "DataFrame":
            labels = (join_literals([label], 0, digits) for label in table.column_labels)
            entries = map("{}: {}".format, labels, columns)
            columns = ["{" + f"{separator} ".join(entries) + "}"]
        if table.fields.index[0].dtype != "range":
            columns.append(f"index={index}")
        return f"{prefix}{separator.join(columns)})"

    def to_array(self, value: Any) -> Array | None:
        return to_numeric_array(value) if isinstance(value, TableData) else None
