"""Static questions about one function of the student's."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader.sandbox.protocol import StackFrame
from grader.scoring.reachability import walk_reached_nodes
from grader.submission.ast_queries import (
    strip_accessors,
)
from grader.submission.records import Program


class Definition(NamedTuple):
    source: int  # an index into `Program.sources`
    node: ast.FunctionDef

    def get_location(self, node: Any) -> StackFrame:
        return StackFrame(self.source, node.lineno)

    def contains(self, frame: StackFrame) -> bool:
        last_line = self.node.end_lineno or self.node.lineno
        return frame.source == self.source and self.node.lineno <= frame.line <= last_line


def parse_definition(program: Program, part_name: str) -> Definition | None:
    """The last `def` of `part_name` in `program`, unless the part is defined in another way."""
    entry = program.entries[part_name]
    definitions = [
        Definition(statement.source, node)
        for statement, node in walk_reached_nodes(program, part_name)
        if isinstance(node, ast.FunctionDef)
        and (statement.module, node.name, node.col_offset) == (entry.module, entry.name, 0)
    ]
    return max(definitions, key=lambda match: (match.source, match.node.lineno), default=None)


def walk_own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The descendants of `node` in source order, without the bodies of nested functions."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            yield from walk_own_nodes(child)


def list_returns(function: ast.FunctionDef) -> list[ast.Return]:
    return [node for node in walk_own_nodes(function) if isinstance(node, ast.Return)]


def list_parameters(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in (*function.args.posonlyargs, *function.args.args)]


def list_variables(node: ast.AST, context: type[ast.expr_context]) -> list[ast.Name]:
    """The variables in `node` that are read or written, as `context` says, in source order."""
    names = (n for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context))
    return sorted(names, key=lambda name: (name.lineno, name.col_offset))


def get_written_name(statement: ast.AST) -> str | None:
    """The variable that `statement` assigns to, stores into, or calls a method of."""
    match statement:
        case ast.Assign([target]) | ast.AugAssign(target) | ast.Expr(ast.Call(target)):
            root = strip_accessors(target)
            return root.id if isinstance(root, ast.Name) else None
    return None
