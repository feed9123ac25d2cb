"""Reads a notebook, or a Python file that may be a notebook's export, as a list of cells."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grader.submission import limits
from grader.submission.answers import markers
from grader.submission.files.documents import parse_notebook_json

# Colab exports Markdown as a string, and Jupyter exports it as comments.
_STRING = re.compile(r"""(?ms)(^r?)?(\"\"\"|''')(.*?)(?:\2|\Z)|#[^\n]*""")
_CELL_SEPARATOR = re.compile(r"# ?(?:In\[[ \d*]*\]:|%%(?: .*)?|Commented out IPython magic .*)\s*$")
_BUILD_COMMENT = re.compile(r"# Exercise \w+, build [0-9a-f]{12}\s*$")


class Cell(Struct):
    text: str
    is_code: bool
    names: list[str] = []  # the parts for which its metadata may stand
    has_given_id: bool = False  # its metadata shows that it was handed out
    is_given: bool = False  # its text opens like that of a cell that was handed out
    is_enclosed: bool = False  # it lies between a script's BEGIN ANSWER and END ANSWER
    is_otter_answer: bool = False
    outputs: list[Any] = []
    attachments: dict[str, Any] = {}


def get_field(record: Any, key: str, kind: type) -> Any:
    """`record[key]` if that is a `kind`, or else an empty one. Editors save all sorts."""
    value = record.get(key) if isinstance(record, dict) else None
    return value if isinstance(value, kind) else kind()


def join_text(value: Any) -> str:
    """A multiline string of nbformat, which is a string or a list of strings."""
    pieces = value if isinstance(value, list) else [value]
    text = "".join(piece for piece in pieces if isinstance(piece, str))
    return re.sub(r"\r\n?", "\n", text)


def read_notebook_cells(data: bytes) -> list[Cell]:
    """Raises ValueError. Cells that a student merged are split again at each label."""
    notebook = parse_notebook_json(data)
    sheets = [notebook, *get_field(notebook, "worksheets", list)]
    stored_cells = (cell for sheet in sheets for cell in get_field(sheet, "cells", list))
    return [
        cell
        for stored in itertools.islice(stored_cells, limits.MAX_CELL_COUNT)
        if isinstance(stored, dict)
        for cell in _split_at_markers(_read_cell(stored))
    ]


def _read_cell(stored: dict[str, Any]) -> Cell:
    metadata = get_field(stored, "metadata", dict)
    tags = [tag for tag in get_field(metadata, "tags", list) if isinstance(tag, str)]
    prefix, grade_id = (
        markers.ANSWER_TAG_PREFIX,
        get_field(metadata.get("nbgrader"), "grade_id", str),
    )
    ids = get_field(stored, "id", str), get_field(metadata, "id", str)  # Colab has the second
    return Cell(
        text=join_text(stored.get("source") or stored.get("input")),
        is_code=stored.get("cell_type") == "code",
        names=[tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix)] + [grade_id],
        has_given_id=bool(grade_id) or any(id.startswith(markers.GIVEN_ID_PREFIX) for id in ids),
        is_otter_answer=markers.OTTER_ANSWER_TAG in tags,
        outputs=get_field(stored, "outputs", list),
        attachments=get_field(stored, "attachments", dict),
    )


def _is_marker(line: str) -> bool:
    return bool(markers.LABEL.match(line) or markers.END_MARKER.match(line))


def _split_at_markers(cell: Cell) -> list[Cell]:
    pieces: list[list[str]] = [[]]
    for line in cell.text.split("\n"):
        if _is_marker(line) and any(pieces[-1]):
            pieces.append([])
        pieces[-1].append(line)
    cells = [replace(cell, text="\n".join(lines), outputs=[]) for lines in pieces]
    labelled = (piece for piece in reversed(cells) if markers.LABEL.match(piece.text.lstrip()))
    next(labelled, cells[-1]).outputs = cell.outputs
    return cells


class _Line(NamedTuple):
    text: str
    kind: str  # "code", "comment", "string" or "blank"


def _classify_lines(source: str) -> list[_Line]:
    """The text of a line in a top-level string has no quotes."""
    lines: list[_Line] = []
    position = 0

    def add_code(text: str) -> None:
        for line in text.split("\n"):
            kind = "comment" if line.startswith("#") else "code" if line.strip() else "blank"
            lines.append(_Line(line, kind))

    for match in _STRING.finditer(source):
        if match[1] is not None:
            add_code(source[position : match.start()])
            lines += [_Line(line, "string") for line in match[3].split("\n")]
            position = match.end()
    add_code(source[position:])
    return lines


def read_script_cells(
    source: str, is_given: Callable[[list[str]], bool], is_question: Callable[[str], bool]
) -> Iterator[Cell]:
    """An export loses the borders of cells, so they are inferred from the text.

    `is_given` gets the first normalised lines of a possible cell, and `is_question` the first.
    """
    lines = [
        _Line("", "blank") if _CELL_SEPARATOR.match(line.text) else line
        for line in _classify_lines(source)
        if not _BUILD_COMMENT.match(line.text)
    ]
    group: list[_Line] = []
    is_group_given = is_group_code = is_group_enclosed = False
    for paragraph, following, is_enclosed in _split_paragraphs(lines):
        head = markers.normalise_lines("\n".join(line.text for line in paragraph))[:2]
        candidates = [head, head + following] if len(head) == 1 else [head]
        is_known = bool(head) and not is_enclosed and any(map(is_given, candidates))
        is_border = is_known or _is_marker(paragraph[0].text) or (head and is_question(head[0]))
        if group and (is_border or _has_code(paragraph) != is_group_code):
            yield _join_lines(group, is_given=is_group_given, is_enclosed=is_group_enclosed)
            group = []
        if not group:
            is_group_given, is_group_code = is_known, _has_code(paragraph)
            is_group_enclosed = is_enclosed
        group += paragraph
    if group:
        yield _join_lines(group, is_given=is_group_given, is_enclosed=is_group_enclosed)


def _split_paragraphs(lines: list[_Line]) -> Iterator[tuple[list[_Line], list[str], bool]]:
    """Each paragraph, the normalised line after it, and whether the next marker is END ANSWER."""
    paragraphs: list[list[_Line]] = []
    for previous, line in itertools.pairwise([_Line("", "blank"), *lines]):
        is_start = line.text.strip() and (not previous.text.strip() or _is_marker(line.text))
        if is_start or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append(line)
    following: list[str] = []
    records, is_enclosed = [], False
    for paragraph in reversed(paragraphs):
        records.append((paragraph, following, is_enclosed))
        text = "\n".join(line.text for line in paragraph)
        following = markers.normalise_lines(text)[:1] or following
        if _is_marker(paragraph[0].text):
            is_enclosed = bool(markers.END_MARKER.match(paragraph[0].text))
    return reversed(records)


def _has_code(lines: list[_Line]) -> bool:
    return any(line.kind == "code" for line in lines)


def _join_lines(lines: list[_Line], *, is_given: bool, is_enclosed: bool) -> Cell:
    is_code = _has_code(lines)
    texts = [
        re.sub("^# ?", "", line.text) if line.kind == "comment" and not is_code else line.text
        for line in lines
    ]
    return Cell("\n".join(texts), is_code, is_given=is_given, is_enclosed=is_enclosed)
