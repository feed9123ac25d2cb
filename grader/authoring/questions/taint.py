"""Taint analysis of a test: which of its values depend on the submission."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from enum import IntEnum

from grader.assignment.records import TESTING_NAME
from grader.authoring.questions.scopes import ImportTable, find_free_names
from grader.submission.ast_queries import list_names

_RANDOM = re.compile(r"(^|\.)(random|secrets|time|datetime|uuid|rvs|sample)(\.|$)|^torch\.rand")
_SEEDED_GENERATOR = re.compile(r"\.(default_rng|RandomState|Random)$")
_NAMESPACE_ACCESS = {"dir", "globals", "locals", "vars", "eval", "exec", "open", TESTING_NAME}


class Taint(IntEnum):
    NONE = 0
    EXPOSED = 1  # it is derived from an input that student code could have mutated
    STUDENT = 2


class TaintAnalysis:
    """It ignores the order of statements, so a name has the highest taint of all its values."""

    def __init__(self, tree: ast.Module, imports: ImportTable, notebook_names: Collection[str]):
        """`notebook_names` are those that the solution binds, which may shadow a builtin."""
        self._imports, self._nodes = imports, list(ast.walk(tree))
        self.parents = {child: node for node in self._nodes for child in ast.iter_child_nodes(node)}
        self.functions = {n.name: n for n in self._nodes if isinstance(n, ast.FunctionDef)}
        self._references: dict[str, list[ast.Name]] = defaultdict(list)
        for node in self._nodes:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                self._references[node.id].append(node)
        self._taints = {
            name: Taint.STUDENT
            for name in find_free_names(tree.body)
            if name in notebook_names or name in _NAMESPACE_ACCESS or not hasattr(builtins, name)
        }
        self._has_dependent_jump = False
        while self._propagate_taints():
            pass

    def _propagate_taints(self) -> bool:
        before = dict(self._taints), self._has_dependent_jump
        for node in self._nodes:
            for name, taint in self._list_flows(node):
                if taint > self._taints.get(name, Taint.NONE) and name not in self._imports.targets:
                    self._taints[name] = taint
            if isinstance(node, ast.Break | ast.Continue | ast.Return):
                self._has_dependent_jump |= self._is_branch_dependent(node)
        return before != (self._taints, self._has_dependent_jump)

    def get_taint(self, node: ast.AST) -> Taint:
        if any(map(self._is_random, ast.walk(node))):
            return Taint.STUDENT  # the draws depend on how many student code has made
        return max(
            (self._taints.get(name, Taint.NONE) for name in list_names(node)), default=Taint.NONE
        )

    def is_students(self, node: ast.AST) -> bool:
        return self.get_taint(node) == Taint.STUDENT

    def _is_random(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Call):
            return False
        name = self._imports.resolve_name(node.func)
        is_seeded = _SEEDED_GENERATOR.search(name) and (node.args or node.keywords)
        return bool(_RANDOM.search(name)) and not is_seeded

    def list_calls(self, function: ast.FunctionDef) -> list[ast.Call] | None:
        """None if `function` is also used in another way, such as being passed on."""
        references = self._references[function.name]
        calls = [
            c for n in references if isinstance(c := self.parents[n], ast.Call) and c.func is n
        ]
        return calls if len(calls) == len(references) and not function.decorator_list else None

    def list_ancestors(self, node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Each ancestor of `node` with its child that holds `node`, the innermost first."""
        while node in self.parents:
            yield self.parents[node], node
            node = self.parents[node]

    def _is_branch_dependent(self, node: ast.AST) -> bool:
        """Whether the submission decides, within the function of `node`, if that runs."""
        for parent, child in self.list_ancestors(node):
            match parent:
                case ast.FunctionDef():
                    break
                case ast.Lambda() | ast.ClassDef() | ast.ExceptHandler() | ast.Match():
                    return True
                case ast.If(test) | ast.While(test) | ast.For(iter=test) if child is not test:
                    if self.is_students(test):
                        return True
                case ast.Try(handlers=handlers) if child not in parent.finalbody:
                    if not all(isinstance(h.body[-1], ast.Raise | ast.Assert) for h in handlers):
                        return True
        return False

    def is_count_fixed(self, node: ast.AST, callers: tuple[ast.AST, ...] = ()) -> bool:
        """Whether `node` runs equally often for every submission that passes."""
        ancestors = [parent for parent, _ in self.list_ancestors(node)]
        if self._has_dependent_jump and any(
            isinstance(a, ast.For | ast.While | ast.FunctionDef) for a in ancestors
        ):
            return False
        if self._is_branch_dependent(node) or any(isinstance(a, ast.expr) for a in ancestors):
            return False
        function = next((a for a in ancestors if isinstance(a, ast.FunctionDef)), None)
        if function is None:
            return True
        calls = None if function in callers else self.list_calls(function)
        return calls is not None and all(
            self.is_count_fixed(c, (*callers, function)) for c in calls
        )

    def _list_flows(self, node: ast.AST) -> Iterator[tuple[str, Taint]]:
        """The names that `node` binds or mutates, each with the taint that it gets."""
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    yield from self._list_writes(target, value)
            case (
                ast.AugAssign(target, value=value)
                | ast.AnnAssign(target, value=ast.expr() as value)
                | ast.NamedExpr(target, value)
                | ast.For(target, value)
                | ast.comprehension(target, value)
                | ast.withitem(value, ast.expr() as target)
            ):
                yield from self._list_writes(target, value)
            case ast.FunctionDef():
                yield from self._list_function_flows(node)
            case ast.Lambda(arguments):
                yield from (
                    (a.arg, Taint.STUDENT) for a in ast.walk(arguments) if isinstance(a, ast.arg)
                )
            case (
                ast.ClassDef(name) | ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name))
            ):
                yield name, Taint.STUDENT
            case ast.Global(names) | ast.Nonlocal(names):
                yield from ((name, Taint.STUDENT) for name in names)
            case ast.Call():
                yield from self._list_call_flows(node)

    def _list_writes(self, target: ast.expr, value: ast.expr) -> Iterator[tuple[str, Taint]]:
        if isinstance(target, ast.Tuple | ast.List):
            columns = list_columns(value, len(target.elts), is_loop=self._is_iterated(value))
            for index, element in enumerate(target.elts):
                for source in columns[index] if columns else [value]:
                    yield from self._list_writes(element, source)
            return
        taint = self.get_taint(value)
        is_mutation = not isinstance(target, ast.Name)
        if is_mutation:
            taint = max(taint, self.get_taint(target))
        if self._is_branch_dependent(target) or (is_mutation and not self.is_count_fixed(target)):
            taint = Taint.STUDENT
        yield from ((name, taint) for name in list_names(get_root(target)))

    def _is_iterated(self, value: ast.expr) -> bool:
        return isinstance(self.parents[value], ast.For | ast.comprehension)

    def _list_function_flows(self, function: ast.FunctionDef) -> Iterator[tuple[str, Taint]]:
        yield function.name, self.get_taint(function)
        calls = self.list_calls(function)
        bindings = [bind_arguments(function, call) for call in calls or ()]
        if calls is None or None in bindings:
            parameters = (node for node in ast.walk(function.args) if isinstance(node, ast.arg))
            yield from ((parameter.arg, Taint.STUDENT) for parameter in parameters)
        for binding in bindings:
            yield from ((name, self.get_taint(value)) for name, value in (binding or {}).items())

    def _list_call_flows(self, call: ast.Call) -> Iterator[tuple[str, Taint]]:
        is_local = isinstance(call.func, ast.Name) and call.func.id in self.functions
        if self.is_students(call.func) and not is_local:
            arguments = (*call.args, *call.keywords)
            names = (name for argument in arguments for name in _list_shared_names(argument))
            yield from ((name, Taint.EXPOSED) for name in names)
        if isinstance(call.func, ast.Attribute) and isinstance(self.parents[call], ast.Expr):
            taint = (
                self.get_taint(call) if self.is_count_fixed(self.parents[call]) else Taint.STUDENT
            )
            yield from ((name, taint) for name in list_names(get_root(call.func)))


