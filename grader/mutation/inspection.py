"""Predicates on the values and syntax nodes that operators examine."""

import ast
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from grader.sandbox.protocol import parse_source_index
from grader.submission.ast_queries import list_names

Shape = tuple[int, ...]
# NumPy and PyTorch both have these.
REDUCTIONS = {"sum", "mean", "std", "var", "max", "min", "amax", "amin", "argmax", "argmin", "norm"}
_CONVERSIONS = {"array", "asarray", "copy", "astype", "matrix", "squeeze", "atleast_1d"}
_SCALAR_TYPES, _INTEGER_TYPES = (int, float, np.number, np.bool_), (int, np.integer)


def get_shape(value: Any) -> Shape | None:
    """Return None if `value` is neither a number nor an array."""
    if isinstance(value, np.ndarray):
        return tuple(value.shape)
    return () if isinstance(value, _SCALAR_TYPES) else None


def is_integer(value: Any) -> bool:
    return isinstance(value, _INTEGER_TYPES) and not isinstance(value, bool)


def is_square_matrix(value: object) -> bool:
    shape = get_shape(value) or ()
    return len(shape) == 2 and shape[0] == shape[1]


def is_mask(value: object) -> bool:
    return bool(getattr(value, "dtype", "") == "bool")


def is_student_function(value: Any) -> bool:
    return (
        isinstance(value, FunctionType)
        and parse_source_index(value.__code__.co_filename) is not None
    )


def is_pass_through(node: ast.AST) -> bool:
    """Return whether `node` is a variable, or a conversion such as `np.asarray(y)`."""
    method_name = getattr(getattr(node, "func", None), "attr", "")
    return isinstance(node, ast.Name) or method_name in _CONVERSIONS


def get_literal(node: ast.AST) -> object:
    """Return the value of a constant or a negative number, and None for any other `node`."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            return -value
        case ast.Constant(value):
            return value
    return None


def get_library(value: object) -> str:
    """Return "pandas" or "torch" if `value` is an object or a module of it, and "" otherwise."""
    module_name = value.__name__ if isinstance(value, ModuleType) else type(value).__module__
    package = str(module_name).partition(".")[0]
    return package if package in ("pandas", "torch") else ""


def is_data_value(value: object) -> bool:
    return not callable(value) and not isinstance(value, ModuleType)


def get_header(statement: ast.stmt) -> ast.AST:
    """Return a simple `statement` itself, and the header of a compound one."""
    return (
        statement.target
        if isinstance(statement, ast.For)
        else getattr(statement, "test", statement)
    )


def index_families(*families: str) -> dict[str, list[str]]:
    """Map each name to the others of its `families`, which are space-separated names."""
    index: dict[str, list[str]] = {}
    for names in map(str.split, families):
        for name in names:
            index.setdefault(name, []).extend(other for other in names if other != name)
    return index


def list_guards(
    node: ast.AST, variables: dict[str, Any], get_source: Callable[[ast.AST], str]
) -> Iterator[str]:
    """Yield conditions on `variables` that could be missing before `node` runs."""
    for child in ast.walk(node):
        if isinstance(child, ast.Subscript) and not isinstance(child.slice, ast.Slice):
            container, index = get_source(child.value), f"({get_source(child.slice)})"
            if isinstance(variables.get(container), dict):
                yield from (f"{index} in {container}", f"{index} not in {container}")
            else:
                yield from (f"{index} < len({container})", f"{index} >= 0")
    containers = [name for name, value in variables.items() if isinstance(value, list | set | dict)]
    for name in list_names(node):
        if name in variables and is_data_value(value := variables[name]):
            yield from (name, f"{name} > 0" if is_integer(value) else f"{name} is not None")
            if isinstance(value, int | str | tuple):
                yield from (f"{name} not in {container}" for container in containers)
