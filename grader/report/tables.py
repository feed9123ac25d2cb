"""Values as lines of plain text."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from grader.report.text import escape_line
from grader.results import Comparison, Shown

MAX_LITERAL_LENGTH = 75
MAX_ENTRY_COUNT = 6


def align_columns(rows: Iterable[Sequence[str]], align_right: bool = False) -> list[str]:
    table = [[escape_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*table, fillvalue="")]
    pad = str.rjust if align_right else str.ljust
    return ["  ".join(map(pad, row, widths)).rstrip() for row in table]


def format_input(value: Shown, brief: bool) -> list[str]:
    """On one line if it fits; a larger array is a table, or only its shape when brief."""
    name, rank = escape_line(value.name), _get_rank(value)
    if value.row_labels:
        return _format_table(name, value, brief and len(value.rows) > MAX_ENTRY_COUNT)
    if value.rows and rank <= 2 and not value.shortened:
        rows = "], [".join(", ".join(row) for row in value.rows)
        line = f"{name} = {'[' * rank}{escape_line(rows)}{']' * rank}"
        line += f"   {_format_summary(value)}" if rank else ""
        if len(line) <= MAX_LITERAL_LENGTH:
            return [line]
    return _format_table(name, value, brief)


def format_output(output: Comparison, brief: bool) -> list[str]:
    """Entry by entry. When the shapes differ the values can wait, so brief leaves them out."""
    actual, expected = output.yours, output.expected
    is_labelled = bool(actual.row_labels or expected.row_labels)
    if is_labelled or not actual.differing:
        name, brief = escape_line(actual.name), brief and not is_labelled
        return _format_table(f"your {name}", actual, brief) + _format_table(
            f"expected {name}", expected, brief
        )
    entries = [(r, c) for r, row in enumerate(actual.rows) for c in range(len(row))]
    indices = entries if len(entries) <= MAX_ENTRY_COUNT else actual.differing[:MAX_ENTRY_COUNT]
    table = [["", "yours", "expected"]]
    for r, c in indices:
        remark = "<- differs" if (r, c) in actual.differing else ""
        table.append([_format_index(actual, r, c), actual.rows[r][c], expected.rows[r][c], remark])
    is_complete = len(indices) == len(entries) and not actual.shortened
    return align_columns(table) + ([] if is_complete else ["(other entries are left out)"])


def _format_table(label: str, value: Shown, brief: bool) -> list[str]:
    table = [] if brief else align_columns(_label_rows(value), align_right=True)
    shortened = ", shortened" if table and value.shortened else ""
    legend = " (* differs)" if table and value.differing else ""
    return [f"{label}: {_format_summary(value)}{shortened}{legend}", *("  " + row for row in table)]


def _format_summary(value: Shown) -> str:
    return escape_line(f"{value.summary}, {value.note}" if value.note else value.summary)


def _label_rows(value: Shown) -> list[list[str]]:
    """The rows of `value` with their labels, and with an asterisk before each differing entry."""
    rows = [
        ["*" * ((r, c) in value.differing) + entry for c, entry in enumerate(row)]
        for r, row in enumerate(value.rows)
    ]
    header = [list(value.column_labels)] if value.column_labels else []
    if not any(value.row_labels):
        return header + rows
    labels = [""] * len(header) + list(value.row_labels)
    return [[label, *row] for label, row in zip(labels, header + rows, strict=True)]


def _get_rank(value: Shown) -> int:
    shape = value.summary.removeprefix("shape ")
    return 0 if shape == value.summary else shape.removesuffix(",)").count(",") + 1


def _format_index(value: Shown, row: int, column: int) -> str:
    indices = {0: "", 1: f"[{column}]", 2: f"[{row}, {column}]"}
    return value.name + indices.get(_get_rank(value), f", row {row}, column {column}")
