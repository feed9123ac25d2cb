"""Finds the line on which a function's convention shows."""

import ast

from grader.diagnosis.conventions.transforms import Transform
from grader.diagnosis.syntax_queries import Definition, get_written_name, list_returns
from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace
from grader.sandbox.protocol import StackFrame
from grader.submission.ast_queries import list_names


def _find_conversion(function: ast.FunctionDef, final: ast.Return) -> ast.stmt:
    """The first of the statements that rework a finished result just before `final`."""
    conversion: ast.stmt = final
    if not final.value or any(isinstance(node, ast.BinOp) for node in ast.walk(final.value)):
        return conversion
    names = list_names(final.value)
    for statement in reversed([node for node in function.body if node.lineno < final.lineno]):
        name = get_written_name(statement)
        if name not in names:
            break
        is_update = isinstance(statement, ast.AugAssign) or any(
            isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
            for node in ast.walk(statement)
        )
        if not is_update:
            is_only_source = conversion is final and isinstance(final.value, ast.Name)
            return statement if is_only_source else conversion
        conversion = statement
    return conversion


def _find_expression(trace: Trace, transform: Transform) -> StackFrame | None:
    """The literal that `transform` depends on, or the first comparison with a label."""
    expressions = list(trace.iterate_in_evaluation_order())
    if transform.literal is not None:
        candidates = (
            expression
            for expression in reversed(trace.expressions)
            if isinstance(expression.node, ast.Constant)
            and expression.node.value == transform.literal
            and not expression.runs_on_load
        )
    else:
        candidates = (
            expression
            for expression in expressions
            if transform.category == "labels"
            and isinstance(expression.node, ast.Compare)
            and isinstance(expression.node.ops[0], ast.Eq | ast.NotEq)
        )
    return next((expression.location for expression in candidates), None)


def locate_transform(
    trace: Trace, parsed: ParsedStatement, function: ast.FunctionDef, transform: Transform
) -> StackFrame:
    """Where `function`, in `parsed`, relies on `transform`. Failing that, its `def` line."""
    if location := _find_expression(trace, transform):
        return location
    if transform.category in ("results", "output") and (returns := list_returns(function)):
        executed = [
            node
            for node in returns
            if node.value and trace.was_evaluated(trace.get_expression(node.value))
        ]
        final = (executed or returns)[-1]
        is_about_values = transform.category == "output"
        return parsed.get_location(_find_conversion(function, final) if is_about_values else final)
    if transform.category in ("shape", "matrix"):
        definition = Definition(parsed.statement.source, function)
        if frames := list(filter(definition.contains, trace.result.outcome.frames)):
            return frames[-1]
    return StackFrame(parsed.statement.source, function.lineno)
