"""Detects a stub's leftovers: an empty body, a returned placeholder, or a `raise` above code."""

import ast
from collections.abc import Iterator

import numpy as np

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.exceptions import NOT_STARTED
from grader.diagnosis.detectors.result_context import ResultContext
from grader.diagnosis.diagnostics import Diagnostic, DiagnosticKind
from grader.diagnosis.syntax_queries import (
    Definition,
    get_written_name,
    list_parameters,
    list_returns,
    list_variables,
    walk_own_nodes,
)
from grader.submission.ast_queries import get_called_name
from grader.values.comparison import get_arrays

LEFTOVER_RAISE = DiagnosticKind("leftover_raise", 0, location_priority=0, role="complete")
PLACEHOLDER = DiagnosticKind(
    "placeholder", 48, location_priority=5, supersedes=("wrong", "training"), is_own_fault=True
)
_ALLOCATORS = ("zeros", "ones", "empty", "zeros_like", "ones_like", "empty_like")


def _is_placeholder(value: ast.expr) -> bool:
    if isinstance(value, ast.List | ast.Tuple):
        return all(map(_is_placeholder, value.elts))
    return isinstance(value, ast.Constant) or get_called_name(value) in _ALLOCATORS


def _find_placeholder(function: ast.FunctionDef, value: ast.expr) -> ast.AST | None:
    """The node that gives `value`, a returned expression, a constant that nothing replaces."""
    if not isinstance(value, ast.Name):
        return value if _is_placeholder(value) else None
    reads = (name for name in list_variables(function, ast.Load) if name.id == value.id)
    assignments = [
        node
        for node in function.body
        if isinstance(node, ast.Assign)
        and value.id in (name.id for name in list_variables(node, ast.Store))
        and _is_placeholder(node.value)
    ]
    writes = [name for name in list_variables(function, ast.Store) if name.id == value.id]
    # Any other use may write into it: a store, a method call, an alias or an argument.
    is_untouched = len(writes) == len(assignments) == 1 and len(list(reads)) == 1
    return assignments[0] if is_untouched and value.id not in list_parameters(function) else None


def _list_returned(function: ast.FunctionDef) -> list[ast.expr]:
    match list_returns(function):
        case [ast.Return(ast.Tuple(values))]:
            return values
        case [ast.Return(value)] if value:
            return [value]
    return []


def _has_discarded_work(function: ast.FunctionDef) -> bool:
    """Whether `function` computes a variable, other than a size, that it never reads."""
    read_names = {name.id for name in list_variables(function, ast.Load)}
    return any(
        isinstance(node, ast.Assign)
        and get_written_name(node) not in {None, *read_names}
        and isinstance(node.value, ast.Call | ast.BinOp)
        and get_called_name(node.value) not in ("len", "size", "shape", *_ALLOCATORS)
        for node in walk_own_nodes(function)
    )


def _has_no_code(function: ast.FunctionDef) -> bool:
    """Whether it has only `pass`, docstrings and bare names that nothing defines."""
    parameters = list_parameters(function)
    for statement in function.body:
        match statement:
            case ast.Pass() | ast.Expr(ast.Constant() | ast.Name()) | ast.Return(None):
                continue
            case ast.Return(ast.Name(name)) if name not in parameters:
                continue
        return False
    return True


def _expects_varied_values(context: ResultContext) -> bool:
    """A part that should return a constant, such as initial weights, has no placeholder."""
    arrays = [a for r in context.value_results for a in get_arrays(r.case.expected.value)]
    return len({entry for array in arrays for entry in np.unique(array)[:2].tolist()}) > 1


def _find_leftover_raise(context: ResultContext, definition: Definition) -> Diagnostic | None:
    body = definition.node.body
    for statement in body[:-1]:
        if isinstance(statement, ast.Raise) and any(
            isinstance(later, ast.Return) and later.lineno > statement.lineno for later in body
        ):
            return Diagnostic(
                LEFTOVER_RAISE,
                f"{context.run.part.name} stops at a leftover raise, so the code below it never "
                "runs.",
                "Delete this line.",
                "has a leftover raise",
                definition.get_location(statement),
            )
    return None


def _find_unstarted(context: ResultContext, definition: Definition) -> Diagnostic | None:
    part, function = context.run.part, definition.node
    placeholders = [_find_placeholder(function, value) for value in _list_returned(function)]
    node: ast.AST | None
    if _has_no_code(function):
        text, node = "It has no code that computes a result.", function.body[-1]
    elif placeholders and all(placeholders) and not _has_discarded_work(function):
        text, node = "It returns the placeholder value of this line unchanged.", placeholders[0]
    else:
        return None
    example = f" For example, {part.example}." if part.example else ""
    return Diagnostic(
        NOT_STARTED,
        f"{part.name} is not finished yet. {text}",
        f"Compute the result from the arguments, and return it.{example}",
        "is not started",
        definition.get_location(node),
    )


class UnfinishedDetector(Detector[ResultContext]):
    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        if not context.definition or not context.run.get_lost_checks("values"):
            return
        if diagnostic := _find_leftover_raise(context, context.definition):
            yield diagnostic
        elif _expects_varied_values(context):
            yield from filter(None, [_find_unstarted(context, context.definition)])


def _is_unchanged_parameter(function: ast.FunctionDef, value: ast.expr) -> bool:
    name = getattr(value, "id", None)
    written = {variable.id for variable in list_variables(function, ast.Store)}
    written.update(filter(None, map(get_written_name, ast.walk(function))))
    return name in list_parameters(function) and name not in written


class PlaceholderDetector(Detector[ResultContext]):
    """Finds a wrong result that the code initialises, or receives, and never updates."""

    def detect_faults(self, context: ResultContext) -> Iterator[Diagnostic]:
        definition, failure = context.definition, context.first_failure
        if not definition or context.check.group != "values":
            return
        function, names = definition.node, context.run.part.returns or (None,)
        for name, value in zip(names, _list_returned(function), strict=False):
            wrong_outputs = [output for output in failure.wrong_outputs if output.belongs_to(name)]
            if not wrong_outputs or not isinstance(value, ast.Name):
                continue
            if (node := _find_placeholder(function, value)) and _expects_varied_values(context):
                origin = "its placeholder value"
            elif _is_unchanged_parameter(function, value) and all(
                np.array_equal(np.ravel(output.actual), np.ravel(failure.inputs.get(value.id, [])))
                for output in wrong_outputs
            ):
                origin, node = "the value that was passed in", value
            else:
                continue
            yield Diagnostic(
                PLACEHOLDER,
                f"{value.id} is returned with {origin}: nothing is ever stored in it.",
                f"Store what you compute in {value.id}.",
                f"never updates {name or 'its result'}",
                definition.get_location(node),
            )
            return
