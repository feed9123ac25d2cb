"""The bodies of compound statements, with the variables that a missing statement could update."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace
from grader.submission.ast_queries import list_names

_READ_ONLY_METHODS = {"get", "keys", "values", "items", "index", "count", "copy"}


def _list_written_names(root: ast.AST) -> Iterator[str]:
    """Yield a variable or `self` attribute once for each write or method call under `root`."""
    for node in ast.walk(root):
        match node:
            case ast.Call(ast.Attribute(target, method)) if method not in _READ_ONLY_METHODS:
                yield ast.unparse(target).partition("[")[0]
            case (
                ast.Name(ctx=ast.Store())
                | ast.Attribute(ctx=ast.Store())
                | ast.Subscript(ctx=ast.Store())
            ):
                yield ast.unparse(node).partition("[")[0]


def _is_initial_value(node: ast.expr) -> bool:
    is_empty_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and not node.args
    return is_empty_call or isinstance(
        node, ast.Constant | ast.UnaryOp | ast.List | ast.Dict | ast.Set
    )


class Block:
    def __init__(
        self, parsed: ParsedStatement, owner: ast.stmt, body: list[ast.stmt], trace: Trace
    ) -> None:
        """`body` is the body or the `else` branch of `owner`, a statement of `parsed`."""
        self._parsed, self._trace, self.body = parsed, trace, body
        ancestors = [
            node
            for node in parsed.statements
            if node.lineno <= owner.lineno and (node.end_lineno or 0) >= (owner.end_lineno or 0)
        ]
        functions = [node for node in ancestors if isinstance(node, ast.FunctionDef)]
        self._function = functions[-1] if functions else owner
        self._loops = [
            node
            for node in ancestors
            if isinstance(node, ast.For | ast.While) and node.lineno >= self._function.lineno
        ]
        self.is_in_loop = bool(self._loops)

    @cached_property
    def variables(self) -> dict[str, Any]:
        """The locals and the attributes of `self`, as the statements of the body first saw them."""
        variables: dict[str, Any] = {}
        for expression in self._trace.reached_expressions:
            if not expression.parent and expression.statement in self.body:
                variables |= self._trace.get_scope(expression).locals
        for node in self.body:  # a snapshot precedes its statement's own assignment
            match node:
                case ast.Assign([ast.Name(name)], value):
                    variables.setdefault(name, self._trace.get_value(value))
        attributes = getattr(variables.pop("self", None), "__dict__", {})
        variables |= {f"self.{name}": value for name, value in attributes.items()}
        return {name: value for name, value in variables.items() if name[0] not in "_."}

    @cached_property
    def _definitions(self) -> dict[str, ast.expr]:
        """The first value of each variable that the function assigns before the body."""
        definitions: dict[str, ast.expr] = {}
        for node in self._parsed.statements:
            if (
                isinstance(node, ast.Assign)
                and self._function.lineno < node.lineno < self.body[0].lineno
            ):
                target, value = node.targets[0], node.value
                pairs = zip(
                    getattr(target, "elts", [target]),
                    getattr(value, "elts", [value]) if isinstance(target, ast.Tuple) else [value],
                    strict=False,
                )
                definitions = {ast.unparse(name): initial for name, initial in pairs} | definitions
        return definitions

    @cached_property
    def initial_values(self) -> dict[str, str]:
        """The source of the literal that initialises each variable, for a body in a loop."""
        definitions = self._definitions.items() if self.is_in_loop else ()
        return {name: ast.unparse(value) for name, value in definitions if _is_initial_value(value)}

    @cached_property
    def state_names(self) -> set[str]:
        """The variables that outlive one execution of the body."""
        names = {
            name
            for name, value in self.variables.items()
            if "." in name or isinstance(value, list | set | dict)
        }
        return names | (self._definitions.keys() if self.is_in_loop else set())

    @cached_property
    def stale_names(self) -> set[str]:
        """The variables that look like state, but that nothing updates after their definition."""
        writes = Counter(_list_written_names(self._parsed.root))
        names = {
            name
            for name, value in self.variables.items()
            if writes[name] <= 1
            and (name in self.initial_values or "." in name or _is_empty(value))
        }
        for loop in self._loops[-1:]:
            read_names = set(list_names(loop)) - set(_list_written_names(loop))
            names |= {
                name
                for name in read_names
                if isinstance(self._definitions.get(name), ast.Name | ast.Subscript)
                and isinstance(self.variables.get(name), str | float)
            }
            if isinstance(loop, ast.While):
                names |= read_names.intersection(list_names(loop.test))
        return names


def _is_empty(value: Any) -> bool:
    return isinstance(value, list | set | dict) and not value
