"""Definition-use chains, by which a patch at a use is traced back to a faulty definition."""

import ast

from msgspec.structs import replace

from grader.diagnosis.repair.search import SearchSpace, validate_patch
from grader.instrumentation.syntax import ExpressionNode
from grader.instrumentation.trace import Trace
from grader.mutation.model import Mutation
from grader.sandbox.protocol import StackFrame
from grader.submission.ast_queries import list_names, strip_accessors

_COMPLEMENTS = ({ast.Lt, ast.GtE}, {ast.Gt, ast.LtE})


def _list_defined_names(statement: ast.AST) -> set[str]:
    """Return the variables that `statement` assigns, or assigns into."""
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", None)]
    return {name for target in targets if target for name in list_names(strip_accessors(target))}


def _list_used_names(statement: ast.AST) -> list[str]:
    """Return the variables of a simple `statement`, or of the header of a block."""
    return list_names(getattr(statement, "iter", None) or getattr(statement, "test", statement))


def flows_into(definition: Mutation, use: Mutation) -> bool:
    """Return whether the value that `definition` changes reaches the later statement of `use`."""
    first_line, last_line = definition.statement.lineno, use.statement.lineno
    if definition.parsed is not use.parsed or first_line >= last_line:
        return False
    names = _list_defined_names(definition.statement)
    for statement in use.parsed.statements:
        if first_line < statement.lineno < last_line and names.intersection(
            _list_used_names(statement)
        ):
            names |= _list_defined_names(statement)
    return not names.isdisjoint(_list_used_names(use.statement))


def changes_zero_initialiser(mutation: Mutation) -> bool:
    """A counter or a sum that starts at 0 is idiomatic, so a fault is likelier in its test."""
    match mutation.statement:
        case ast.Assign([ast.Name()], ast.Constant(0)):
            return mutation.number is not None
    return False


def find_negated_use(space: SearchSpace, mutation: Mutation) -> StackFrame | None:
    """Return a use of the condition that `mutation` negates, if negating it there passes too.

    Only the variable's name then tells whether its definition or that use is wrong.
    """
    match mutation.statement:
        case ast.Assign([ast.Name(name)], ast.Compare(ops=[operator]) as comparison) if (
            mutation.expression and mutation.expression.node is comparison
        ):
            patched = ast.parse(f"({mutation.text})", mode="eval").body
        case _:
            return None
    if {type(operator), *map(type, getattr(patched, "ops", ()))} not in _COMPLEMENTS:
        return None
    for use in space.trace.reached_expressions:
        if use.parsed is mutation.parsed and use.source == name:
            text = f"not {name}" if type(space.trace.get_value(use.node)) is bool else f"~{name}"
            span = use.parsed.get_span(use.node)
            negated = replace(mutation, span=span, text=text, expression=use, node=use.node)
            if validate_patch(space, (negated,)):
                return use.location
    return None


def _find_common_correction(trace: Trace, use: ExpressionNode) -> str | None:
    """Return the operation that every other use of the variable `use` applies to it."""
    parents = [
        other.parent_node
        for other in trace.reached_expressions
        if other.parsed is use.parsed and other is not use and other.source == use.source
    ]
    are_corrections = all(
        isinstance(parent, ast.BinOp | ast.UnaryOp) and list_names(parent) == [use.source]
        for parent in parents
    )
    corrections = set(map(ast.unparse, parents))
    return corrections.pop() if are_corrections and len(corrections) == 1 else None


def find_compensated_definition(
    space: SearchSpace, mutation: Mutation
) -> tuple[str, StackFrame] | None:
    """Return the name and the definition of a variable that `mutation` only compensates for.

    If the other uses of `k` read `k - 1`, and `k - 1` repairs this statement too, `k` is wrong.
    """
    parsed = mutation.parsed
    for use in space.trace.reached_expressions:
        if use.statement is not mutation.statement or not isinstance(use.node, ast.Name):
            continue
        definitions = [
            node for node in parsed.statements if use.source in _list_defined_names(node)
        ]
        if len(definitions) == 1 and (text := _find_common_correction(space.trace, use)):
            corrected = replace(
                mutation, span=parsed.get_span(use.node), text=text, expression=use, node=use.node
            )
            if validate_patch(space, (corrected,)):
                [statement] = definitions
                value = getattr(statement, "iter", None) or getattr(statement, "value", statement)
                return use.source, parsed.get_location(value)
    return None
