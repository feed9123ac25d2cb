"""A DataFrame, Series or Index as plain data."""

import functools
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct


class Column(Struct, frozen=True, array_like=True):
    """A column, or one level of an index."""

    name: Any
    dtype: str
    cells: Any  # an array if `dtype` is one of NumPy's numeric types; otherwise a list
    categories: "Column | None" = None
    is_ordered: bool = False
    frequency: str | None = None  # of a DatetimeIndex

    def to_list(self) -> list[Any]:
        return self.cells if isinstance(self.cells, list) else self.cells.tolist()


class TableFields(Struct, frozen=True, array_like=True):
    kind: Literal["DataFrame", "Series", "Index", "array"]
    index: list[Column]  # by level
    header: list[Column]  # the labels of a DataFrame's columns, by level
    columns: list[Column]


def _get_labels(levels: list[Column]) -> list[Any]:
    if len(levels) == 1:
        return levels[0].to_list()
    return list(zip(*(level.to_list() for level in levels), strict=True))


def _get_length(column: Column) -> int:
    cells = column.cells
    if type(cells) is not list and not (type(cells) is np.ndarray and cells.ndim == 1):
        raise ValueError(f"cells must be a list or a vector, not {type(cells).__name__}")
    return len(cells)


class TableData:
    """Raises ValueError unless `fields` describe a rectangular table."""

    encoded = b""  # what it was decoded from, if it was

    def __init__(self, fields: TableFields) -> None:
        self.fields, self.kind, self.columns = fields, fields.kind, fields.columns
        row_counts = set(map(_get_length, fields.index + fields.columns))
        column_counts = set(map(_get_length, fields.header))
        is_frame = self.kind == "DataFrame"
        if not fields.index or len(row_counts) != 1:
            raise ValueError(f"a table's index and columns have lengths {sorted(row_counts)[:5]}")
        if (column_counts if is_frame else {int(self.kind != "Index")}) != {len(self.columns)}:
            raise ValueError(f"a {self.kind} cannot have column_count={len(self.columns)}")
        self.row_count = row_counts.pop()
        self.shape = (self.row_count, len(self.columns)) if is_frame else (self.row_count,)

    @classmethod
    def from_builtins(cls, fields: Any) -> "TableData":
        return cls(msgspec.convert(fields, TableFields))

    @functools.cached_property
    def row_labels(self) -> list[Any]:
        return _get_labels(self.fields.index)

    @functools.cached_property
    def column_labels(self) -> list[Any]:
        return _get_labels(self.fields.header) if self.kind == "DataFrame" else [None]

    def select_columns(self, order: list[int]) -> "TableData":
        header = [
            msgspec.structs.replace(level, cells=[cells[index] for index in order])
            for level in self.fields.header
            for cells in [level.to_list()]
        ]
        columns = [self.columns[index] for index in order]
        return TableData(TableFields(self.kind, self.fields.index, header, columns))
