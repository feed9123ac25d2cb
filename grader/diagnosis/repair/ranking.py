"""Orders the mutations: by how common each fault is, and by what the other detectors saw."""

import ast
import bisect
import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import Any, Literal

import numpy as np
from msgspec.structs import replace

from grader.diagnosis.repair.sensitivity import SensitivityAnalysis
from grader.diagnosis.shapes import find_outer_broadcasts
from grader.instrumentation.syntax import ExpressionNode, ParsedStatement
from grader.instrumentation.trace import Trace
from grader.mutation.context import MutationContext
from grader.mutation.generation import EXPRESSION_OPERATORS, mutate_expression, mutate_statements
from grader.mutation.inspection import is_pass_through
from grader.mutation.model import Mutation, MutationOperator
from grader.mutation.sites import create_expression_site

# The suspected region: the update steps of training, the code around them, or loop termination.
Focus = Literal["steps", "elsewhere", "ending"] | None
_SENSITIVITY_COSTS = {
    None: 0.0,
    "suspect": 0.0,
    "cleared_elsewhere": 0.5,
    "cleared": 0.9,
    "unrelated": 2.0,
}
_OPERATORS_BY_COST = {
    cost: [operator for operator in EXPRESSION_OPERATORS if operator.cost == cost]
    for cost in sorted({operator.cost for operator in EXPRESSION_OPERATORS})
}
_COVERED_COST = 1.2
_PREPARATION_BONUS = 0.7
_LOOP_CONTROL_BONUS = 0.6
_WEAK_FOCUS_COST = 0.8
_STRONG_FOCUS_COST = 1.5
_UNREAD_VARIABLE_COST = 0.7
_TRANSPOSE_BONUS = 0.4
_FLOAT_CONVERSION_BONUS = 0.9
_EXCEPTION_LINE_BONUS = 0.1
_BROADCAST_LINE_BONUS = 0.4
_NOT_RESCALED_COST = 1.0
_REASONABLE_VALUE_COST = 0.5
_UNREASONABLE_VALUE_BONUS = 0.7
_DISABLED_TOLERANCE, _MAX_TOLERANCE = 1e-12, 1e-3
_MIN_REASONABLE_ITERATIONS, _MIN_REASONABLE_RATE = 20, 0.1
_get_cost = itemgetter(0)


def _is_preparation(expression: ExpressionNode) -> bool:
    """Return whether `expression` only converts a variable, as in `y = np.array(y)`."""
    targets = getattr(expression.statement, "targets", ())
    unpacks = expression.parent is None or all(isinstance(target, ast.Tuple) for target in targets)
    is_entire_value = expression.parent is None or (
        isinstance(expression.parent_node, ast.Tuple) and not expression.parent.parent
    )
    return (
        bool(targets)
        and is_entire_value
        and unpacks
        and not expression.is_index
        and is_pass_through(expression.node)
    )


def _get_hyperparameter_cost(mutation: Mutation) -> float:
    """Return the extra cost of `mutation`. Only another order of magnitude can fix training."""
    old_value, new_value = mutation.node.value, max(mutation.number or 0, 0)
    is_rescaled = (
        old_value
        and new_value
        and (new_value == _DISABLED_TOLERANCE or round(np.log10(new_value / old_value), 6) % 1 == 0)
    )
    # Rescaling a tolerance up to 1 would disable it.
    if not is_rescaled or (old_value < _MAX_TOLERANCE and new_value >= 1):
        return _NOT_RESCALED_COST
    # More or longer steps compensate for many other faults, so typical values rank last.
    is_reasonable = (
        old_value >= _MIN_REASONABLE_ITERATIONS
        if type(old_value) is int
        else _MIN_REASONABLE_RATE <= old_value <= 1 and new_value > old_value
    )
    return _REASONABLE_VALUE_COST if is_reasonable else -_UNREASONABLE_VALUE_BONUS


def _concerns_float_conversion(mutation: Mutation) -> bool:
    """Return whether `mutation` adds a conversion to float, or changes code that has one."""
    return "converts_to_float" in mutation.tags or "float" in mutation.parsed.get_text(
        *mutation.span
    )


