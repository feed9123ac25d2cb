"""Dynamic dependence: each evaluation of an expression, and the evaluations that it read.

Objects are followed by identity, which works through calls, containers and aliases. Integers and
None are shared by the interpreter, so they are followed by variable name.
"""

import ast
import itertools
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np

from grader.instrumentation.errors import RunAborted
from grader.instrumentation.program import InstrumentedProgram, SourceEdit, TestInput
from grader.instrumentation.syntax import ExpressionNode, ParsedStatement
from grader.instrumentation.trace import was_aborted
from grader.sandbox.protocol import parse_source_index
from grader.scoring.case_result import CaseResult
from grader.submission.ast_queries import get_called_name, list_names
from grader.values.base import Array

Substitution = Callable[[Any], Any]  # maps each value of an expression to its replacement
_WRITE_MARKER = "__written__"
_IDENTIFIABLE_TYPES = (np.ndarray, float, np.floating, list, dict, tuple)
_MUTATING_METHODS = ("append", "extend", "insert", "fill", "sort", "update")
_UNINITIALISED_CONSTRUCTORS = ("empty", "empty_like", "ndarray")
_MAX_EVALUATION_COUNT = 12_000
_MAX_SNAPSHOT_ENTRIES = 2500
_RECORD_STEPS, _SUBSTITUTE_STEPS = 5, 0.15


@dataclass(eq=False, slots=True)
class Evaluation:
    index: int
    expression: ExpressionNode
    statement: ast.stmt  # for a write, the statement that wrote
    value: Any
    array: Array | None  # a copy of `value` at that time, if it is numeric
    dependencies: "list[Evaluation]"
    is_transfer: bool = False  # it only reads a value that was made elsewhere
    is_write: bool = False  # `value` is the target of an in-place write, afterwards


def compute_backward_slice(
    roots: Iterable[Evaluation], is_boundary: Callable[[Evaluation], bool] = lambda _: False
) -> list[Evaluation]:
    """Return `roots` and all that they depend on, in execution order, up to any `is_boundary`."""
    visited: set[Evaluation] = set()
    stack = list(roots)
    while stack:
        if (evaluation := stack.pop()) not in visited and not is_boundary(evaluation):
            visited.add(evaluation)
            stack += evaluation.dependencies
    return sorted(visited, key=lambda evaluation: evaluation.index)


def _take_snapshot(value: Any) -> Array | None:
    if isinstance(value, list | range | np.ndarray):
        if (value.size if isinstance(value, np.ndarray) else len(value)) > _MAX_SNAPSHOT_ENTRIES:
            return None
    elif not isinstance(value, int | float | np.generic):
        return None
    try:
        array = np.array(value)
    except (ValueError, TypeError):  # a ragged list
        return None
    return array if array.dtype.kind in "biuf" and array.size else None


def _find_written_target(statement: ast.stmt) -> ast.expr | None:
    """Return the variable or container that `statement` updates, if reading it has no effect."""
    match statement:
        case ast.AugAssign(target) | ast.Assign([ast.Subscript() as target]):
            while isinstance(target, ast.Subscript) and not _has_string_key(target):
                target = target.value
        case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in _MUTATING_METHODS:
            pass
        case _:
            return None
    return None if any(isinstance(node, ast.Call) for node in ast.walk(target)) else target


def _has_string_key(node: ast.Subscript) -> bool:
    return isinstance(node.slice, ast.Constant) and isinstance(node.slice.value, str)


def _mark_writes(parsed: ParsedStatement) -> Iterator[SourceEdit]:
    """Append a read of the target to each in-place write, so that a hook sees the result."""
    for statement in parsed.statements:
        if target := _find_written_target(statement):
            _, end = parsed.get_span(statement)
            yield SourceEdit(parsed, (end, end), f";{_WRITE_MARKER}({ast.unparse(target)})", None)


def _add_observer(expression: ExpressionNode) -> tuple[str, str]:
    return f"__observe__({expression.id},", ")"


def _get_owner_id(value: Any) -> int:
    """Views of one array share an owner."""
    return id(value.base if isinstance(value, np.ndarray) and value.base is not None else value)


