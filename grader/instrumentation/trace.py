"""The execution trace of one call: each expression's value, and the variables in its scope."""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from grader.instrumentation.errors import RunAborted
from grader.instrumentation.floating_point import capture_first_floating_point_error
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.syntax import ExpressionNode, ParsedStatement
from grader.instrumentation.value_spectrum import ValueSpectrum
from grader.sandbox.protocol import CallResult
from grader.sandbox.worker.invocation import invoke_part
from grader.submission.ast_queries import list_names

Variables = dict[str, Any]
_MIN_HOT_LOOP_ITERATIONS = 9
_LATE_REMAINING_FRACTION = 0.9


class ScopeSnapshot(NamedTuple):
    locals: Variables
    enclosing: Variables
    globals: Variables


def was_aborted(outcome: CallResult) -> bool:
    return outcome.errors[:1] == (RunAborted.__name__,)


def _add_probe(expression: ExpressionNode) -> tuple[str, str]:
    return f"__record__({expression.id},", ")"


def _get_enclosing_variables(frame: FrameType) -> Variables:
    """Return the variables of the function that defines the lambda or comprehension of `frame`."""
    name, is_nested, _ = frame.f_code.co_qualname.partition(".<locals>")
    outer = frame.f_back if is_nested else None
    while outer and outer.f_code.co_qualname != name:
        outer = outer.f_back
    return dict(outer.f_locals) if outer else {}


def _walk_call_stack(frame: FrameType | None) -> Iterator[CodeType]:
    """Faster than `traceback.walk_stack`, which computes a line number for every frame."""
    while frame and frame.f_code is not invoke_part.__code__:
        yield frame.f_code
        frame = frame.f_back


