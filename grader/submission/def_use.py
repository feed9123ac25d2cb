"""Def-use analysis: the globals that a top-level statement reads, calls, assigns and mutates."""

import ast
from collections.abc import Callable, Collection
from typing import Any

from grader.submission.ast_queries import (
    get_bound_name,
    get_called_name,
    strip_accessors,
)

DottedName = tuple[str, ...]  # a name and its attributes: `np.linalg.inv`
Import = ast.Import | ast.ImportFrom

_MUTATING_METHODS = frozenset(
    {"append", "extend", "insert", "update", "add", "pop", "remove", "clear", "sort", "reverse"}
    | {"fill", "resize", "put", "discard", "register"}
)


class DefUseSets:
    """Dicts serve as ordered sets here, to preserve source order."""

    __slots__ = (
        "assigned_names",
        "called_names",
        "calls",
        "has_descent_loop",
        "has_loop",
        "mutated_names",
        "reads",
    )

    def __init__(self) -> None:
        self.reads: dict[DottedName, None] = {}
        self.calls: dict[DottedName, None] = {}
        self.assigned_names: dict[str, None] = {}
        self.mutated_names: dict[str, None] = {}
        self.called_names: set[str] = set()  # the last identifier of every call
        self.has_loop = False
        self.has_descent_loop = False  # a loop that keeps subtracting from a variable


class _Scope:
    __slots__ = ("bound", "declared", "def_use_sets", "in_order", "parent")

    def __init__(self, parent: "_Scope | None", def_use_sets: DefUseSets, in_order: bool) -> None:
        self.parent = parent
        self.def_use_sets = def_use_sets
        self.in_order = in_order  # a module or class: a name is local only once it is assigned
        self.bound: set[str] = set()
        self.declared: set[str] = set()

    def is_local(self, name: str) -> bool:
        scope = self
        while scope.parent is not None and name not in scope.declared:
            if name in scope.bound and not scope.in_order:
                return True
            scope = scope.parent
        return False


