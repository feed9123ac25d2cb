"""Converts an nbgrader source notebook."""

import ast
import math
import re
from fractions import Fraction
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from grader.authoring.importers.convertibility import add_unconverted_part, find_obstacle
from grader.authoring.importers.model import (
    Cell,
    ImportedAssignment,
    ImportedCell,
    ImportedCheck,
    ImportedPart,
    ImportedTest,
    Notebook,
    get_indentation,
    parse_code,
    to_python,
)
from grader.authoring.questions.scopes import find_free_names
from grader.authoring.source_notebook import NO_RUN_TAG
from grader.submission.answers.markers import ANSWER_TAG_PREFIX
from grader.submission.ast_queries import list_written_names
from grader.submission.question_markers import format_test_region

SOLUTION, HIDDEN_TESTS, MARK_SCHEME = "SOLUTION", "HIDDEN TESTS", "MARK SCHEME"
_REGION_KINDS = {"solution": SOLUTION, "test": HIDDEN_TESTS, "mark_scheme": MARK_SCHEME}
_CONFIGURED_DELIMITER = re.compile(
    r"""^c\.\w+\.(begin|end)_(solution|test|mark_scheme)_delimeter\s*=\s*u?(["'])(.+)\3""", re.M
)
_AUTOTEST = re.compile(r"(\s*)#+\s*(HASHED\s+)?AUTOTEST\b(.*)")
_RUBRIC_ITEM = re.compile(
    r"[\s*+-]*(.*?)[\s:(\[]*(-?\d+(?:\.\d+)?) *(?:points?|pts?|marks?)\b[\s:)\].]*(.*)"
)
_WRITES_TO_STDERR = re.compile(r"\b(stderr|print_exc|print_exception)\b")
_AUTOTEST_FORMAT = "grader.testing.assert_as_solution(grader.testing.summarise_value({}))"
_MAX_STEP_COUNT = 40  # of partial credit


class _Flags(Struct):
    grade: bool = False
    solution: bool = False
    task: bool = False
    locked: bool = False
    grade_id: str = ""
    points: Annotated[float, Meta(ge=0, lt=1e9)] | None = None


class _Line(NamedTuple):
    text: str
    region: str = ""  # the kind of region that it is in, or that it delimits
    is_delimiter: bool = False


def is_source(notebook: Notebook) -> bool:
    flags = (cell.metadata.get("nbgrader") for cell in notebook.cells)
    return any(isinstance(f, dict) and (f.get("grade") or f.get("task")) for f in flags)


def _read_delimiters(path: Path) -> dict[tuple[str, str], str]:
    """By ("BEGIN" or "END", kind of region). The course's configuration is read, but not run."""
    delimiters = {(e, k): f"{e} {k}" for e in ("BEGIN", "END") for k in _REGION_KINDS.values()}
    for directory in reversed(path.absolute().parents[:3]):
        if (config := directory / "nbgrader_config.py").is_file():
            for match in _CONFIGURED_DELIMITER.finditer(config.read_text("utf-8", "replace")):
                delimiters[match[1].upper(), _REGION_KINDS[match[2]]] = match[4]
    return delimiters


def _expand_autotests(lines: list[_Line]) -> list[_Line]:
    """A hashed autotest hides its value, so it becomes a hidden test."""
    expanded = []
    for line in lines:
        if match := _AUTOTEST.fullmatch(line.text):
            region = HIDDEN_TESTS if match[2] else line.region
            snippets = filter(None, map(str.strip, match[3].split(";")))
            texts = (match[1] + _AUTOTEST_FORMAT.format(s) for s in snippets)
            expanded += [_Line(text, region) for text in texts]
        else:
            expanded.append(line)
    return expanded


def _join_lines(lines: list[_Line]) -> str:
    return "\n".join(line.text for line in lines if not line.is_delimiter).strip("\n")