def _find_calling_frame(frame: FrameType) -> FrameType | None:
    """Return the nearest frame of the program above `frame`. Library frames are skipped."""
    caller = frame.f_back
    while caller and parse_source_index(caller.f_code.co_filename) is None:
        caller = caller.f_back
    return caller


def _list_bound_names(expression: ExpressionNode) -> list[str]:
    match expression.parent_node:
        case ast.Assign(targets, value) if value is expression.node:
            pass
        case ast.AnnAssign(target) | ast.For(target) if target is not expression.node:
            targets = [target]
        case _:
            return []
    stores = (target for target in targets if not isinstance(target, ast.Subscript | ast.Attribute))
    return [name for target in stores for name in list_names(target)]


class _Recorder:
    def __init__(self, program: "ObservedProgram") -> None:
        self._program = program
        self.evaluations: list[Evaluation] = []
        # Evaluations that their enclosing expression, statement or calling frame has yet to use.
        self.operands: defaultdict[object, list[Evaluation]] = defaultdict(list)
        self._producers: dict[int, Evaluation] = {}  # by object id; `evaluations` keeps them alive
        self._writes: dict[int, Evaluation] = {}  # by owner id
        self._bindings: dict[tuple[object, str], Evaluation] = {}
        self._headers: dict[ast.stmt, Evaluation] = {}

    def record_evaluation(self, expression: ExpressionNode, value: Any, frame: FrameType) -> None:
        if len(self.evaluations) >= _MAX_EVALUATION_COUNT:
            raise RunAborted
        node, statement = expression.node, expression.statement
        operands = self.operands.pop(expression, [])
        if isinstance(node, ast.Call):
            operands += self.operands.pop(frame, [])
        evaluation = Evaluation(
            len(self.evaluations), expression, statement, value, _take_snapshot(value), operands
        )
        self.evaluations.append(evaluation)
        if get_called_name(node) == _WRITE_MARKER:
            self._link_write(evaluation, frame)
            return
        self._link_read(evaluation, frame)
        if isinstance(expression.parent_node, ast.Return | ast.Lambda | ast.Yield):
            self.operands[_find_calling_frame(frame)].append(evaluation)
        elif expression.parent:
            self.operands[expression.parent].append(evaluation)
        elif statement in self._program.writing_statements:
            self.operands[statement].append(evaluation)
        if not expression.parent:
            self._link_statement(evaluation, frame)

    def _find_source(self, evaluation: Evaluation, frame: FrameType) -> Evaluation | None:
        """Return the evaluation whose value `evaluation` only reads, if there is one."""
        value, node = evaluation.value, evaluation.expression.node
        binding = self._bindings.get((frame.f_code, node.id)) if type(node) is ast.Name else None
        if type(node) is ast.Constant or (binding and binding.value is value):
            return binding
        return self._producers.get(id(value), binding)

    def _link_read(self, evaluation: Evaluation, frame: FrameType) -> None:
        value, node = evaluation.value, evaluation.expression.node
        if source := self._find_source(evaluation, frame):
            write = self._writes.get(_get_owner_id(value))
            is_overwritten = write and write.index > source.index
            evaluation.dependencies = [source, write] if write and is_overwritten else [source]
        elif isinstance(value, _IDENTIFIABLE_TYPES):
            self._producers[id(value)] = evaluation
        is_lookup = type(node) is ast.Subscript and _has_string_key(node)
        evaluation.is_transfer = bool(source) or is_lookup or type(node) is ast.Name

    def _link_statement(self, evaluation: Evaluation, frame: FrameType) -> None:
        statement = evaluation.statement
        if header := self._headers.get(self._program.enclosing_blocks.get(statement, statement)):
            evaluation.dependencies.append(header)
        if statement in self._program.blocks:
            self._headers[statement] = evaluation
        for name in _list_bound_names(evaluation.expression):
            self._bindings[frame.f_code, name] = evaluation

    def _link_write(self, evaluation: Evaluation, frame: FrameType) -> None:
        target = evaluation.dependencies[0]
        evaluation.statement = self._program.marked_statements[evaluation.statement]
        evaluation.dependencies = target.dependencies + self.operands.pop(evaluation.statement, [])
        evaluation.is_write = True
        if isinstance(evaluation.value, _IDENTIFIABLE_TYPES):
            self._producers[id(evaluation.value)] = evaluation
            self._writes[_get_owner_id(evaluation.value)] = evaluation
        if isinstance(target.expression.node, ast.Name):
            self._bindings[frame.f_code, target.expression.node.id] = evaluation