class DefUseAnalysis:
    """The def-use sets of executing `node` (`on_execution`) and of its functions (`on_call`)."""

    def __init__(self, node: ast.stmt | None, ignored: Collection[ast.stmt] = ()) -> None:
        self._ignored = set(ignored)
        self.on_execution, self.on_call = DefUseSets(), DefUseSets()
        self.imports: list[Import] = []
        self.annotations: list[ast.expr] = []
        self.strings: list[str] = []
        self.dotted_names: dict[DottedName, None] = {}  # every one that is read, local or not
        self.has_except_handler = False
        self.has_return = False
        self.finally_count = 0
        self.compile_cost = 0  # keyword arguments and scopes
        self._uses: list[tuple[_Scope, DottedName, dict[DottedName, None]]] = []
        self._mutations: list[tuple[_Scope, str]] = []
        # An explicit stack, because the tree may be deeper than the recursion limit.
        self._stack: list[tuple[Any, _Scope]] = [(node, _Scope(None, self.on_execution, True))]
        self._walk_tree()

    def _walk_tree(self) -> None:
        stack = self._stack
        while stack:
            node, scope = stack.pop()
            node_type = type(node)
            if node_type is list:
                stack.extend([(item, scope) for item in reversed(node)])
            elif visit := _VISITORS.get(node_type):
                visit(self, node, scope)
            elif isinstance(node, ast.AST) and node._fields:
                stack.extend([(getattr(node, field), scope) for field in reversed(node._fields)])
        for scope, dotted_name, uses in self._uses:
            if not scope.is_local(dotted_name[0]):
                uses[dotted_name] = None
        for scope, name in self._mutations:
            if not scope.is_local(name):
                scope.def_use_sets.mutated_names[name] = None
        self._uses, self._mutations = [], []

    def _push(self, scope: _Scope, *nodes: object) -> None:
        self._stack += [(node, scope) for node in reversed(nodes) if node]

    def _record_use(
        self, dotted_name: DottedName, scope: _Scope, uses: dict[DottedName, None]
    ) -> None:
        self.dotted_names[dotted_name] = None
        if not (scope.in_order and dotted_name[0] in scope.bound):
            self._uses.append((scope, dotted_name, uses))

    def _bind_name(self, name: str, scope: _Scope) -> None:
        scope.bound.add(name)
        if scope.parent is None or name in scope.declared:
            scope.def_use_sets.assigned_names[name] = None

    def _record_mutation(self, node: ast.expr, scope: _Scope) -> None:
        if isinstance(root := strip_accessors(node), ast.Name):
            self._mutations.append((scope, root.id))

    def _visit_name(self, node: ast.Name, scope: _Scope) -> None:
        if type(node.ctx) is ast.Store:
            self._bind_name(node.id, scope)
        else:
            self._record_use((node.id,), scope, scope.def_use_sets.reads)

    def _visit_attribute(self, node: ast.Attribute, scope: _Scope) -> None:
        stored = type(node.ctx) is not ast.Load
        if stored:
            self._record_mutation(node, scope)
        root, attributes = _split_attributes(node.value if stored else node)
        if isinstance(root, ast.Name):
            self._record_use((root.id, *attributes), scope, scope.def_use_sets.reads)
        else:
            self._stack.append((root, scope))

    def _visit_subscript(self, node: ast.Subscript, scope: _Scope) -> None:
        if type(node.ctx) is not ast.Load:
            self._record_mutation(node, scope)
        self._stack += (node.slice, scope), (node.value, scope)

    def _visit_operation(self, node: ast.BinOp, scope: _Scope) -> None:
        self._stack += (node.right, scope), (node.left, scope)

    def _visit_constant(self, node: ast.Constant, scope: _Scope) -> None:
        if isinstance(node.value, str):
            self.strings.append(node.value)

    def _visit_call(self, node: ast.Call, scope: _Scope) -> None:
        root, attributes = _split_attributes(node.func)
        if isinstance(root, ast.Name):
            self._record_use((root.id, *attributes), scope, scope.def_use_sets.calls)
        self.compile_cost += len(node.keywords)
        identifier = get_called_name(node)
        scope.def_use_sets.called_names.add(identifier)
        if attributes and (identifier in _MUTATING_METHODS or identifier.startswith("set")):
            self._record_mutation(node.func, scope)
        self._push(scope, node.func, *node.args, *node.keywords)

    def _visit_expression(self, node: ast.Expr, scope: _Scope) -> None:
        if node not in self._ignored:
            self._stack.append((node.value, scope))

    def _visit_return(self, node: ast.Return, scope: _Scope) -> None:
        self.has_return = True
        self._stack.append((node.value, scope))

    def _visit_assign(self, node: ast.Assign, scope: _Scope) -> None:
        self._push(scope, node.value, *node.targets)

    def _visit_annotated(self, node: ast.AnnAssign, scope: _Scope) -> None:
        identifiers = {
            identifier
            for child in ast.walk(node.annotation)
            for identifier in _get_identifiers(child)
        }
        if identifiers & {"ClassVar", "InitVar", "KW_ONLY"}:  # these change what a dataclass does
            self._push(scope, node.annotation)
        else:
            self.annotations.append(node.annotation)
        if node.value or not scope.in_order:
            self._push(scope, node.value, node.target)

    def _visit_augmented(self, node: ast.AugAssign, scope: _Scope) -> None:
        if isinstance(node.target, ast.Name):
            self._record_use((node.target.id,), scope, scope.def_use_sets.reads)
        self._push(scope, node.value, node.target)

    def _visit_walrus(self, node: ast.NamedExpr, scope: _Scope) -> None:
        self._bind_name(node.target.id, scope)
        # The name leaks from a comprehension.
        if scope.parent and scope.parent.def_use_sets is scope.def_use_sets:
            self._bind_name(node.target.id, scope.parent)
        self._push(scope, node.value)

    def _visit_loop(self, node: ast.For | ast.While, scope: _Scope) -> None:
        scope.def_use_sets.has_loop = True
        scope.def_use_sets.has_descent_loop |= any(map(_is_descent, node.body))
        head = (node.test,) if isinstance(node, ast.While) else (node.iter, node.target)
        self._push(scope, *head, node.body, node.orelse)

    def _visit_try(self, node: ast.Try, scope: _Scope) -> None:
        self.has_except_handler |= bool(node.handlers)
        self.finally_count += bool(node.finalbody)
        self._push(scope, node.body, node.handlers, node.orelse, node.finalbody)

    def _visit_capture(self, node: ast.AST, scope: _Scope) -> None:
        if name := getattr(node, "name", None) or getattr(node, "rest", None):
            scope.bound.add(name)
        self._push(scope, *ast.iter_child_nodes(node))

    def _visit_function(self, node: ast.FunctionDef | ast.Lambda, scope: _Scope) -> None:
        self.compile_cost += 1
        inner = _Scope(scope, self.on_call, False)
        arguments = node.args
        for argument in (
            *arguments.posonlyargs,
            *arguments.args,
            *arguments.kwonlyargs,
            arguments.vararg,
            arguments.kwarg,
        ):
            if argument:
                inner.bound.add(argument.arg)
                if argument.annotation:
                    self.annotations.append(argument.annotation)
        self._stack.append((node.body, inner))
        if not isinstance(node, ast.Lambda):
            if node.returns:
                self.annotations.append(node.returns)
            self._push(scope, node.decorator_list, ast.Name(node.name, ast.Store()))
        self._push(scope, arguments.defaults, arguments.kw_defaults)

    def _visit_class(self, node: ast.ClassDef, scope: _Scope) -> None:
        self.compile_cost += 1 + len(node.keywords)
        self._push(scope, ast.Name(node.name, ast.Store()))
        self._push(_Scope(scope, scope.def_use_sets, True), node.body)
        self._push(scope, node.decorator_list, node.bases, node.keywords)

    def _visit_comprehension(self, node: ast.ListComp | ast.DictComp, scope: _Scope) -> None:
        scope.def_use_sets.has_loop = True
        self.compile_cost += 1
        inner = _Scope(scope, scope.def_use_sets, False)
        if scope.parent is None:
            inner.bound |= scope.bound
        first, *rest = node.generators
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self._push(inner, first.target, first.ifs, rest, results)
        self._push(scope, first.iter)

    def _visit_import(self, node: Import, scope: _Scope) -> None:
        self.imports.append(node)
        for alias in node.names:
            self._bind_name(get_bound_name(alias), scope)

    def _visit_global(self, node: ast.Global, scope: _Scope) -> None:
        scope.declared.update(node.names)


