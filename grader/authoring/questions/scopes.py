"""The names that a test imports, and those that it reads from the notebook."""

import ast
from collections.abc import Iterable

from grader.submission.ast_queries import get_bound_name

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# The order of evaluation, where it differs from that of the fields.
_FIELD_ORDERS: dict[type, tuple[str, ...]] = {
    ast.Assign: ("value", "targets"),
    ast.AnnAssign: ("value", "target"),
    ast.NamedExpr: ("value", "target"),
    ast.For: ("iter", "target", "body", "orelse"),
    ast.comprehension: ("iter", "target", "ifs"),
    **dict.fromkeys(_COMPREHENSIONS, ("generators", "elt", "key", "value")),
}


def _list_children(node: ast.AST) -> list[ast.AST]:
    values = [getattr(node, name, None) for name in _FIELD_ORDERS.get(type(node), node._fields)]
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in items if isinstance(item, ast.AST)]


def _collect_free_names(node: ast.AST, bound: set[str], free: dict[str, None]) -> None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            bound.add(name)
        case ast.Name(name) | ast.AugAssign(ast.Name(name)) if name not in bound:
            free[name] = None
        case ast.alias():
            bound.add(get_bound_name(node))
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
            bound.add(name)
    if isinstance(node, (Function, ast.ClassDef, *_COMPREHENSIONS)):
        bound = set(bound)
    for child in _list_children(node):
        _collect_free_names(child, bound, free)


def find_free_names(nodes: Iterable[ast.AST]) -> list[str]:
    """The names that `nodes` read before they bind them, in order."""
    bound, free = set[str](), dict[str, None]()
    for node in nodes:
        _collect_free_names(node, bound, free)
    return list(free)


class ImportTable:
    """Gives the full dotted name of what the imports in `tree` bind."""

    def __init__(self, tree: ast.AST) -> None:
        self.targets: dict[str, str] = {}  # by bound name
        self._star_modules: list[str] = []
        for node in ast.walk(tree):
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                name, module = get_bound_name(alias), getattr(node, "module", None)
                if name == "*":
                    self._star_modules.append(module or "")
                elif module:
                    self.targets[name] = f"{module}.{alias.name}"
                else:
                    self.targets[name] = alias.name if alias.asname else name

    def resolve_name(self, node: ast.AST) -> str:
        """Such as "numpy.testing.assert_allclose", or an empty string if `node` is no import."""
        if isinstance(node, ast.Attribute):
            owner = self.resolve_name(node.value)
            return owner and f"{owner}.{node.attr}"
        if not isinstance(node, ast.Name):
            return ""
        if node.id not in self.targets and node.id.startswith(("assert_", "ok_", "eq_")):
            modules = (m for m in self._star_modules if m.endswith((".tools", ".testing")))
            return next((f"{module}.{node.id}" for module in modules), "")
        return self.targets.get(node.id, "")
