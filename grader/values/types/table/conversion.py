"""Converts between pandas' objects and `TableData`. Each function imports pandas when called."""

import functools
import io
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.values.types.array import NUMERIC_KINDS
from grader.values.types.table.model import Column, TableData, TableFields

Convert = Callable[[Any], Any]
_RANGE_DTYPE = "range"  # a RangeIndex from 0 in steps of 1


def to_table_data(value: Any, convert: Convert = lambda item: item) -> TableData:
    """`convert` is applied to each name, each numeric vector and each other cell of `value`."""
    if isinstance(value, TableData):
        return value
    import pandas as pd

    if isinstance(value, pd.Index):
        return TableData(TableFields("Index", _read_levels(value, convert), [], []))
    if isinstance(value, pd.DataFrame):
        index, header = _read_levels(value.index, convert), _read_levels(value.columns, convert)
        columns = [_read_column(None, series, convert) for _, series in value.items()]
        return TableData(TableFields("DataFrame", index, header, columns))
    series = value if isinstance(value, pd.Series) else pd.Series(value)
    index, column = _read_levels(series.index, convert), _read_column(series.name, series, convert)
    return TableData(TableFields("Series" if series is value else "array", index, [], [column]))


def warm_up_pandas() -> None:
    """Fill the caches behind common operations, which each forked worker would otherwise fill."""
    import pandas as pd

    table = to_pandas(to_table_data(pd.read_csv(io.StringIO("a,b,c\nx,1,0.5\ny,2,\nx,3,1.5"))))
    table[table["b"] > 1].reset_index(drop=True).assign(d=table["c"] / 2)
    table.merge(table, on="a").groupby("a")["c_x"].mean().fillna(0).value_counts()


def _read_levels(index: Any, convert: Convert) -> list[Column]:
    levels = (index.get_level_values(level) for level in range(index.nlevels))
    return [_read_column(level.name, level, convert) for level in levels]


def _read_column(name: Any, values: Any, convert: Convert) -> Column:
    import pandas as pd

    def read_cell(cell: Any) -> Any:
        if type(cell) is str:
            return convert(cell)
        if isinstance(cell, pd.Interval):
            cell = (cell.left, cell.right)
        return convert(str(cell) if isinstance(cell, pd.Period) else cell)

    dtype = values.dtype
    if isinstance(dtype, np.dtype) and dtype.kind in NUMERIC_KINDS:
        is_range = isinstance(values, pd.RangeIndex) and (values.start, values.step) == (0, 1)
        cells = convert(np.array(values))
        return Column(read_cell(name), _RANGE_DTYPE if is_range else dtype.name, cells)
    cells = [read_cell(cell) for cell in values.tolist()]
    if isinstance(dtype, pd.CategoricalDtype):
        categories = _read_column(None, dtype.categories, convert)
        return Column(read_cell(name), "category", cells, categories, bool(dtype.ordered))
    frequency = values.freqstr if isinstance(values, pd.DatetimeIndex) else None
    return Column(read_cell(name), str(dtype), cells, frequency=frequency)


def to_pandas(table: TableData) -> Any:
    import pandas as pd

    index = _create_index(table.fields.index)
    if table.kind == "Index":
        return index
    columns = [_create_column(column) for column in table.columns]
    if table.kind == "DataFrame":
        result = pd.DataFrame(dict(enumerate(columns)), index=pd.RangeIndex(table.row_count))
        result.columns = _create_index(table.fields.header)
    else:
        result = pd.Series(columns[0], name=table.columns[0].name, copy=True)
    result.index = index  # last, since aligning on it fails if it has duplicates
    return result.array if table.kind == "array" else result


def _create_column(column: Column) -> Any:
    """`column` as an array or, where pandas would infer another dtype from that, as a Series."""
    import pandas as pd

    if isinstance(column.cells, np.ndarray) and column.cells.dtype.name == column.dtype:
        return column.cells
    level = _create_level(column)
    return pd.Series(level) if isinstance(level.dtype, np.dtype) else level.array


def _create_index(levels: list[Column]) -> Any:
    import pandas as pd

    indices = [_create_level(level) for level in levels]
    return indices[0] if len(indices) == 1 else pd.MultiIndex.from_arrays(indices)


@functools.lru_cache(maxsize=64)
def _parse_dtype(name: str) -> Any:
    import pandas as pd

    dtype = pd.api.types.pandas_dtype(name.replace(_RANGE_DTYPE, "int"))
    # Before pandas 3, "str" means NumPy's fixed-width type, and text columns hold objects.
    return np.dtype(object) if name == "str" and isinstance(dtype, np.dtype) else dtype


def _create_level(column: Column) -> Any:
    """`column` as an Index."""
    import pandas as pd

    if column.dtype == _RANGE_DTYPE:
        return pd.RangeIndex(len(column.cells), name=column.name)
    cells = column.cells
    dtype = _parse_dtype((column.categories or column).dtype)
    if isinstance(dtype, np.dtype) and dtype.kind not in f"{NUMERIC_KINDS}mMO":
        raise ValueError(f"a column cannot have dtype={column.dtype[:40]!r}")
    if isinstance(dtype, pd.IntervalDtype):
        cells = [
            pd.Interval(*cell, closed=dtype.closed) if isinstance(cell, list | tuple) else None
            for cell in cells
        ]
    elif isinstance(dtype, pd.PeriodDtype):
        cells = [pd.Period(cell, dtype.freq) for cell in cells]
    elif dtype.kind in "mM" or not isinstance(dtype, np.dtype):
        cells = [None if cell != cell else cell for cell in cells]
    if column.categories:
        dtype = pd.CategoricalDtype(_create_level(column.categories), column.is_ordered)
    index = pd.Index(cells, dtype=dtype, name=column.name, tupleize_cols=False)
    return pd.DatetimeIndex(index, freq=column.frequency) if column.frequency else index