class _CostModel:
    def __init__(
        self,
        trace: Trace,
        sensitivity: SensitivityAnalysis,
        focus: Focus,
        context: MutationContext,
        passed: tuple[str, ...],
    ) -> None:
        self.sensitivity, self.focus, self.context = sensitivity, focus, context
        broadcasts = find_outer_broadcasts(trace)
        context.suspects_shapes |= bool(broadcasts)
        frames = trace.result.outcome.frames[-1:] if not trace.was_aborted else ()
        self.symptom_lines = {broadcast.node.lineno for broadcast in broadcasts[:1]} or {
            frame.line for frame in frames
        }
        self.by_statement = {
            expression.statement: sensitivity.get_suspiciousness(expression)
            for expression in sensitivity.suspiciousness
            if not expression.parent
        }
        # Entries can be right by luck, and then no line stands out.
        self.trusts_sensitivity = not {"suspect", "cleared_elsewhere"}.isdisjoint(
            sensitivity.suspiciousness.values()
        )
        names = [
            (expression.parsed, expression.node.id)
            for expression in trace.expressions
            if isinstance(expression.node, ast.Name)
        ]
        self.reads = Counter(names)
        targets = (
            expression.parent_node.targets[0]
            for expression in trace.expressions
            if isinstance(expression.parent_node, ast.Assign)
        )
        self.assigned = {target.id for target in targets if isinstance(target, ast.Name)}
        self.list_sole_reads = functools.cache(self._list_sole_reads)
        # A helper or a constant that also serves a part that passed is probably sound.
        self.covered_by_passing_tests = {
            parsed
            for parsed in trace.program.mutable_statements
            if isinstance(parsed.root, ast.FunctionDef | ast.Assign)
            and any(part in passed for part in parsed.statement.parts)
        }
        self.hot_statements = trace.find_hot_statements()
        self.transposed = any(
            output.mismatch_kind == "shape" and output.actual.shape == output.expected.shape[::-1]
            for output in trace.result.outputs
        )
        self.lost_fractions = any(
            output.expected.dtype.kind == "f"
            and output.actual.any()
            and (output.actual == np.round(output.actual)).all()
            for output in trace.result.wrong_outputs
            if output.mismatch_kind == "values" and output.mismatch_mask is not None
        )

    def _list_sole_reads(self, expression: ExpressionNode) -> list[str]:
        """Return the assigned variables that only `expression` reads."""
        names = [expression.node.id] if isinstance(expression.node, ast.Name) else []
        names = [
            name
            for name in names
            if self.reads[expression.parsed, name] == 1 and name in self.assigned
        ]
        return names + [
            name for inner in expression.children for name in self.list_sole_reads(inner)
        ]

    def get_location_cost(
        self, parsed: ParsedStatement, expression: ExpressionNode | None, statement: Any
    ) -> float:
        """Return the cost shared by all mutations of `expression`, or else of `statement`."""
        suspiciousness = (
            self.sensitivity.get_suspiciousness(expression)
            if expression
            else self.by_statement.get(statement)
        )
        cost = _COVERED_COST * (parsed in self.covered_by_passing_tests)
        # A statement's fault may be that it has no effect.
        if expression if suspiciousness == "unrelated" else self.trusts_sensitivity:
            cost += _SENSITIVITY_COSTS[suspiciousness]
        if expression and self.context.suspects_shapes and _is_preparation(expression):
            cost -= _PREPARATION_BONUS
        return cost

    def get_focus_cost(self, expression: ExpressionNode | None, statement: ast.AST) -> float:
        if self.focus == "ending":
            loop_control = self.context.trace.loop_control_statements
            if statement in loop_control:  # most likely the whole update of a counter
                return -_LOOP_CONTROL_BONUS * (expression is None)
            return _WEAK_FOCUS_COST * bool(loop_control)
        is_hot = statement in self.hot_statements
        if self.focus == "steps":
            return _STRONG_FOCUS_COST if self.hot_statements and not is_hot else 0
        if self.focus == "elsewhere":
            is_early = expression and not self.context.trace.was_first_evaluated_late(expression)
            return _STRONG_FOCUS_COST if is_hot else _WEAK_FOCUS_COST * bool(is_early)
        return 0

    def compute_costs(
        self, mutations: list[Mutation], expression: ExpressionNode | None
    ) -> Iterator[tuple[float, Mutation]]:
        """Pair costs with `mutations` of `expression`, which is None for one of a statement."""
        statement = expression.statement if expression else mutations[0].node
        location_cost = self.get_location_cost(mutations[0].parsed, expression, statement)
        focus = self.get_focus_cost(expression, statement)
        unread = self.list_sole_reads(expression) if expression else ()
        for mutation in mutations:
            cost = mutation.cost + location_cost
            if self.focus == "steps" and mutation.changes_hyperparameter:
                cost += _get_hyperparameter_cost(mutation)
            elif focus and (self.focus == "ending" or "changes_scope" not in mutation.tags):
                cost += focus
            if self.symptom_lines:
                cost += self._get_line_cost(mutation.node)
            if unread and any(name not in mutation.text for name in unread):
                cost += _UNREAD_VARIABLE_COST  # it would leave a variable that nothing reads
            if self.transposed and (
                "transposes" in mutation.tags or isinstance(mutation.node, ast.Tuple)
            ):
                cost -= _TRANSPOSE_BONUS
            if self.lost_fractions and _concerns_float_conversion(mutation):
                cost -= _FLOAT_CONVERSION_BONUS
            yield cost, mutation

    def get_minimum_cost(self, expression: ExpressionNode) -> float:
        """Estimate the minimum that the location of `expression` adds to a mutation's cost."""
        may_be_hyperparameter = self.focus == "steps" and isinstance(expression.node, ast.Constant)
        focus = (
            0 if may_be_hyperparameter else self.get_focus_cost(expression, expression.statement)
        )
        return (
            self.get_location_cost(expression.parsed, expression, expression.statement)
            + focus
            + self._get_line_cost(expression.node)
        )

    def _get_line_cost(self, node: Any) -> float:
        return -(_EXCEPTION_LINE_BONUS if self.context.raised else _BROADCAST_LINE_BONUS) * (
            node.lineno in self.symptom_lines
        )


