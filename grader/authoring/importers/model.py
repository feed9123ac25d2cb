"""A source notebook as it is read, and the assignment that a format's converter makes of it."""

import ast
import functools
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from grader.errors import UsageError
from grader.submission.files.documents import parse_notebook_json
from grader.submission.files.magics import clean_cell, runs_as_python
from grader.submission.parsing import translate_magics

_COMMENT = re.compile(r"(?:#|^===)[^'\"]*$")


class Cell(Struct):
    cell_type: Literal["code", "markdown", "raw"]
    source: str | list[str] = ""
    metadata: dict[str, Any] = {}
    attachments: dict[str, Any] | None = None
    outputs: list[dict[str, Any]] = []
    number: int = 0  # from 1, among all cells of the source notebook

    @property
    def lines(self) -> list[str]:
        """A no-break space in a comment becomes a space, so that no delimiter is missed."""
        lines = re.split(r"\r\n?|\n", "".join(self.source))
        return [_COMMENT.sub(lambda match: match[0].replace("\xa0", " "), line) for line in lines]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def saved_error(self) -> str:
        errors = (output for output in self.outputs if output.get("output_type") == "error")
        return next((str(error.get("ename", "an error")) for error in errors), "")


class _StoredNotebook(Struct):
    cells: list[Any]
    metadata: dict[str, Any] = {}


class Notebook:
    def __init__(self, path: Path) -> None:
        self.path, self.cells = path, list[Cell]()
        try:
            stored = msgspec.convert(parse_notebook_json(path.read_bytes()), _StoredNotebook)
        except OSError as error:
            raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
        except ValueError as error:
            message = f"{path} is not a notebook of format 4 ({error}). Save it again in Jupyter."
            raise UsageError(message) from None
        kernel = stored.metadata.get("kernelspec")
        language = kernel.get("language") if isinstance(kernel, dict) else None
        if "python" not in str(language or "python").lower():
            raise UsageError(f"{path} has language={language!r}. Only Python can be imported.")
        for number, stored_cell in enumerate(stored.cells, 1):
            try:
                self.cells.append(msgspec.convert(stored_cell, Cell))
            except ValueError as error:
                raise UsageError(
                    f"{path}, cell {number}: It is not a valid cell ({error})."
                ) from None
            self.cells[-1].number = number

    @functools.cached_property
    def test_words(self) -> set[str]:
        """The names in its code that a function of assertions.py could be mistaken for."""
        return {
            word.lower() for cell in self.cells for word in re.findall(r"\btest_\w+", cell.text)
        }

    def create_error(self, cell: Cell, message: str) -> UsageError:
        return UsageError(f"{self.path}, cell {cell.number}: {message}")

    def require_no_saved_error(self, cell: Cell) -> None:
        """`cell` is a test."""
        if cell.saved_error:
            message = (
                f"The solution fails this test: its saved output is {cell.saved_error}. "
                "Fix that, run all cells, and save the notebook."
            )
            raise self.create_error(cell, message)


def to_python(text: str) -> str:
    """The cell `text`, with Python in place of each magic."""
    text = clean_cell(text)
    return "\n".join(translate_magics(text)) if runs_as_python(text) else ""


def get_indentation(line: str) -> str:
    return line.removesuffix(line.lstrip())


def parse_code(code: str) -> ast.Module | None:
    """None if `code` has a syntax error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@dataclass
class ImportedCell:
    """A cell of solution.ipynb."""

    cell_type: str
    text: str
    tags: list[str] = field(default_factory=list)
    origin: Cell | None = None
    is_test: bool = False
    is_locked: bool = False  # the other tool restores it before grading


@dataclass
class ImportedTest:
    name: str
    code: str
    cell: Cell
    is_hidden: bool = False


@dataclass
class ImportedCheck:
    title: str
    points: float
    tests: list[ImportedTest]


@dataclass
class ImportedPart:
    """A question if it has checks, and otherwise a manual part."""

    name: str
    points: float
    checks: list[ImportedCheck] = field(default_factory=list)
    cell_id: str = ""
    rubric: dict[str, float] = field(default_factory=dict)
    is_unconverted: bool = False  # the other tool graded it automatically


@dataclass
class ImportedAssignment:
    tool: str
    source: Notebook
    cells: list[ImportedCell] = field(default_factory=list)
    parts: list[ImportedPart] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # those that the notebook declares
    staff_files: list[str] = field(default_factory=list)  # students must not get these
    isolates_tests: bool = False
    cell_setup: dict[str, str] = field(default_factory=dict)  # code, by its function's name
    notes: list[str] = field(default_factory=list)

    @property
    def tests(self) -> list[ImportedTest]:
        return [test for part in self.parts for check in part.checks for test in check.tests]

    def add_note(self, cell: Cell, message: str) -> None:
        self.notes.append(f"Cell {cell.number}: {message}")

    def create_name(self, text: str, *, is_test: bool = False) -> str:
        """A name like `text` that no part has yet, or with `is_test`, no test."""
        base = re.sub(r"\W" if is_test else r"[^\w-]", "_", text, flags=re.ASCII)
        base = f"test_{base.removeprefix('test_')}" if is_test else base
        taken = {item.name.lower() for item in (self.tests if is_test else self.parts)}
        taken |= self.source.test_words if is_test else set()
        names = (base if n == 1 else f"{base}_{n}" for n in range(1, len(taken) + 2))
        return next(name for name in names if name.lower() not in taken)
