"""Finds a `while` loop that computes an expected output, and then iterates past it."""

import ast

from grader.diagnosis.divergence.reference_values import are_close
from grader.instrumentation.dependence import Evaluation
from grader.instrumentation.syntax import ExpressionNode
from grader.values.base import Array, OutputComparison


def _is_in_while_loop(expression: ExpressionNode) -> bool:
    loops = (node for node in ast.walk(expression.parsed.tree) if isinstance(node, ast.While))
    return any(node is expression.node for loop in loops for node in ast.walk(loop))


def _has_value(evaluation: Evaluation, value: Array) -> bool:
    array = evaluation.array
    if array is None or array.dtype.kind != "f" or array.size != value.size:
        return False
    return bool(are_close(array.ravel(), value.ravel()).all())


def has_extra_iterations(
    by_expression: dict[ExpressionNode, list[Evaluation]], output: OutputComparison
) -> bool:
    """Whether an expression in `by_expression` gave the expected `output` before the actual one."""
    if output.mismatch_kind != "values" or output.mismatch_mask is None:
        return False
    return any(
        _has_value(last, output.actual)
        and any(_has_value(evaluation, output.expected) for evaluation in earlier)
        and _is_in_while_loop(expression)
        for expression, (*earlier, last) in by_expression.items()
    )