def _list_shared_names(node: ast.AST) -> list[str]:
    """The names whose objects the value of `node` may hold. A copy or a sum holds none."""
    if isinstance(node, ast.Name):
        return [node.id]
    if isinstance(node, ast.BinOp | ast.Call):
        return []
    return [name for child in ast.iter_child_nodes(node) for name in _list_shared_names(child)]


def get_root(node: ast.expr) -> ast.expr:
    """The `x` of `x.a[i]`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        node = node.value
    return node


def list_columns(value: ast.expr, width: int, *, is_loop: bool) -> list[list[ast.expr]] | None:
    """What each of `width` targets gets from the literal `value`, or from its rows in a loop."""
    rows = getattr(value, "elts", [value]) if is_loop else [value]
    cells = [getattr(row, "elts", []) for row in rows]
    if any(len(row) != width or any(isinstance(c, ast.Starred) for c in row) for row in cells):
        return None
    return [list(column) for column in zip(*cells, strict=True)]


def bind_arguments(function: ast.FunctionDef, call: ast.Call) -> dict[str, ast.expr] | None:
    """The arguments of `call` by parameter. None if `*` or `**` hides which gets which."""
    parameters = [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]
    is_unpacked = any(isinstance(a, ast.Starred) for a in call.args) or not all(
        k.arg for k in call.keywords
    )
    if is_unpacked or function.args.vararg or function.args.kwarg:
        return None
    return dict(zip(parameters, call.args, strict=False)) | {
        str(k.arg): k.value for k in call.keywords
    }
