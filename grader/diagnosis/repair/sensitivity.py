"""Sensitivity analysis: perturb one expression, and see which entries of the result change.

An expression that feeds an entry that is right is unlikely to be at fault.
"""

import ast
from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from grader.diagnosis.diagnostics import Diagnostic, DiagnosticKind
from grader.instrumentation.program import TestInput, replace_expression
from grader.instrumentation.syntax import ExpressionNode, is_single_line
from grader.instrumentation.trace import Trace
from grader.mutation.inspection import is_pass_through
from grader.scoring.case_result import CaseResult
from grader.text import format_list
from grader.values.base import Array

Suspiciousness = Literal["suspect", "cleared_elsewhere", "cleared", "unrelated"]
_MAX_CALL_STEPS = 1500
_MAX_CANDIDATE_LINES = 4
_MAX_PERTURBED_STEPS = 10_000
_RELATIVE_PERTURBATION, _ABSOLUTE_PERTURBATION = "* 0.97", "+ 0.03"
DATA_FLOW = DiagnosticKind("wrong", 210, role="location")
SUSPICIOUS_LINES = DiagnosticKind("wrong", 230, role="candidates")


def _find_changed_entries(before: CaseResult, after: CaseResult) -> tuple[bool, bool] | None:
    """Return whether wrong and right entries of `before` differ in `after`, if comparable."""
    if [output.name for output in before.outputs] != [output.name for output in after.outputs]:
        return None
    wrong = right = False
    for old, new in zip(before.outputs, after.outputs, strict=True):
        if not isinstance(old.actual, np.ndarray) or np.shape(new.actual) != old.actual.shape:
            return None
        changed: Array = ~(
            (old.actual == new.actual) | (np.isnan(old.actual) & np.isnan(new.actual))
        )
        faulty = (
            np.bool_(bool(old.mismatch_kind)) if old.mismatch_mask is None else old.mismatch_mask
        )
        wrong |= bool((changed & faulty).any())
        right |= bool((changed & ~faulty).any())
    return wrong, right


def _is_float(value: Any) -> bool:
    return isinstance(value, float) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")


def _is_straight_line(trace: Trace) -> bool:
    """Return whether `trace` is of one loop-free function, where perturbation is reliable."""
    statements = (node for parsed in trace.program.mutable_statements for node in parsed.statements)
    blocks = sum(isinstance(node, ast.FunctionDef | ast.For | ast.While) for node in statements)
    return blocks == 1 and not any(
        isinstance(expression.parent_node, ast.comprehension) for expression in trace.expressions
    )


def _is_one_calculation(node: ast.expr) -> bool:
    return is_single_line(node) and not is_pass_through(node)


def _list_computations(trace: Trace) -> list[ExpressionNode]:
    """Return one expression for each statement of `trace` that does more than copy a name."""
    roots = (
        expression
        for expression in trace.reached_expressions
        if expression.parent is None and not expression.is_index
    )
    computations = [expression for expression in roots if not isinstance(expression.node, ast.Name)]
    return [
        expression
        for expression in computations
        if is_single_line(expression.node) or len(computations) > 1
    ]


