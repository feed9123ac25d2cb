"""Lays out labelled values as tables, for the types that are not plain arrays."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from grader.results import Shown
from grader.values.base import Array
from grader.values.registry import get_value_type
from grader.values.types.array import DEFAULT_DIGITS

_MAX_SHOWN_COUNT = 10  # of rows, and of columns
_MAX_CELL_LENGTH = 40
_MAX_LISTED_COUNT = 4


def format_cell(value: Any, digits: int = DEFAULT_DIGITS) -> str:
    text = " ".join(get_value_type(value).format_cell(value, digits).split("\n"))
    return text if len(text) <= _MAX_CELL_LENGTH else text[: _MAX_CELL_LENGTH - 3] + "..."


def describe_output(name: str) -> str:
    return "its result" if name == "result" else name


def list_values(values: Sequence[Any]) -> str:
    """The first few of `values`, for a sentence."""
    remaining_count = len(values) - _MAX_LISTED_COUNT
    listed = ", ".join(map(format_cell, values[:_MAX_LISTED_COUNT]))
    return listed + (f" and {remaining_count} more" if remaining_count > 0 else "")


def describe_membership(noun: str, missing: Sequence[Any], extra: Sequence[Any]) -> str:
    """Such as "without the key 'a' and with the extra keys 'b', 'c'"."""
    groups = (("without the", missing), ("with the extra", extra))
    return " and ".join(
        f"{prefix} {noun}{'s' * (len(values) > 1)} {list_values(values)}"
        for prefix, values in groups
        if values
    )


def join_literals(values: Iterable[Any], indent: int, digits: int) -> str:
    return ", ".join(get_value_type(item).format_literal(item, indent, digits) for item in values)


def _select_indices(is_differing: Any) -> list[int]:
    """The indices to show, in order. Those that differ have priority."""
    indices: list[int] = np.argsort(~is_differing, kind="stable")[:_MAX_SHOWN_COUNT].tolist()
    return sorted(indices)


def build_table(
    name: str,
    summary: str,
    mismatch_mask: Array,
    get_cell: Callable[[int, int], str],
    get_row_label: Callable[[int], str] | None = None,
    get_column_label: Callable[[int], str] | None = None,
) -> Shown:
    """A table with the two dimensions of `mismatch_mask`, cropped around the cells that differ."""
    rows = _select_indices(mismatch_mask.any(axis=1))
    columns = _select_indices(mismatch_mask.any(axis=0))
    differing = np.argwhere(mismatch_mask[np.ix_(rows, columns)]).tolist()
    return Shown(
        name,
        summary,
        rows=tuple(tuple(get_cell(row, column) for column in columns) for row in rows),
        differing=tuple((row, column) for row, column in differing),
        shortened=(len(rows), len(columns)) != mismatch_mask.shape,
        row_labels=tuple(map(get_row_label, rows)) if get_row_label else (),
        column_labels=tuple(map(get_column_label, columns)) if get_column_label else (),
    )


def build_column(
    name: str,
    summary: str,
    items: Sequence[Any],
    mismatch_mask: Array | None,
    digits: int,
    get_label: Callable[[int], str],
) -> Shown:
    """One row for each of `items`, which `mismatch_mask` matches in length."""
    mask = np.zeros(len(items), bool) if mismatch_mask is None else mismatch_mask
    return build_table(
        name, summary, mask[:, None], lambda row, _: format_cell(items[row], digits), get_label
    )
