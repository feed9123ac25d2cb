"""Arithmetic on named sizes, such as `h * (n + 1)`."""

import ast
import functools
from typing import Any

_FUNCTIONS = {"min": min, "max": max}
_NODE_TYPES = (
    *(ast.Expression, ast.Name, ast.Load, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Call),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.USub),
)


@functools.cache
def _parse_size_names(text: str) -> tuple[str, ...]:
    try:
        nodes = list(ast.walk(ast.parse(text.strip(), mode="eval")))
    except (SyntaxError, ValueError):
        return ()
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    if not (
        all(isinstance(node, _NODE_TYPES) for node in nodes)
        and all(ast.unparse(callee) in _FUNCTIONS for callee in callees)
    ):
        return ()
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in callees]
    return tuple(node.id for node in sorted(names, key=lambda node: node.col_offset))


def find_size_names(value: Any) -> tuple[str, ...]:
    """The names in `value`, in order. Empty unless `value` is the text of a size expression."""
    return _parse_size_names(value) if isinstance(value, str) else ()


def evaluate_size(value: Any, sizes: dict[str, int]) -> Any:
    """The number that the size expression `value` gives for `sizes`, or else `value` itself."""
    if not find_size_names(value):
        return value
    return eval(value.strip(), {"__builtins__": _FUNCTIONS}, sizes)