_VISITORS: dict[type, Callable[[DefUseAnalysis, Any, _Scope], None]] = {
    ast.Name: DefUseAnalysis._visit_name,
    ast.Attribute: DefUseAnalysis._visit_attribute,
    ast.Subscript: DefUseAnalysis._visit_subscript,
    ast.BinOp: DefUseAnalysis._visit_operation,
    ast.Constant: DefUseAnalysis._visit_constant,
    ast.Call: DefUseAnalysis._visit_call,
    ast.Expr: DefUseAnalysis._visit_expression,
    ast.Return: DefUseAnalysis._visit_return,
    ast.Assign: DefUseAnalysis._visit_assign,
    ast.AnnAssign: DefUseAnalysis._visit_annotated,
    ast.AugAssign: DefUseAnalysis._visit_augmented,
    ast.NamedExpr: DefUseAnalysis._visit_walrus,
    ast.ClassDef: DefUseAnalysis._visit_class,
    ast.Global: DefUseAnalysis._visit_global,
    **dict.fromkeys((ast.For, ast.AsyncFor, ast.While), DefUseAnalysis._visit_loop),
    **dict.fromkeys((ast.Try, ast.TryStar), DefUseAnalysis._visit_try),
    **dict.fromkeys(
        (ast.ExceptHandler, ast.MatchAs, ast.MatchStar, ast.MatchMapping),
        DefUseAnalysis._visit_capture,
    ),
    **dict.fromkeys(
        (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda), DefUseAnalysis._visit_function
    ),
    **dict.fromkeys(
        (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
        DefUseAnalysis._visit_comprehension,
    ),
    **dict.fromkeys((ast.Import, ast.ImportFrom), DefUseAnalysis._visit_import),
}


def get_root_name(node: ast.expr) -> str | None:
    root, _ = _split_attributes(node)
    return root.id if isinstance(root, ast.Name) else None


def _get_identifiers(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [node.id]
    return [node.attr] if isinstance(node, ast.Attribute) else []


def _split_attributes(node: ast.expr) -> tuple[ast.expr, list[str]]:
    attributes = []
    while isinstance(node, ast.Attribute):
        attributes.append(node.attr)
        node = node.value
    return node, attributes[::-1]


def _is_descent(node: ast.stmt) -> bool:
    """Whether `node` looks like `theta -= alpha * grad` or `theta = theta - alpha * grad`."""
    match node:
        case ast.AugAssign(op=ast.Sub(), value=ast.BinOp()):
            return True
        case ast.Assign([ast.Name(target)], ast.BinOp(ast.Name(left), ast.Sub(), ast.BinOp())):
            return target == left
    return False
