"""Names in a syntax tree."""

import ast
from collections.abc import Iterator


def list_names(node: ast.AST) -> list[str]:
    """Return the distinct variable names in `node`."""
    return list(dict.fromkeys(name.id for name in ast.walk(node) if isinstance(name, ast.Name)))


def get_called_name(node: ast.AST) -> str:
    """Return "dot" for `np.dot(a, b)` or `dot(a, b)`, and "" if `node` is no such call."""
    function = getattr(node, "func", None)
    return getattr(function, "attr", "") or getattr(function, "id", "")


def get_bound_name(alias: ast.alias) -> str:
    """Return the variable that importing `alias` assigns."""
    return alias.asname or alias.name.partition(".")[0]


def strip_accessors(node: ast.expr) -> ast.expr:
    """Return `node` without its subscripts and attributes: `a` for `a.b[0]`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node


def list_written_names(node: ast.AST) -> Iterator[str]:
    """The global names that the statement `node` binds, deletes or may mutate."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.alias():
            yield get_bound_name(node)
        case ast.Name(name, ast.Store() | ast.Del()):
            yield name
        case ast.Expr(ast.Call(ast.Name("print" | "display"))) | ast.comprehension():
            pass
        case ast.Expr(ast.Call()) | ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            yield from (child.id for child in ast.walk(node) if isinstance(child, ast.Name))
        case _:
            for child in ast.iter_child_nodes(node):
                yield from list_written_names(child)
