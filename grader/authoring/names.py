"""The names that a top-level statement binds, modifies and reads."""

import ast
import symtable

from grader.submission.ast_queries import get_bound_name

DEFINITION_TYPES = ast.FunctionDef | ast.ClassDef


def get_bound_names(node: ast.AST) -> list[str]:
    """The names that the top-level statement `node` binds."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return list(map(get_bound_name, node.names))
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Name):
        return [node.id] if isinstance(node.ctx, ast.Store) else []
    if isinstance(node, ast.comprehension):
        return []
    return [name for child in ast.iter_child_nodes(node) for name in get_bound_names(child)]


def get_written_names(node: ast.AST) -> list[str]:
    """The names that `node` binds, and those whose items or attributes it assigns."""
    if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
        return get_root_names(node)
    if isinstance(node, ast.stmt | ast.Tuple | ast.List) and not isinstance(node, DEFINITION_TYPES):
        children = [
            name for child in ast.iter_child_nodes(node) for name in get_written_names(child)
        ]
        return list(dict.fromkeys([*get_bound_names(node), *children]))
    return get_bound_names(node)


def get_root_names(node: ast.expr) -> list[str]:
    """`["a"]` for `a.b[0].c()`. Empty if `node` does not start with a name."""
    while isinstance(node, ast.Subscript | ast.Attribute | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return [node.id] if isinstance(node, ast.Name) else []


def find_global_reads(source: str) -> set[str]:
    tables, names = [symtable.symtable(source, "<solution>", "exec")], set[str]()
    for table in tables:
        tables += table.get_children()
        symbols = table.get_symbols()
        names |= {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}
    return names
