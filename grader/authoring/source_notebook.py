"""Reads `solution.ipynb`, and translates its code cells into one Python source."""

import ast
import re
import warnings
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from grader.errors import UsageError, find_nearest
from grader.submission.answers.markers import ANSWER_TAG_PREFIX
from grader.submission.files.documents import parse_notebook_json
from grader.submission.files.magics import clean_cell, runs_as_python
from grader.submission.parsing import translate_magics

PRIVATE_TAG, NO_RUN_TAG = "private", "no-run"
# A solution region may say what students get in its place: these comments, or nothing.
PROMPT_PREFIX, NO_PROMPT = "# PROMPT:", "NO PROMPT"
_MARKER = re.compile(
    r"(?:^[\s*_=>/%-]*|(?:#|<!--|===)[#=\s]*)"
    r"(BEGIN|END)[ _]+(SOLUTION|HIDDEN[ _]TESTS|MARK[ _]SCHEME)\b",
    re.IGNORECASE,
)


class _CellMetadata(Struct):
    tags: list[str] = []
    nbgrader: dict[str, Any] = {}


class _StoredCell(Struct):
    cell_type: Literal["code", "markdown", "raw"]
    source: str | list[str] = ""
    metadata: _CellMetadata = msgspec.field(default_factory=_CellMetadata)
    attachments: dict[str, dict[str, Any]] | None = None


class _StoredNotebook(Struct):
    cells: list[_StoredCell]


class SourceCell(Struct):
    number: int  # from 1, among all cells
    cell_type: str
    lines: list[str]
    tags: list[str]
    attachments: dict[str, dict[str, Any]]
    is_foreign_solution: bool  # another tool's metadata says that it is a solution
    first_line: int  # all cells share one line numbering
    # Line numbers with their markers. Students get a placeholder for a solution region, and
    # nothing for a staff region, which is nbgrader's hidden tests or mark scheme.
    solution_regions: list[range] = []
    staff_regions: list[range] = []
    python_lines: list[str] = []  # as many as `lines`; empty strings where it is not Python
    statements: list[ast.stmt] = []

    @property
    def line_range(self) -> range:
        return range(self.first_line, self.first_line + len(self.lines))

    @property
    def answer_name(self) -> str | None:
        tags = (tag for tag in self.tags if tag.startswith(ANSWER_TAG_PREFIX))
        return next((tag.removeprefix(ANSWER_TAG_PREFIX) for tag in tags), None)

    @property
    def is_private(self) -> bool:
        return PRIVATE_TAG in self.tags

    @property
    def is_executed(self) -> bool:
        return self.cell_type == "code" and {NO_RUN_TAG, "raises-exception"}.isdisjoint(self.tags)

    def get_lines(self, line_numbers: range) -> list[str]:
        return [self.lines[number - self.first_line] for number in line_numbers]


def _normalise_tag(tag: str) -> str:
    """`tag` in its documented spelling, since a tag that is not recognised would leak a cell."""
    if match := re.fullmatch(r"\s*answer\s*:\s*(.*?)\s*", tag, re.IGNORECASE):
        return ANSWER_TAG_PREFIX + match[1]
    return find_nearest(tag.strip().lower(), [PRIVATE_TAG, NO_RUN_TAG], cutoff=0.8) or tag


class SourceNotebook:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            stored = msgspec.convert(parse_notebook_json(path.read_bytes()), _StoredNotebook)
        except ValueError as error:
            message = f"{path} is not a notebook of format 4 ({error}). Save it again in Jupyter."
            raise UsageError(message) from None
        self.cells: list[SourceCell] = []
        for number, stored_cell in enumerate(stored.cells, 1):
            cell = SourceCell(
                number=number,
                cell_type=stored_cell.cell_type,
                lines=re.split(r"\r\n?|\n", "".join(stored_cell.source)),
                tags=list(map(_normalise_tag, stored_cell.metadata.tags)),
                attachments=stored_cell.attachments or {},
                is_foreign_solution="solution" in stored_cell.metadata.tags
                or bool(stored_cell.metadata.nbgrader.get("solution")),
                first_line=self.cells[-1].line_range.stop if self.cells else 1,
            )
            self.cells.append(cell)
            self._find_regions(cell)
            self._translate_cell(cell)

    def join_source(self, *, executed_only: bool) -> str:
        """The Python of the code cells, with an empty line for each line of any other cell."""
        return "".join(
            f"{line}\n" if cell.is_executed or not executed_only else "\n"
            for cell in self.cells
            for line in cell.python_lines
        )

    def format_position(self, line: int) -> str:
        cell = next((cell for cell in self.cells if line in cell.line_range), self.cells[-1])
        return f"cell {cell.number}, line {line - cell.first_line + 1}"

    def create_error(self, line: int, message: str) -> UsageError:
        return UsageError(f"{self.path}, {self.format_position(line)}: {message}")

    def _find_regions(self, cell: SourceCell) -> None:
        start, open_kind = 0, ""
        for number, line in zip(cell.line_range, cell.lines, strict=True):
            match = _MARKER.search(line)
            if not match or not (match[0].isupper() or _is_marker_line(line, match)):
                continue
            if cell.cell_type != "code" and line[: match.start()].count("`") % 2:
                continue  # prose quotes the marker
            is_begin, kind = match[1].upper() == "BEGIN", match[2].upper().replace("_", " ")
            if line[: match.start()].strip(" \t#=*_"):
                raise self.create_error(number, f"{match[0]} must be on a line of its own.")
            if is_begin and open_kind:
                break
            if is_begin:
                start, open_kind = number, kind
            elif kind != open_kind:
                raise self.create_error(number, f"This END {kind} has no BEGIN {kind} in its cell.")
            else:
                regions = cell.solution_regions if kind == "SOLUTION" else cell.staff_regions
                regions.append(range(start, number + 1))
                open_kind = ""
        if open_kind:
            message = f"This BEGIN {open_kind} has no END {open_kind} in its cell."
            raise self.create_error(start, message)

    def _translate_cell(self, cell: SourceCell) -> None:
        cell.python_lines = [""] * len(cell.lines)
        text = clean_cell("\n".join(cell.lines))
        if cell.cell_type != "code" or not runs_as_python(text):
            return
        lines = translate_magics(text)
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse("\n".join(lines))
        except SyntaxError as error:
            if not cell.is_executed:
                return
            line = cell.first_line + min(error.lineno or 1, len(lines)) - 1
            raise self.create_error(line, f"{error.msg}.") from None
        cell.python_lines = lines
        cell.statements = ast.increment_lineno(tree, cell.first_line - 1).body


def _is_marker_line(line: str, match: re.Match[str]) -> bool:
    """Whether `match` is all of `line`, and not the start of a sentence."""
    return not re.search(r"\w", line[match.end() :])