def rank_mutations(
    context: MutationContext,
    sensitivity: SensitivityAnalysis,
    focus: Focus,
    passed: tuple[str, ...],
) -> Iterator[Mutation]:
    """Yield the mutations for `context`, cheapest first and lazily, since most are never run.

    `sensitivity` and `focus` weight the locations. `passed` names the parts that pass.
    """
    trace = context.trace
    cost_model = _CostModel(trace, sensitivity, focus, context, passed)
    get_site = functools.cache(lambda expression: create_expression_site(expression, context))
    schedule: dict[float, list[tuple[ExpressionNode, list[MutationOperator[Any]]]]] = {}
    for expression in trace.reached_expressions:
        location_cost = cost_model.get_minimum_cost(expression)
        for cost, operators in _OPERATORS_BY_COST.items():
            schedule.setdefault(
                max(round(location_cost + cost, 1), min(_OPERATORS_BY_COST)), []
            ).append((expression, operators))
    pending = [
        ranked
        for mutation in mutate_statements(context)
        for ranked in cost_model.compute_costs([mutation], None)
    ]
    seen: set[object] = set()
    for threshold, next_threshold in itertools.pairwise([*sorted(schedule), math.inf]):
        for expression, operators in schedule[threshold]:
            if mutations := mutate_expression(get_site(expression), operators):
                pending += cost_model.compute_costs(mutations, expression)
        pending.sort(key=_get_cost)
        ready_count = bisect.bisect_left(pending, next_threshold, key=_get_cost)
        for cost, mutation in pending[:ready_count]:
            if (key := mutation.key) not in seen:
                seen.add(key)
                yield replace(mutation, cost=round(cost, 3))
        del pending[:ready_count]
