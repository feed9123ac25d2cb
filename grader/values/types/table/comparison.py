"""Compares two tables: columns by label in any order, rows in order, and cells by value."""

from typing import Any

import numpy as np

from grader.text import format_count
from grader.values.base import Array, Comparer, Difference, MismatchKind, OutputComparison
from grader.values.layout import describe_membership, describe_output, format_cell
from grader.values.types.table.model import TableData


def is_missing(cell: Any) -> bool:
    return cell is None or (isinstance(cell, float) and cell != cell)


def _is_same_cell(actual: Any, expected: Any, comparer: Comparer) -> bool:
    if type(actual) is str and type(expected) is str:
        return actual == expected
    if is_missing(actual) or is_missing(expected):
        return is_missing(actual) and is_missing(expected)
    return comparer.is_equal(actual, expected)


def _find_differing_cells(actual: Any, expected: Any, comparer: Comparer) -> Array:
    """A mask over two sequences of cells that have the same length."""
    if isinstance(actual, np.ndarray) and isinstance(expected, np.ndarray):
        [output] = comparer.compare("", actual, expected)
        return np.zeros(len(actual), bool) if output.mismatch_mask is None else output.mismatch_mask
    pairs = zip(actual, expected, strict=True)
    return np.array([not _is_same_cell(*pair, comparer) for pair in pairs], bool)


def _match_columns(
    actual: TableData, expected: TableData
) -> tuple[list[int], list[Any], list[int]]:
    """The indices of the matched columns of `actual`, the missing labels, and the extra indices."""
    unmatched: dict[str, list[int]] = {}
    for index, label in reversed(list(enumerate(actual.column_labels))):
        unmatched.setdefault(_get_label_key(label), []).append(index)
    order, missing = [], []
    for label in expected.column_labels:
        if indices := unmatched.get(_get_label_key(label)):
            order.append(indices.pop())
        else:
            missing.append(label)
    return order, missing, sorted(index for indices in unmatched.values() for index in indices)


def _get_label_key(label: Any) -> str:
    if isinstance(label, list | tuple):
        return str([_get_label_key(level) for level in label])
    if isinstance(label, str):
        return repr(label)
    return format_cell(int(label) if isinstance(label, float) and label.is_integer() else label, 9)


def _find_differing_labels(actual: TableData, expected: TableData, comparer: Comparer) -> Array:
    if len(actual.fields.index) != len(expected.fields.index):
        return np.ones(expected.row_count, bool)
    levels = zip(actual.fields.index, expected.fields.index, strict=True)
    masks = [_find_differing_cells(ours.cells, other.cells, comparer) for ours, other in levels]
    return np.asarray(np.any(masks, axis=0))


def _describe_labels(name: str, actual: TableData, expected: TableData, row: int) -> str:
    if sorted(map(_get_label_key, actual.row_labels)) == sorted(
        map(_get_label_key, expected.row_labels)
    ):
        return f"the rows of {name} in a different order"
    return (
        f"the index label {format_cell(actual.row_labels[row])} in row {row} of {name}, "
        f"where {format_cell(expected.row_labels[row])} was expected"
    )


def to_numeric_array(table: TableData) -> Array | None:
    if not table.columns or any(isinstance(column.cells, list) for column in table.columns):
        return None
    return np.column_stack([column.cells for column in table.columns]).reshape(table.shape)


def compare_tables(
    name: str, actual: TableData, expected: TableData, comparer: Comparer
) -> OutputComparison:
    """`actual` and `expected` are of one kind: DataFrame or Series."""

    def report(kind: MismatchKind, message: str, mask: Array | None = None) -> OutputComparison:
        difference = Difference(message, actual, expected, mask, mask)
        return OutputComparison(name, actual, expected, kind, difference=difference)

    noun = describe_output(name)
    order, missing, extra = _match_columns(actual, expected)
    if missing or extra:
        details = describe_membership("column", missing, [actual.column_labels[i] for i in extra])
        return report("type", f"a DataFrame {details} as {noun}")
    if actual.row_count != expected.row_count:
        rows = format_count(actual.row_count, "row")
        return report("type", f"{rows} in {noun}, not the expected {expected.row_count}")
    actual = actual.select_columns(order)
    mask = np.zeros((expected.row_count, len(order)), bool)
    if (rows_mask := _find_differing_labels(actual, expected, comparer)).any():
        message = _describe_labels(noun, actual, expected, int(rows_mask.argmax()))
        return report("values", message, mask | rows_mask[:, None])
    for index, column in enumerate(expected.columns):
        mask[:, index] = _find_differing_cells(actual.columns[index].cells, column.cells, comparer)
    if not mask.any():
        return OutputComparison(name, actual, expected)
    row, index = np.argwhere(mask)[0].tolist()
    label = f", {format_cell(expected.column_labels[index])}" * (expected.kind == "DataFrame")
    message = (
        f"the wrong value in {mask.sum()} of the {mask.size} entries of {noun}, "
        f"first at [{format_cell(expected.row_labels[row])}{label}]"
    )
    return report("values", message, mask)
