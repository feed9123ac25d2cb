"""Selects a function's definition among the statements that assign its name."""

import ast
from collections import Counter
from collections.abc import Callable

from grader.submission.ast_queries import get_called_name
from grader.submission.def_use import get_root_name
from grader.submission.slicing import call_classification
from grader.submission.statements import TopLevelStatement

_FUNCTION_FACTORIES = frozenset({"vectorize", "partial", "frompyfunc"})


def find_function_definitions(
    name: str, assignments: list[TopLevelStatement], is_part: bool
) -> list[TopLevelStatement]:
    """The `assignments` that bind `name` to a function, unlike `cost = cost(theta)`."""
    literals = [statement for statement in assignments if is_function_literal(statement)]
    if not literals and not is_part:
        return []
    has_no_implementation = all(statement.stub_line for statement in literals)
    return [
        statement
        for statement in assignments
        if _defines_function(statement, name, has_no_implementation)
    ]


def select_definition(
    candidates: list[TopLevelStatement], cannot_execute: Callable[[TopLevelStatement], bool]
) -> TopLevelStatement:
    """The last of `candidates`, skipping stubs and those for which `cannot_execute` holds."""

    def compute_rank(statement: TopLevelStatement) -> tuple[bool, bool, int]:
        is_runnable = not statement.syntax_error and (
            statement.kind == "def" or not cannot_execute(statement)
        )
        return not statement.stub_line, is_runnable, -statement.condition_depth

    return max(reversed(candidates), key=compute_rank) if candidates[1:] else candidates[0]


def is_function_literal(statement: TopLevelStatement) -> bool:
    return statement.kind == "def" or isinstance(_get_assigned_value(statement), ast.Lambda)


def returns_zeros(statement: TopLevelStatement) -> bool:
    """Whether `statement` only returns zeros. That can be correct, so it only affects ranking."""
    match statement.node:
        case ast.FunctionDef(body=[*body, ast.Return(ast.expr() as result)]):
            assigned = [node for node in body if isinstance(node, ast.Assign)]
            values = {getattr(node.targets[0], "id", None): node.value for node in assigned}
            uses = Counter(
                getattr(descendant, "id", None) for node in body for descendant in ast.walk(node)
            )
            for element in result.elts if isinstance(result, ast.Tuple) else [result]:
                if isinstance(element, ast.Name) and uses[element.id] == 1:
                    element = values.get(element.id, element)
                zeros = isinstance(element, ast.Call) and get_called_name(element).startswith(
                    "zeros"
                )
                if not (zeros or getattr(element, "value", 1) == 0):
                    return False
            return True
    return False


def is_wrapper(statement: TopLevelStatement, name: str) -> bool:
    """Whether `statement` wraps `name`, as `sigmoid = np.vectorize(sigmoid)` does."""
    match _get_assigned_value(statement):
        case ast.Call(args=[ast.Name(wrapped)]) as call if wrapped == name:
            return get_called_name(call) not in (
                name,
                "print",
            ) and not call_classification.has_training_call([get_called_name(call)])
    return False


def _defines_function(statement: TopLevelStatement, name: str, has_no_implementation: bool) -> bool:
    if statement.kind in ("def", "class", "import"):
        return True
    if statement.kind == "broken":
        return has_no_implementation
    if statement.kind == "block":
        nested = statement.list_nested_statements()
        return any(
            name in other.defined_names and _defines_function(other, name, has_no_implementation)
            for other in nested
        )
    value = _get_assigned_value(statement)
    if isinstance(value, ast.Call):
        if get_called_name(value) == name and isinstance(value.func, ast.Name):
            return False
        return (
            has_no_implementation
            or get_called_name(value) in _FUNCTION_FACTORIES
            or is_wrapper(statement, name)
        )
    if isinstance(value, ast.Name | ast.Attribute):
        origins = statement.module.definitions.get(get_root_name(value) or "", [])
        return has_no_implementation or any(
            other.kind in ("def", "class", "import") for other in origins[-3:]
        )
    if isinstance(value, ast.Tuple):
        return has_no_implementation and len(statement.defined_names) > 1
    return isinstance(value, ast.Lambda) or (
        has_no_implementation and isinstance(value, ast.IfExp | ast.Subscript)
    )


def _get_assigned_value(statement: TopLevelStatement) -> ast.expr | None:
    return statement.node.value if isinstance(statement.node, ast.Assign | ast.AnnAssign) else None
