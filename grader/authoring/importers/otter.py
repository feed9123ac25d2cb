"""Converts an otter-grader master notebook."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from grader.authoring.importers import otter_tests
from grader.authoring.importers.convertibility import add_unconverted_part, find_obstacle
from grader.authoring.importers.model import (
    Cell,
    ImportedAssignment,
    ImportedCell,
    ImportedCheck,
    ImportedPart,
    ImportedTest,
    Notebook,
)
from grader.authoring.importers.otter_solutions import convert_solution_lines, remove_ignored_lines
from grader.authoring.importers.otter_tests import QuestionPoints, TestCell
from grader.authoring.questions.test_file import CELL_SETUP, HIDDEN_CELL_SETUP
from grader.authoring.source_notebook import NO_PROMPT, NO_RUN_TAG, PRIVATE_TAG
from grader.submission.answers.markers import ANSWER_TAG_PREFIX
from grader.submission.question_markers import format_test_region

_FENCE = re.compile(r"^[ \t]*```otter[ \t]*\n(.*?)^[ \t]*```[ \t]*$", re.MULTILINE | re.DOTALL)
_DELIMITER = re.compile(r"(?i)\s*#\s+(begin|end)\s+(question|prompt|solution|tests)\b")
_ASSIGNMENT_CONFIG = re.compile(r"(?i)\s*#\s+assignment\s+config")
_IGNORED_CELL = re.compile(r"(?i)##\s*ignore\s*##|#\s*ignore")
_UNSUPPORTED_OPTIONS = ("points", "points_possible", "threshold", "score_threshold", "plugins")


class _Seed(Struct):
    variable: str | None = None
    autograder_value: int | None = None
    student_value: int | None = None


class _TestOptions(Struct):
    ok_format: bool = True


class _AssignmentConfig(Struct):
    files: list[str] = []
    student_files: list[str] = []
    autograder_files: list[str] = []
    seed: _Seed | None = None
    tests: _TestOptions | None = None
    generate: dict[str, Any] | bool | None = None
    plugins: list[Any] = []


class _QuestionConfig(Struct):
    name: str | int | float
    points: QuestionPoints = None
    manual: bool = False
    all_or_nothing: bool = False


@dataclass
class _Question:
    config: _QuestionConfig
    cell: Cell
    tests: list[TestCell] = field(default_factory=list)
    prompts: list[ImportedCell] = field(default_factory=list)
    solutions: list[ImportedCell] = field(default_factory=list)


def _parse_options(text: str | bytes) -> dict[str, Any]:
    """An option without a value has its default."""
    options = msgspec.convert(yaml.safe_load(text) or {}, dict)
    return {key: value for key, value in options.items() if value is not None}


def _split_fences(cell: Cell) -> Iterator[Cell]:
    """An `otter` code fence in a Markdown cell stands for a raw cell."""
    pieces = _FENCE.split(cell.text) if cell.cell_type == "markdown" else [cell.text]
    for index, text in enumerate(pieces):
        if len(pieces) == 1 or text.strip():
            source = text.strip("\n") if len(pieces) > 1 else text
            yield replace(cell, cell_type="raw" if index % 2 else cell.cell_type, source=source)


def _list_cells(notebook: Notebook) -> list[Cell]:
    cells = (piece for cell in notebook.cells for piece in _split_fences(cell))
    return [cell for cell in cells if not _IGNORED_CELL.match(cell.text)]


def is_source(notebook: Notebook) -> bool:
    return any(c.cell_type == "raw" and _DELIMITER.match(c.text) for c in _list_cells(notebook))


class _Converter:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._config = notebook, _AssignmentConfig()
        self.assignment = ImportedAssignment("otter", notebook, isolates_tests=True)
        self._blocks: list[tuple[str, Cell]] = []  # those that are open, with their first cell
        self._questions: list[_Question] = []

    @contextmanager
    def _report_errors(self, cell: Cell) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, AttributeError, OSError, yaml.YAMLError) as error:
            message = " ".join(str(error).split()).removesuffix(".")
            raise self._notebook.create_error(cell, f"{message}.") from None

    def convert_cells(self) -> None:
        for cell in _list_cells(self._notebook):
            is_raw = cell.cell_type == "raw"
            with self._report_errors(cell):
                if is_raw and _ASSIGNMENT_CONFIG.match(cell.text):
                    self._read_config(cell)
                elif is_raw and (match := _DELIMITER.match(cell.text)):
                    if match[1].upper() == "BEGIN":
                        self._open_block(match[2].upper(), cell)
                    else:
                        self._close_block(match[2].upper())
                else:
                    self._convert_cell(cell, self._blocks[-1][0] if self._blocks else "")
        for kind, cell in self._blocks[-1:]:
            raise self._notebook.create_error(cell, f"BEGIN {kind} has no END {kind}.")

    def _read_config(self, cell: Cell) -> None:
        values = _parse_options(cell.text)
        if file := values.get("config_file"):
            values = _parse_options((self._notebook.path.parent / file).read_bytes()) | values
        config = self._config = msgspec.convert(values, _AssignmentConfig)
        self.assignment.files += config.files
        # The course's copy of a file that students write is a solution.
        self.assignment.staff_files += config.autograder_files + config.student_files
        options = config.generate if isinstance(config.generate, dict) else {}
        for name in _UNSUPPORTED_OPTIONS:
            if options.get(name) or (name == "plugins" and config.plugins):
                self.assignment.add_note(cell, f"The option {name} is not converted.")
        seed = config.seed or _Seed(options.get("seed_variable"), options.get("seed"))
        if seed.autograder_value is None:
            return
        template = (
            "import random as _random, numpy as _numpy\n_random.seed({0})\n_numpy.random.seed({0})"
        )
        template = f"{seed.variable} = {{0}}" if seed.variable else template
        self.assignment.cell_setup[CELL_SETUP] = template.format(seed.autograder_value)
        if seed.student_value is not None:
            self.assignment.cell_setup = {
                CELL_SETUP: template.format(seed.student_value),
                HIDDEN_CELL_SETUP: template.format(seed.autograder_value),
            }

    def _require_depth(self, max_depth: int) -> None:
        if len(self._blocks) > max_depth:
            kind, start = self._blocks[-1]
            raise ValueError(f"BEGIN {kind} in cell {start.number} has no END {kind}")

    def _open_block(self, kind: str, cell: Cell) -> None:
        self._require_depth(0 if kind == "QUESTION" else 1)
        if kind == "QUESTION":
            config = msgspec.convert(_parse_options(cell.text), _QuestionConfig)
            for other in (q for q in self._questions if q.config.name == config.name):
                raise ValueError(
                    f"Cell {other.cell.number} also has name={config.name!r}. Rename one"
                )
            self._questions.append(_Question(config, cell))
        elif not self._blocks:
            raise ValueError(f"BEGIN {kind} is outside a question")
        self._blocks.append((kind, cell))

    def _close_block(self, kind: str) -> None:
        if kind not in dict(self._blocks):
            raise ValueError(f"END {kind} has no BEGIN {kind}")
        self._require_depth(1 if kind == "QUESTION" else 2)
        _, start = self._blocks.pop()
        if kind == "QUESTION":
            with self._report_errors(start):
                self._convert_question(self._questions[-1])

    def _convert_cell(self, cell: Cell, block: str) -> None:
        if block == "TESTS":
            if cell.cell_type != "code":
                raise ValueError("Only code cells may be between BEGIN TESTS and END TESTS")
            self._notebook.require_no_saved_error(cell)
            self._questions[-1].tests.append(otter_tests.read_test_cell(cell))
            return
        lines, seed = remove_ignored_lines(cell.lines), self._config.seed
        if cell.cell_type == "code":
            lines = convert_solution_lines(lines)
        if seed and seed.variable and seed.student_value is not None:
            pattern = rf"^(\s*{re.escape(seed.variable)}\s*=(?!=)).*"
            lines = [re.sub(pattern, rf"\1 {seed.student_value}", line) for line in lines]
        imported = ImportedCell(cell.cell_type, "\n".join(lines), origin=cell)
        self.assignment.cells.append(imported)
        if block == "PROMPT":
            self._questions[-1].prompts.append(imported)
        elif block == "SOLUTION" and "otter_include" not in cell.metadata.get("tags", ()):
            self._questions[-1].solutions.append(imported)

    def _convert_question(self, question: _Question) -> None:
        config = question.config
        is_manual = not question.tests and (config.manual or bool(config.points))
        for cell in question.solutions:
            if cell.cell_type != "code" and (question.prompts or not is_manual):
                cell.tags.append(PRIVATE_TAG)
        if is_manual:
            self._add_manual_part(question)
        elif question.tests:
            self._add_tests(question)
        if question.tests and config.manual:
            self.assignment.add_note(
                question.cell, "It is manual and has tests. Its tests score it."
            )
        elif is_manual and not config.manual:
            self.assignment.add_note(
                question.cell, "It has points but no tests, so it is a manual part."
            )

    def _add_manual_part(self, question: _Question) -> None:
        name = self.assignment.create_name(str(question.config.name))
        points = question.config.points or 0
        if isinstance(points, dict):
            raise ValueError("points.each needs tests. Give this question its points as a number")
        points = sum(points) if isinstance(points, list) else points
        self.assignment.parts.append(ImportedPart(name, points))
        answers = [cell for cell in (*question.prompts, *question.solutions) if not cell.tags]
        if not answers:
            answers.append(ImportedCell("markdown", ""))
            self.assignment.cells += answers
        for cell in answers:
            cell.tags.append(ANSWER_TAG_PREFIX + name)
            is_handed_out = cell.cell_type == "code" or any(cell is p for p in question.prompts)
            if is_handed_out and "# BEGIN SOLUTION" not in cell.text:
                cell.text += f"\n# BEGIN SOLUTION {NO_PROMPT}\n# END SOLUTION"

    def _add_tests(self, question: _Question) -> None:
        config, assignment, name = question.config, self.assignment, str(question.config.name)
        shares = otter_tests.distribute_points(config.points, question.tests)
        obstacles = [find_obstacle(t.code, assignment.staff_files) for t in question.tests]
        if config.all_or_nothing:
            obstacles = [next(filter(None, obstacles), "")] * len(obstacles)
        part = ImportedPart(assignment.create_name(name), 0)
        part.cell_id = name if part.name != name else ""
        if not all(obstacles):
            assignment.parts.append(part)
        for number, (test, points) in enumerate(zip(question.tests, shares, strict=True), 1):
            if not obstacles[number - 1]:
                self._add_test(part, test, number, points, config.all_or_nothing)
        if any(obstacles):
            rows = [row for row in zip(question.tests, shares, obstacles, strict=True) if row[2]]
            cells, points = [row[0].cell for row in rows], sum(row[1] for row in rows)
            add_unconverted_part(assignment, name, points, cells, rows[0][2])
        if part.checks:
            text = format_test_region(name, "# The tests run here, on the cells above.")
            assignment.cells.append(ImportedCell("code", text, [NO_RUN_TAG], is_test=True))

    def _add_test(
        self, part: ImportedPart, test: TestCell, number: int, points: float, is_joint: bool
    ) -> None:
        is_doctest = not self._config.tests or self._config.tests.ok_format
        convert = otter_tests.convert_doctest if is_doctest else otter_tests.convert_test_function
        with self._report_errors(test.cell):
            code = convert(test)
        if not (is_joint and part.checks):
            # Students see the title, so it is not the name of a hidden test.
            public_name = None if test.config.hidden else test.config.name
            title = "Passes all its tests" if is_joint else str(public_name or f"Test {number}")
            title += f" ({number})" * any(check.title == title for check in part.checks)
            part.checks.append(ImportedCheck(title, 0, []))
        name = self.assignment.create_name(f"{part.name}_{number}", is_test=True)
        part.checks[-1].tests.append(ImportedTest(name, code, test.cell, test.config.hidden))
        part.checks[-1].points += points
        part.points += points


def convert_notebook(notebook: Notebook) -> ImportedAssignment:
    converter = _Converter(notebook)
    converter.convert_cells()
    return converter.assignment