def _has_code(text: str) -> bool:
    """Whether `text` is valid alone, and does more than print or hold a docstring."""
    tree = parse_code(to_python(text))
    statements = map(ast.unparse, tree.body if tree else ())
    return any(not re.match(r"""print\(|['"]|pass$""", statement) for statement in statements)


def _select_hidden_code(lines: list[_Line], public_code: str) -> str:
    """The hidden test follows the public one, so it repeats that only if the two interleave."""
    start = next(index for index, line in enumerate(lines) if line.region == HIDDEN_TESTS)
    hidden_code = _join_lines([line for line in lines[start:] if line.region])
    tail = parse_code(to_python(_join_lines([line for line in lines[start:] if not line.region])))
    is_separable = tail and not any(list_written_names(tail)) and parse_code(hidden_code)
    return hidden_code if public_code and is_separable else _join_lines(lines)


def _is_partial_credit(cell: Cell, tree: ast.Module) -> bool:
    """Whether the value of the cell is a number, which nbgrader takes for its score."""
    if not (tree.body and isinstance(last := tree.body[-1], ast.Expr)):
        return False
    for output in cell.outputs:
        if output.get("output_type") == "execute_result":
            text = "".join(output.get("data", {}).get("text/plain", ""))
            return bool(re.fullmatch(r"\d+(\.\d*)?(e-?\d+)?", text))
    increments = {ast.unparse(n.target) for n in ast.walk(tree) if isinstance(n, ast.AugAssign)}
    returned = {
        function.name
        for function in tree.body
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Return) and node.value
        if ast.unparse(node.value) in increments or re.fullmatch(r"[\d.]+", ast.unparse(node.value))
    }
    numbers = {
        ast.unparse(node.targets[0])
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and re.fullmatch(r"[\d.]+", ast.unparse(node.value))
    }
    is_score = ast.unparse(last.value) in numbers | increments
    return is_score or (
        isinstance(last.value, ast.Call) and ast.unparse(last.value.func) in returned
    )


def _find_credit_step(tree: ast.Module, points: float) -> Fraction | None:
    """The unit in which the cell awards credit, if all its increments are literals."""
    amounts = [Fraction(str(points))]
    for node in ast.walk(tree):
        match node:
            case ast.AugAssign(op=ast.Add() | ast.Sub(), value=ast.Constant(int(n) | float(n))):
                amounts.append(Fraction(str(n)))
            case ast.Return(ast.Constant(int(n) | float(n))):
                amounts.append(Fraction(str(n)))
            case ast.AugAssign() | ast.Return(ast.BinOp() | ast.Call()):
                return None
    denominator = math.lcm(*(amount.denominator for amount in amounts))
    step = Fraction(math.gcd(*(int(amount * denominator) for amount in amounts)), denominator)
    is_simple = len(amounts) > 1 and not isinstance(
        getattr(tree.body[-1], "value", None), ast.BinOp
    )
    return step if is_simple and step and amounts[0] / step <= _MAX_STEP_COUNT else None


def _parse_rubric(lines: list[_Line], points: float) -> dict[str, float]:
    """The items of a mark scheme, if they add up to `points`."""
    matches = (_RUBRIC_ITEM.fullmatch(line.text) for line in lines if line.region == MARK_SCHEME)
    rubric = {f"{m[1]} {m[3]}".strip(): float(m[2]) for m in matches if m and (m[1] or m[3])}
    return rubric if math.isclose(sum(v for v in rubric.values() if v > 0), points) else {}