def _get_written_names(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.Assign([target, *_]) | ast.AugAssign(target) | ast.Expr(target):
            return set(list_names(target))
    return set()


class Trace:
    def __init__(
        self,
        program: InstrumentedProgram,
        test: TestInput,
        max_steps: float,
        spectrum: ValueSpectrum | None = None,
    ) -> None:
        """Run `test` on `program`. `spectrum` records the first value of each expression."""
        self.program, self.test, self._spectrum = program, test, spectrum
        self.expressions = [
            expression for parsed in program.mutable_statements for expression in parsed.expressions
        ]
        self._by_id = {expression.id: expression for expression in self.expressions}
        self._by_node: dict[ast.AST, ExpressionNode] = {
            expression.node: expression for expression in self.expressions
        }
        self._values: dict[int, Any] = {}  # the latest, in the order of first evaluation
        self._snapshots: dict[tuple[ast.stmt, CodeType], ScopeSnapshot] = {}
        self._snapshot_keys: dict[ExpressionNode, tuple[ast.stmt, CodeType]] = {}
        self._call_stacks: dict[ast.stmt, set[CodeType]] = {}
        self._evaluation_counts: Counter[int] = Counter()
        self._first_steps: dict[ExpressionNode, float] = {}
        values, evaluation_counts = self._values, self._evaluation_counts

        def record_value(expression_id: int, value: Any) -> Any:
            if expression_id not in values:
                self._record_scope(self._by_id[expression_id], sys._getframe(1))
                if spectrum:
                    spectrum.record_value(value)
            values[expression_id] = value
            evaluation_counts[expression_id] += 1
            return value

        function, _ = program.load_part(_add_probe, __record__=record_value)
        start_step = program.budget.step_count
        with capture_first_floating_point_error() as self.floating_point_event:
            self.result = program.run_test(function, test, max_steps, detailed=True)
        self._end_step = program.budget.step_count
        self.step_count = self._end_step - start_step
        self.iteration_counts = dict(program.budget.iteration_counts)
        self.was_truncated = program.budget.was_truncated
        self.was_aborted = was_aborted(self.result.outcome)

    def _record_scope(self, expression: ExpressionNode, frame: FrameType) -> None:
        self._first_steps[expression] = self.program.budget.step_count
        key = self._snapshot_keys[expression] = (expression.statement, frame.f_code)
        if key not in self._snapshots:
            enclosing = _get_enclosing_variables(frame)
            self._snapshots[key] = ScopeSnapshot(dict(frame.f_locals), enclosing, frame.f_globals)
            call_stack = self._call_stacks.setdefault(expression.statement, set())
            call_stack.update(_walk_call_stack(frame))
            if self._spectrum:
                self._spectrum.record_variables(frame.f_locals)

    def was_evaluated(self, expression: ExpressionNode | None) -> bool:
        return expression is not None and expression.id in self._values

    def was_evaluated_once(self, expression: ExpressionNode) -> bool:
        return self._evaluation_counts[expression.id] == 1

    def was_first_evaluated_late(self, expression: ExpressionNode) -> bool:
        """True for code that follows a large share of the steps, such as code after training."""
        remaining_steps = self._end_step - self._first_steps.get(expression, 0)
        return remaining_steps < _LATE_REMAINING_FRACTION * self.step_count

    def is_on_call_stack(self, function: Any, expression: ExpressionNode) -> bool:
        """Return whether `function` is running when `expression` is reached."""
        call_stack = self._call_stacks.get(expression.statement, ())
        return isinstance(function, FunctionType) and function.__code__ in call_stack

    def get_expression(self, node: ast.AST) -> ExpressionNode | None:
        return self._by_node.get(node)

    def get_value(self, node: ast.AST) -> Any:
        """Return the latest value of `node`, or None if it was never evaluated."""
        expression = self._by_node.get(node)
        return self._values.get(expression.id) if expression else None

    def iterate_in_evaluation_order(self) -> Iterator[ExpressionNode]:
        return (self._by_id[expression_id] for expression_id in self._values)

    def find_hot_statements(self) -> set[ast.stmt]:
        """Return the most often executed statements, and the loops that directly contain them."""
        counts = self._evaluation_counts
        max_count = max(counts.values(), default=0)
        if max_count < _MIN_HOT_LOOP_ITERATIONS:
            return set()
        hot = {self._by_id[key].statement for key, count in counts.items() if count > max_count / 2}
        statements = (expression.statement for expression in self.reached_expressions)
        loops = (node for node in statements if isinstance(node, ast.For | ast.While))
        return hot | {loop for loop in loops if not hot.isdisjoint(loop.body)}

    @cached_property
    def loop_control_statements(self) -> set[ast.stmt]:
        """The while loops, and the statements that write what their conditions read."""
        reached = (expression.statement for expression in self.reached_expressions)
        loops = {node for node in reached if isinstance(node, ast.While)}
        read_names = {name for loop in loops for name in list_names(loop.test)}
        nodes = (node for parsed in self.program.mutable_statements for node in parsed.statements)
        return {*loops, *(node for node in nodes if read_names & _get_written_names(node))}

    def is_in_traceback(self, parsed: ParsedStatement, node: Any) -> bool:
        """Return whether the exception passed through the lines of `node`, within `parsed`."""
        return any(
            frame.source == parsed.statement.source and node.lineno <= frame.line <= node.end_lineno
            for frame in self.result.outcome.frames
        )

    @cached_property
    def reached_expressions(self) -> list[ExpressionNode]:
        """Those that were evaluated, or were being evaluated when the call raised."""
        return [
            expression
            for expression in self.expressions
            if self.was_evaluated(expression)
            or self.is_in_traceback(expression.parsed, expression.node)
        ]

    def get_scope(self, expression: ExpressionNode) -> ScopeSnapshot:
        """Return the variables as they were when the statement of `expression` first ran."""
        if expression in self._snapshot_keys:
            return self._snapshots[self._snapshot_keys[expression]]
        return self.get_statement_scope(expression.statement)

    def get_statement_scope(self, statement: ast.stmt) -> ScopeSnapshot:
        """Return the first snapshot of `statement`, or the latest of all if it has none."""
        for (node, _), snapshot in self._snapshots.items():
            if node is statement:
                return snapshot
        return next(reversed(self._snapshots.values()), ScopeSnapshot({}, {}, {}))