class SensitivityAnalysis:
    def __init__(self, trace: Trace, passing: tuple[TestInput, CaseResult] | None) -> None:
        """`passing` is a case that the code gets right, if there is one."""
        self.trace, self.passing = trace, passing
        self.suspiciousness: dict[ExpressionNode, Suspiciousness] = {}
        outputs = trace.result.outputs
        self._has_wrong_shape = any(output.mismatch_kind == "shape" for output in outputs)
        # Labels do not move when a score is perturbed, nor does NaN.
        smooth = all(
            _is_float(output.expected) and output.mismatch_kind != "finite" for output in outputs
        )
        if trace.result.wrong_outputs and smooth and trace.step_count < _MAX_CALL_STEPS:
            for expression in trace.reached_expressions:
                if (
                    expression.parent is None
                    and not expression.is_index
                    and not expression.runs_on_load
                ):
                    self._measure_expression(expression)

    def _measure_expression(self, expression: ExpressionNode) -> None:
        trace, value = self.trace, self.trace.get_value(expression.node)
        if _is_float(value) and np.size(value):  # an empty array cannot be perturbed
            perturbation = _RELATIVE_PERTURBATION if np.any(value) else _ABSOLUTE_PERTURBATION
            mutation = replace_expression(expression, f"({expression.source}) {perturbation}")
            with trace.program.activate_edits([mutation]) as function:
                if function is None:
                    return
                changed = _find_changed_entries(
                    trace.result, trace.program.run_test(function, trace.test, _MAX_PERTURBED_STEPS)
                )
                # An array that is only filled in still gives the answer its shape.
                if changed is None or (self._has_wrong_shape and not any(changed)):
                    return
                self.suspiciousness[expression] = (
                    "unrelated" if not changed[0] else "cleared" if changed[1] else "suspect"
                )
                if self.suspiciousness[expression] == "suspect" and self.passing and np.any(value):
                    test, before = self.passing
                    if (
                        _find_changed_entries(
                            before, trace.program.run_test(function, test, _MAX_PERTURBED_STEPS)
                        )
                        or (0, 0)
                    )[1]:
                        self.suspiciousness[expression] = "cleared_elsewhere"
        splits = isinstance(expression.node, ast.Tuple | ast.Dict)
        splits |= isinstance(expression.node, ast.BinOp) and isinstance(
            expression.node.op, ast.Add | ast.Sub
        )
        if splits and self.suspiciousness.get(expression) != "unrelated":
            for inner in expression.children:
                self._measure_expression(inner)

    def get_suspiciousness(self, expression: ExpressionNode | None) -> Suspiciousness | None:
        while expression and expression not in self.suspiciousness:
            expression = expression.parent
        return self.suspiciousness[expression] if expression else None

    def _select_computations(self, *levels: Suspiciousness) -> list[ExpressionNode]:
        """Return one expression for each computing statement at one of `levels`."""
        by_statement: dict[ast.stmt, ExpressionNode] = {}
        for expression in self.trace.iterate_in_evaluation_order():
            if self.suspiciousness.get(expression) in levels and not isinstance(
                expression.node, ast.Name
            ):
                passes_on = isinstance(expression.statement, ast.Return) and not any(
                    isinstance(node, ast.BinOp) for node in ast.walk(expression.node)
                )
                if not passes_on and np.any(self.trace.get_value(expression.node)):
                    by_statement[expression.statement] = expression
        return list(by_statement.values())

    def localise_fault(self, term_is_missing: bool) -> Iterator[Diagnostic]:
        """Localise without a patch. `term_is_missing` if a scalar argument has no effect."""
        suspects = self._select_computations("suspect")
        feeding = (
            suspects
            or self._select_computations("cleared_elsewhere")
            or self._select_computations("cleared")
        )
        step, is_straight_line = (
            "Compare this line with the handout.",
            _is_straight_line(self.trace),
        )
        if len(computations := _list_computations(self.trace)) == 1:
            yield Diagnostic(DATA_FLOW, "", step, location=computations[0].location)
        elif term_is_missing and feeding and is_straight_line:
            wrong = format_list(output.name for output in self.trace.result.wrong_outputs)
            text = f"This is the last line that works on {wrong}."
            yield Diagnostic(DATA_FLOW, text, step, location=feeding[-1].location)
        elif len(feeding) == 1 and is_straight_line and _is_one_calculation(feeding[0].node):
            text = "Of the lines that feed the wrong numbers, this one stands out."
            yield Diagnostic(DATA_FLOW, text, step, location=feeding[0].location)
        elif 0 < len(feeding) <= _MAX_CANDIDATE_LINES:
            text = "No one line stands out as the cause. The wrong numbers come through"
            locations = tuple(expression.location for expression in feeding)
            yield Diagnostic(
                SUSPICIOUS_LINES, text, "Print what is computed there.", related=locations
            )
