"""Removes from a script the values that only its expected operands read."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator

from grader.authoring.questions.scopes import ImportTable
from grader.authoring.questions.taint import Taint, TaintAnalysis, bind_arguments, list_columns
from grader.submission.ast_queries import get_bound_name


class _Eraser(ast.NodeTransformer):
    def __init__(self, nodes: Collection[ast.AST]) -> None:
        self._nodes = nodes

    def visit(self, node: ast.AST) -> ast.AST:
        if node not in self._nodes:
            return self.generic_visit(node)
        return ast.copy_location(
            ast.Pass() if isinstance(node, ast.stmt) else ast.Constant(None), node
        )


def _list_bindings(
    node: ast.AST, taint: TaintAnalysis, tables: dict[str, ast.expr]
) -> Iterator[tuple[str, ast.AST]]:
    """Names that `node` binds, each with a value or a statement that serves only that name."""
    match node:
        case ast.Assign([ast.Name(name)], value):
            yield name, value
        case ast.Assign([ast.Tuple(targets)], value) | ast.For(ast.Tuple(targets), value):
            value = tables.get(ast.unparse(value), value)
            columns = list_columns(value, len(targets), is_loop=isinstance(node, ast.For))
            for target, column in zip(targets, columns or (), strict=False):
                yield from ((target.id, cell) for cell in column if isinstance(target, ast.Name))
        case ast.FunctionDef(name, decorator_list=[]):
            yield name, node
            for call in taint.list_calls(node) or ():
                yield from (bind_arguments(node, call) or {}).items()
        case ast.Import([alias]) | ast.ImportFrom(names=[alias]) if alias.name != "*":
            yield get_bound_name(alias), node


def _is_removable(node: ast.AST, taint: TaintAnalysis, imports: ImportTable) -> bool:
    """Whether evaluating `node` neither runs student code nor changes an object."""
    if isinstance(node, ast.stmt):
        return True
    calls = [child for child in ast.walk(node) if isinstance(child, ast.Call)]
    is_stateful = any(
        ast.unparse(call.func) == "next"
        or (isinstance(call.func, ast.Attribute) and not imports.resolve_name(call.func))
        for call in calls
    )
    return not is_stateful and taint.get_taint(node) < Taint.STUDENT and ast.unparse(node) != "None"


def remove_dead_code(
    tree: ast.Module, notebook_names: Collection[str], shared_names: Collection[str]
) -> None:
    """Change `tree` in place. Other code reads `shared_names`, so their values stay."""
    while True:
        imports, nodes = ImportTable(tree), list(ast.walk(tree))
        taint = TaintAnalysis(tree, imports, notebook_names)
        reads = Counter(
            n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Store)
        )
        reads.update(ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign))
        reads.update(shared_names)
        if reads.keys() & {"eval", "exec", "globals", "locals", "vars"}:
            return
        tables = {
            ast.unparse(node.targets[0]): node.value
            for node in nodes
            if isinstance(node, ast.Assign) and reads[ast.unparse(node.targets[0])] == 1
        }
        # A class's members are read as attributes, or found by a test runner.
        classes = (node for node in nodes if isinstance(node, ast.ClassDef))
        members = {member for node in classes for member in ast.walk(node)}
        dead = {
            value
            for node in nodes
            if node not in members
            for name, value in _list_bindings(node, taint, tables)
            if not reads[name] and _is_removable(value, taint, imports)
        }
        if not dead:
            return
        _Eraser(dead).visit(tree)