class _Converter:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self.assignment = notebook, ImportedAssignment("nbgrader", notebook)
        self._delimiters = _read_delimiters(notebook.path)
        self._cells_by_id: dict[str, Cell] = {}
        self._answer_names: list[str] = []  # the names that the answer cells so far write

    def convert_cell(self, cell: Cell) -> None:
        flags, lines = self._read_flags(cell), self._split_regions(cell)
        if flags.grade and not flags.solution and not flags.task and cell.cell_type == "code":
            self._notebook.require_no_saved_error(cell)
            self._convert_test(cell, flags, _expand_autotests(lines))
            return
        imported = self._convert_text(cell, flags, lines)
        self.assignment.cells.append(imported)
        if flags.grade or flags.task:
            name, points = self.assignment.create_name(flags.grade_id), flags.points or 0
            self.assignment.parts.append(
                ImportedPart(name, points, rubric=_parse_rubric(lines, points))
            )
            if not flags.solution:
                self.assignment.cells.append(imported := ImportedCell("markdown", ""))
            imported.tags.append(ANSWER_TAG_PREFIX + name)

    def _read_flags(self, cell: Cell) -> _Flags:
        try:
            flags = msgspec.convert(cell.metadata.get("nbgrader") or {}, _Flags, strict=False)
        except ValueError as error:
            raise self._notebook.create_error(
                cell, f"Its nbgrader metadata is invalid: {error}."
            ) from None
        if (flags.grade or flags.task) and (flags.points is None or not flags.grade_id):
            raise self._notebook.create_error(cell, "A graded cell needs a grade_id and points.")
        if flags.grade or flags.task or flags.solution or flags.locked:
            first = self._cells_by_id.setdefault(flags.grade_id or str(cell.number), cell)
            if first is not cell:
                message = f"Cell {first.number} also has grade_id={flags.grade_id!r}. Rename one."
                raise self._notebook.create_error(cell, message)
        return flags

    def _split_regions(self, cell: Cell) -> list[_Line]:
        lines, region = [], ""
        for text in cell.lines:
            edge, kind = next((k for k, v in self._delimiters.items() if v in text), ("", region))
            if (edge == "BEGIN" and region) or (edge == "END" and kind != region):
                problem = f"is inside a {region} region" if region else f"has no BEGIN {kind}"
                raise self._notebook.create_error(cell, f"{edge} {kind} {problem}.")
            if edge:
                prefix = "# " if cell.cell_type == "code" else "=== "
                text = f"{get_indentation(text)}{prefix}{edge} {kind}"
            lines.append(_Line(text, kind, is_delimiter=bool(edge)))
            region = "" if edge == "END" else kind
        if region:
            raise self._notebook.create_error(cell, f"BEGIN {region} has no END {region}.")
        return lines

    def _convert_text(self, cell: Cell, flags: _Flags, lines: list[_Line]) -> ImportedCell:
        """Without a region, the whole of an answer cell is its solution."""
        text = "\n".join(line.text for line in lines)
        if flags.solution and not any(line.region == SOLUTION for line in lines):
            if re.search(r"# YOUR CODE HERE\s+raise NotImplementedError", text):
                message = "This is a stub of the released notebook. Import the one under source/."
                raise self._notebook.create_error(cell, message)
            if not flags.grade:
                magic, body = re.match(r"(%%.*\n)?((?s:.*))", _join_lines(lines)).groups("")  # type: ignore[union-attr]
                text = f"{magic}# BEGIN SOLUTION\n{body}\n# END SOLUTION"
        if flags.solution and cell.cell_type == "code":
            tree = parse_code(to_python(text))
            self._answer_names += list_written_names(tree) if tree else ()
        is_locked = flags.locked and not flags.solution
        return ImportedCell(cell.cell_type, text, origin=cell, is_locked=is_locked)

    def _name_question(self, grade_id: str, tree: ast.Module) -> str:
        """An id that nbgrader generated gives way to the name that the cell tests."""
        if not re.fullmatch(r"cell-[0-9a-f]{8,}", grade_id):
            return self.assignment.create_name(grade_id)
        names = set(find_free_names(tree.body))
        subjects = (name for name in reversed(self._answer_names) if name in names)
        return self.assignment.create_name(next(subjects, grade_id))

    def _convert_test(self, cell: Cell, flags: _Flags, lines: list[_Line]) -> None:
        lines = [line for line in lines if line.region in ("", HIDDEN_TESTS)]
        assignment, points, code = self.assignment, flags.points or 0, _join_lines(lines)
        tree, obstacle = parse_code(to_python(code)) or ast.Module([], []), find_obstacle(code)
        is_partial = bool(points) and _is_partial_credit(cell, tree)
        step = _find_credit_step(tree, points) if is_partial else None
        if is_partial and not step:
            obstacle = "computes partial credit other than by adding literals"
        if obstacle:
            add_unconverted_part(assignment, flags.grade_id, points, [cell], obstacle)
            return
        name = self._name_question(flags.grade_id, tree)
        part = ImportedPart(name, points, cell_id=flags.grade_id if name != flags.grade_id else "")
        assignment.parts.append(part)
        public_code = _join_lines([line for line in lines if not line.region])
        if step:
            self._add_credit_checks(
                part, cell, to_python(code), step, is_hidden=code != public_code
            )
        else:
            self._add_check(part, cell, lines, public_code)
        shown = re.sub(r"grader\.testing\.assert_as_solution\([\w.]+\((.*)\)\)", r"\1", public_code)
        text = format_test_region(flags.grade_id, shown or "# Only grading runs these tests.")
        assignment.cells.append(ImportedCell("code", text, [NO_RUN_TAG], is_test=True))

    def _add_test(
        self, check: ImportedCheck, name: str, code: str, cell: Cell, is_hidden: bool
    ) -> None:
        if _WRITES_TO_STDERR.search(code):
            code += '\nassert grader.testing.get_printed("stderr") == ""'
        name = self.assignment.create_name(f"{name}_hidden" if is_hidden else name, is_test=True)
        check.tests.append(ImportedTest(name, to_python(code), cell, is_hidden))

    def _add_check(
        self, part: ImportedPart, cell: Cell, lines: list[_Line], public_code: str
    ) -> None:
        """The public and the hidden half of a cell earn its points together."""
        title = re.match(
            r"""\s*(?:"{3}|'{3})\s*([^\n"']{3,100}?)[.\s]*(?:"{3}|'{3})""", public_code
        )
        part.checks.append(
            check := ImportedCheck(title[1] if title else "Passes its tests", part.points, [])
        )
        has_hidden = any(line.region for line in lines)
        if has_hidden and not _has_code(public_code):
            public_code = ""
        if public_code or not has_hidden:
            self._add_test(check, part.name, public_code, cell, is_hidden=False)
        if has_hidden:
            self._add_test(
                check, part.name, _select_hidden_code(lines, public_code), cell, is_hidden=True
            )

    def _add_credit_checks(
        self, part: ImportedPart, cell: Cell, code: str, step: Fraction, is_hidden: bool
    ) -> None:
        """One check for each `step` of credit. The first runs the cell, and keeps its value."""
        lines, variable = code.split("\n"), f"credit_of_cell_{cell.number}"
        index = ast.parse(code).body[-1].lineno - 1
        value = "\n".join(lines[index:])
        setup = "\n".join([*lines[:index], f"{variable} = {value}\n"])
        if _WRITES_TO_STDERR.search(code):
            setup += f'{variable} *= not grader.testing.get_printed("stderr")\n'
        for count in range(1, round(part.points / step) + 1):
            credit = float(count * step)
            part.checks.append(check := ImportedCheck(f"Earns {credit:g} or more", float(step), []))
            name = self.assignment.create_name(f"{part.name}_{count}", is_test=True)
            test_code = f"{setup * (count == 1)}assert round({variable}, 6) >= {credit:g}"
            check.tests.append(ImportedTest(name, test_code, cell, is_hidden))


def convert_notebook(notebook: Notebook) -> ImportedAssignment:
    converter = _Converter(notebook)
    for cell in notebook.cells:
        converter.convert_cell(cell)
    return converter.assignment