class DependenceTrace:
    def __init__(
        self, test: TestInput, result: CaseResult, recorder: _Recorder, step_count: float
    ) -> None:
        self.test, self.result, self.step_count = test, result, step_count
        self.evaluations, self.was_aborted = recorder.evaluations, was_aborted(result.outcome)
        self.by_expression: dict[ExpressionNode, list[Evaluation]] = {}
        for evaluation in self.evaluations:
            self.by_expression.setdefault(evaluation.expression, []).append(evaluation)
        # What the call returned, or the operands of the operation that raised.
        self.final_evaluations = [item for items in recorder.operands.values() for item in items]


class ObservedProgram:
    """A program whose expressions can be recorded, or have their values substituted."""

    def __init__(self, original: InstrumentedProgram) -> None:
        edits = [edit for parsed in original.mutable_statements for edit in _mark_writes(parsed)]
        self._program = program = original.copy_with_edits(edits)
        self.budget = program.budget
        self._expressions = {
            expression.id: expression
            for parsed in program.mutable_statements
            for expression in parsed.expressions
        }
        statements = [node for parsed in program.mutable_statements for node in parsed.statements]
        self.marked_statements: dict[ast.stmt, ast.stmt] = {
            marker: statement
            for statement, marker in itertools.pairwise(statements)
            if isinstance(marker, ast.Expr) and get_called_name(marker.value) == _WRITE_MARKER
        }
        self.writing_statements = set(self.marked_statements.values())
        blocks = [node for node in statements if isinstance(node, ast.For | ast.While | ast.If)]
        self.blocks: set[ast.stmt] = set(blocks)
        self.enclosing_blocks: dict[ast.stmt, ast.stmt] = {
            child: block for block in blocks for child in (*block.body, *block.orelse)
        }
        self._uninitialised_ids = {
            expression_id
            for expression_id, expression in self._expressions.items()
            if get_called_name(expression.node) in _UNINITIALISED_CONSTRUCTORS
        }
        self._recorder: _Recorder | None = None
        self._substitutions: dict[int, Substitution] = {}
        hooks: dict[str, Any] = {"__observe__": self._observe, _WRITE_MARKER: lambda value: value}
        self._function, _ = program.load_part(_add_observer, **hooks)

    def _observe(self, expression_id: int, value: Any) -> Any:
        if expression_id in self._uninitialised_ids and isinstance(value, np.ndarray):
            value.fill(0)  # stale memory would vary between runs, and could hold a hidden case
        if expression_id in self._substitutions:
            value = self._substitutions[expression_id](value)
        if self._recorder:
            self._recorder.record_evaluation(
                self._expressions[expression_id], value, sys._getframe(1)
            )
        self.budget.step_count += _RECORD_STEPS if self._recorder else _SUBSTITUTE_STEPS
        return value

    def run_test(
        self, test: TestInput, max_steps: float, substitutions: dict[ExpressionNode, Substitution]
    ) -> CaseResult:
        self._substitutions = {node.id: function for node, function in substitutions.items()}
        return self._program.run_test(
            self._function, test, max_steps, detailed=bool(self._recorder)
        )

    def trace_test(
        self, test: TestInput, max_steps: float, substitutions: dict[ExpressionNode, Substitution]
    ) -> DependenceTrace:
        self._recorder = recorder = _Recorder(self)
        start_step = self.budget.step_count
        try:
            result = self.run_test(test, max_steps, substitutions)
        finally:
            self._recorder = None
        return DependenceTrace(test, result, recorder, self.budget.step_count - start_step)
