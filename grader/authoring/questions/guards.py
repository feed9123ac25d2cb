"""Guards what a script computes in the worker, such as the `error` of `assert error < 0.1`."""

import ast
from collections.abc import Collection

from grader.assignment.records import TESTING_NAME
from grader.authoring.questions.normalisation import parse_expression
from grader.authoring.questions.scopes import ImportTable
from grader.authoring.questions.taint import TaintAnalysis

_MODULES = ("math", "numpy", "numpy.linalg")
_BUILTINS = {
    *("abs", "all", "any", "len", "max", "min", "round", "sorted", "sum"),
    *("callable", "hasattr", "isinstance", "issubclass", "type"),
    *("bool", "dict", "float", "int", "list", "repr", "set", "str", "tuple"),
    *("enumerate", "map", "range", "zip"),
}


class _GuardInserter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, notebook_names: Collection[str]) -> None:
        self._imports = ImportTable(tree)
        self._taint = TaintAnalysis(tree, self._imports, notebook_names)
        # A parameter or a variable of the test may have the name of a builtin.
        self._bound_names = {*notebook_names, *self._imports.targets}
        for node in ast.walk(tree):
            match node:
                case (
                    ast.Name(name, ast.Store())
                    | ast.arg(name)
                    | ast.FunctionDef(name)
                    | ast.ClassDef(name)
                ):
                    self._bound_names.add(name)

    def visit_Call(self, node: ast.Call) -> ast.Call:
        module, _, name = self._imports.resolve_name(node.func).rpartition(".")
        is_builtin = ast.unparse(node.func) in _BUILTINS - self._bound_names
        if is_builtin:
            module, name = "builtins", ast.unparse(node.func)
        self.generic_visit(node)
        if is_builtin or module in _MODULES:
            text = f"{TESTING_NAME}.get_original({module!r}, {name!r}, _0)"
            node.func = parse_expression(text, [node.func])
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        if all(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            self.generic_visit(node)
        else:
            node.left, *node.comparators = map(self._guard_operand, [node.left, *node.comparators])
        return node

    def _guard_operand(self, node: ast.expr) -> ast.expr:
        text = f"{TESTING_NAME}.require_comparable(_0)" if self._taint.is_students(node) else "_0"
        return parse_expression(text, [self.visit(node)])


def insert_guards(tree: ast.Module, notebook_names: Collection[str]) -> None:
    """Change `tree` in place. `notebook_names` are those that the solution binds."""
    _GuardInserter(tree, notebook_names).visit(tree)
