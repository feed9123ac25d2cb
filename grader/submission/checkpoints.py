"""Decides, from the source alone, which value of a variable part is the student's answer.

A question's section starts at the cell that first answers it. It ends at its last test cell, or
else before the cell that answers another part. The answer is the value at the end of that section,
unless a later assignment has a comment that calls it a correction. Any other write reuses the name.
"""

import ast
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from grader.submission.records import EntryPoint
from grader.submission.statements import TopLevelStatement, is_variable_stub

_CORRECTION_COMMENT = re.compile(
    r"#.*\b(?:correct(?:ed|ing|ions?)|(?:correct|final|new) answer|fix(?:e[ds]|ing)?|re-?do(?:ne)?"
    r"|revis(?:ed|ion)|mistake|wrong|oops|second (?:try|attempt))\b",
    re.IGNORECASE,
)
_TEST_FUNCTIONS = re.compile(r"check|grade|assert_?\w+")
_Cell = tuple[str, int]  # a module, and the cell's number or first line: sorts in document order


class AnswerSpan(NamedTuple):
    """Indices of the statements of an in-order program, for one variable part."""

    writes: set[int]
    # From the last write in each answering cell, to the next write or the end of the section.
    checkpoints: set[int]


def find_writes(statements: Sequence[TopLevelStatement], entry: EntryPoint) -> list[int]:
    """The indices of the `statements` that assign or visibly mutate the variable at `entry`."""
    return [
        index
        for index, statement in enumerate(statements)
        if statement.module.name == entry.module and _writes_name(statement, entry.name)
    ]


def _writes_name(statement: TopLevelStatement, name: str) -> bool:
    if name in statement.defined_names or name in statement.def_use.on_execution.mutated_names:
        return True
    match statement.node:
        case ast.Expr(ast.Call(keywords=keywords)):
            is_in_place = any(keyword.arg == "inplace" for keyword in keywords)
            return is_in_place and any(c[0] == name for c in statement.def_use.on_execution.calls)
    return False


def find_answer_spans(
    statements: Sequence[TopLevelStatement],
    entries: Mapping[str, EntryPoint],
    variable_names: Sequence[str],
) -> dict[str, AnswerSpan]:
    """The span of each of `variable_names`, in question order. `entries` has all the parts."""
    if not variable_names:
        return {}
    document = _Document(statements)
    writes = {name: find_writes(statements, entry) for name, entry in entries.items()}
    attempts = {name: document.select_attempts(writes[name], entries[name]) for name in entries}
    cells = {name: sorted(document.cells[index] for index in attempts[name]) for name in entries}
    starts = {name: cells[name][0] for name in entries if cells[name]}
    previous = ("", 0)
    for name in (name for name in variable_names if name in starts):
        # Above the previous question, the name may be a temporary of another answer.
        previous = starts[name] = next((c for c in cells[name] if c >= previous), starts[name])
    spans = {}
    for name in variable_names:
        section = document.find_section(starts[name], starts) if name in starts else set()
        spans[name] = document.build_span(writes[name], attempts[name], section)
    return spans


class _Document:
    def __init__(self, statements: Sequence[TopLevelStatement]) -> None:
        self._statements = statements
        self.cells: list[_Cell] = []
        for index, statement in enumerate(statements):
            continues_cell = index and _are_in_one_cell(statements[index - 1], statement)
            position = statement.source.cell or statement.line
            self.cells.append(
                self.cells[-1] if continues_cell else (statement.module.name, position)
            )
        self._test_cells = {self.cells[i] for i, s in enumerate(statements) if _is_test(s)}

    def select_attempts(self, writes: list[int], entry: EntryPoint) -> list[int]:
        """Those of `writes` that may answer the question at `entry`."""
        attempts = [i for i in writes if not _is_incidental(self._statements[i], entry.name)]
        return [i for i in attempts if not _is_initialiser(self._statements[i])] or attempts

    def find_section(self, start: _Cell, starts: Mapping[str, _Cell]) -> set[_Cell]:
        """The cells from `start` to its last test cell, or else to the next one of `starts`."""
        following = sorted({cell for cell in self.cells if cell > start and cell[0] == start[0]})
        boundaries = set(starts.values())
        section = [start, *takewhile(lambda cell: cell not in boundaries, following)]
        end = max(self._test_cells.intersection(section[1:]), default=section[-1])
        return {cell for cell in section if cell <= end}

    def build_span(self, writes: list[int], attempts: list[int], section: set[_Cell]) -> AnswerSpan:
        statements, cells = self._statements, self.cells
        answers = [index for index in attempts if cells[index] in section]
        # A constant does not replace a computed answer.
        answers = [index for index in answers if _is_computed(statements[index])] or answers
        corrections = {cells[i] for i in attempts if _has_correction_comment(statements[i])}
        answers = sorted({*answers, *(i for i in attempts if cells[i] in corrections)})
        checkpoints, stops = set(), set(writes)
        for index in {cells[index]: index for index in answers}.values():
            extent = section | {cells[index]}
            checkpoints.add(index)
            for later in range(index + 1, len(statements)):
                if later in stops or cells[later] not in extent:
                    break
                checkpoints.add(later)
        return AnswerSpan(stops, checkpoints)


def _is_incidental(statement: TopLevelStatement, name: str) -> bool:
    """Whether `statement` is a stub, deletes `name`, or binds it as a loop variable."""
    match statement.node:
        case ast.For(target=target):
            return any(getattr(node, "id", "") == name for node in ast.walk(target))
    return is_variable_stub(statement) or isinstance(statement.node, ast.Delete)


def _is_initialiser(statement: TopLevelStatement) -> bool:
    """Whether `statement` assigns None, zero or an empty container."""
    match statement.node:
        case ast.Assign(value=ast.Constant(value)):
            return not value and value is not False
        case ast.Assign(value=ast.List([]) | ast.Dict([])):
            return True
    return False


def _is_computed(statement: TopLevelStatement) -> bool:
    is_assignment = isinstance(statement.node, ast.Assign | ast.AnnAssign)
    def_use = statement.def_use.on_execution
    return not is_assignment or bool(def_use.reads or def_use.mutated_names)


def _is_test(statement: TopLevelStatement) -> bool:
    """Whether `statement` is an assertion, or a call such as otter's `grader.check("q1")`."""
    match statement.node:
        case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name))):
            return bool(_TEST_FUNCTIONS.fullmatch(name))
    return isinstance(statement.node, ast.Assert)


def _has_correction_comment(statement: TopLevelStatement) -> bool:
    """Looks at the first line of `statement`, and the lines above it up to a blank one."""
    lines = statement.source.text.split("\n", statement.line)[: statement.line]
    return any(map(_CORRECTION_COMMENT.search, takewhile(str.strip, reversed(lines))))


def _are_in_one_cell(first: TopLevelStatement, second: TopLevelStatement) -> bool:
    """In a `.py` file, a cell is a run of statements on consecutive lines."""
    if first.source is not second.source or first.node is None:
        return False
    last_line = first.chunk.offset + (first.node.end_lineno or 0)
    return first.source.cell is not None or second.line <= last_line + 1
