"""Choosing the lines of a student's code to show."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from grader.results import Place, Source

CONTEXT_LINE_COUNT = 2  # lines either side of a marked one
MAX_LINE_LENGTH = 240


class Line(NamedTuple):
    number: int
    text: str
    role: Literal["marked", "related", "context"]
    columns: tuple[int, int] | None

    @property
    def indent(self) -> int:
        expanded = self.text.expandtabs(4)
        return len(expanded) - len(expanded.lstrip())


class Excerpt(NamedTuple):
    """Lines of one file or cell, in blocks of consecutive lines."""

    location: Place
    source: Source
    blocks: list[list[Line]]


def extract_excerpts(
    sources: Sequence[Source],
    location: Place | None,
    columns: tuple[int, int] | None = None,
    related: Sequence[Place] = (),
    context: int = CONTEXT_LINE_COUNT,
) -> list[Excerpt]:
    """An excerpt of each of `sources` that `location` or `related` is in."""
    lines_by_source: dict[tuple[str, int | None], set[int]] = {}
    for reference in (location, *related):
        if reference and reference.line:
            lines_by_source.setdefault((reference.file, reference.cell), set()).add(reference.line)
    by_name = {(source.file, source.cell): source for source in sources}

    excerpts = []
    for (file, cell), line_numbers in lines_by_source.items():
        if source := by_name.get((file, cell)):
            marked_line = (
                location.line
                if location and (location.file, location.cell) == (file, cell)
                else None
            )
            if blocks := _extract_blocks(source, line_numbers, marked_line, columns, context):
                excerpts.append(Excerpt(Place(file, marked_line, cell), source, blocks))
    return excerpts


def _extract_blocks(
    source: Source,
    line_numbers: set[int],
    marked_line: int | None,
    columns: tuple[int, int] | None,
    context: int,
) -> list[list[Line]]:
    texts = dict(enumerate(source.text.removesuffix("\n").split("\n"), 1))
    shown_numbers = {
        line_number + offset
        for line_number in line_numbers
        if line_number in texts
        for offset in range(-context, context + 1)
    }
    blocks: list[list[Line]] = []
    for number in sorted(shown_numbers & texts.keys()):
        if not blocks or blocks[-1][-1].number != number - 1:
            blocks.append([])
        if number == marked_line:
            line = Line(number, texts[number], "marked", columns)
        else:
            line = Line(
                number, texts[number], "related" if number in line_numbers else "context", None
            )
        blocks[-1].append(_truncate_line(line))
    return [_strip_blank_lines(block) for block in blocks]


def _strip_blank_lines(block: list[Line]) -> list[Line]:
    indices = [i for i, line in enumerate(block) if line.text.strip() or line.role != "context"]
    return block[indices[0] : indices[-1] + 1]


def _truncate_line(line: Line) -> Line:
    """A very long line, cut down to the span around its marked expression."""
    if len(line.text) <= MAX_LINE_LENGTH:
        return line
    start = max(0, line.columns[0] - MAX_LINE_LENGTH // 3) if line.columns else 0
    end = start + MAX_LINE_LENGTH
    before, after = "..." if start else "", "..." if end < len(line.text) else ""
    shift = len(before) - start
    columns = line.columns and (line.columns[0] + shift, min(line.columns[1], end) + shift)
    return line._replace(text=before + line.text[start:end] + after, columns=columns)
