"""A module and its top-level statements, as the loader analyses them."""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from grader.results import Place, Source
from grader.submission.ast_queries import get_bound_name
from grader.submission.def_use import DefUseAnalysis, Import
from grader.submission.parsing import (
    TOO_COMPLEX,
    Chunk,
    SyntaxErrorInfo,
    find_compile_error,
    parse_source,
)
from grader.submission.records import normalise_identifier

Kind = Literal["def", "class", "import", "star", "simple", "block", "broken"]

_MAX_FINALLY_DEPTH = 8  # the compiler copies each `finally`, so nested ones cost exponential time
_MAX_COMPILE_COST = 3000  # compiling is quadratic in keyword arguments and inner functions


@dataclass(eq=False)
class Module:
    """A file, a notebook or a directory."""

    name: str  # what the program imports it as
    path: str
    sources: tuple[Source, ...] = ()
    directory: str | None = None  # set for a package
    statements: list["TopLevelStatement"] = field(default_factory=list)
    # By name, in order.
    definitions: dict[str, list["TopLevelStatement"]] = field(default_factory=dict)
    star_imports: list["TopLevelStatement"] = field(default_factory=list)
    chunks: list[tuple[Source, Chunk]] = field(default_factory=list)
    defers_annotations: bool = False  # it has `from __future__ import annotations`


@dataclass(eq=False)
class TopLevelStatement:
    module: Module
    source: Source
    chunk: Chunk
    node: ast.stmt | None
    kind: Kind
    line: int
    index: int = -1  # in the module
    last_index: int = -1  # of the last statement nested in it
    defined_names: tuple[str, ...] = ()
    mutated_names: tuple[str, ...] = ()
    conditional_names: tuple[str, ...] = ()  # names that it binds only on some paths
    condition_depth: int = 0  # enclosing conditions; an assignment under fewer ranks higher
    alias: ast.alias | None = None  # an import is split into one statement for each name
    ignored_calls: tuple[ast.stmt, ...] = ()  # nested calls that assign nothing, and are not run
    is_synthesised: bool = False  # the student did not write it
    known_syntax_error: SyntaxErrorInfo | None = None
    known_stub_line: int | None = None  # of a class or variable, which its part identifies
    _is_compiled: bool = False
    _def_use: DefUseAnalysis | None = None

    @property
    def def_use(self) -> DefUseAnalysis:
        if self._def_use is None:
            self._def_use = DefUseAnalysis(self.node, self.ignored_calls)
        return self._def_use

    @property
    def syntax_error(self) -> SyntaxErrorInfo | None:
        if not self._is_compiled and self.node and not self.known_syntax_error and not self.alias:
            self._is_compiled = True
            if _is_too_complex_to_compile(self.node, self.def_use):
                self.known_syntax_error = SyntaxErrorInfo(TOO_COMPLEX, self.line)
            else:
                self.known_syntax_error = find_compile_error(self.node, self.chunk.offset)
        return self.known_syntax_error

    @property
    def location(self) -> Place:
        return self.get_location(self.chunk.offset + self.node.lineno if self.node else self.line)

    def list_nested_statements(self) -> list["TopLevelStatement"]:
        return self.module.statements[self.index + 1 : self.last_index + 1]

    def get_location(self, line: int) -> Place:
        return self.source.get_location(line)

    @property
    def stub_line(self) -> int | None:
        """The placeholder's line, if this is a known stub or a function with an empty body."""
        if not isinstance(self.node, ast.FunctionDef) or self.known_syntax_error:
            return self.known_stub_line
        body = self.node.body
        return self.chunk.offset + body[-1].lineno if all(map(is_placeholder, body)) else None


def find_class_stub_line(statement: TopLevelStatement, methods: Collection[str]) -> int | None:
    """The first placeholder's line, if `statement` is a class whose `methods` are all stubs."""
    if not isinstance(statement.node, ast.ClassDef):
        return None
    functions = [node for node in statement.node.body if isinstance(node, ast.FunctionDef)]
    names = set(map(normalise_identifier, methods))
    graded = [node for node in functions if not names or normalise_identifier(node.name) in names]
    is_stub = graded and all(is_placeholder(child) for node in graded for child in node.body)
    return statement.chunk.offset + graded[0].body[-1].lineno if is_stub else None


def is_variable_stub(statement: TopLevelStatement) -> bool:
    """Whether `statement` is `name = ...`."""
    match statement.node:
        case ast.Assign(value=ast.Constant(value)) | ast.AnnAssign(value=ast.Constant(value)):
            return value is ...
    return False


def synthesise_import(module: Module, code: str, source: Source, line: int) -> TopLevelStatement:
    """The import `code` in `module`, which the student did not write, located at `line`."""
    chunk = Chunk([code], line - 1, next(parse_source(code)).nodes)
    node = chunk.nodes[0]
    assert isinstance(node, Import)
    alias = node.names[0]
    return TopLevelStatement(
        module,
        source,
        chunk,
        node,
        "import",
        line,
        defined_names=(get_bound_name(alias),),
        alias=alias,
        is_synthesised=True,
    )


def is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(ast.And(), [first, *_]):
            return is_main_guard(first)
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
        case ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")]):
            return True
    return False


def is_placeholder(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def _is_too_complex_to_compile(node: ast.stmt, def_use: DefUseAnalysis) -> bool:
    if def_use.compile_cost > _MAX_COMPILE_COST:
        return True
    return (
        def_use.finally_count > _MAX_FINALLY_DEPTH
        and _measure_finally_depth(node) > _MAX_FINALLY_DEPTH
    )


def _measure_finally_depth(node: ast.AST) -> int:
    max_depth, stack = 0, [(node, 0)]
    while stack:
        node, depth = stack.pop()
        depth += bool(getattr(node, "finalbody", None))
        max_depth = max(max_depth, depth)
        stack += [(child, depth) for child in ast.iter_child_nodes(node)]
    return max_depth
