"""Splits a module into top-level statements, each of which a slice can include or exclude."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from grader.results import Source
from grader.submission.ast_queries import get_bound_name
from grader.submission.def_use import DefUseAnalysis, Import
from grader.submission.graph import find_reachable
from grader.submission.limits import MAX_STATEMENT_COUNT, LimitExceeded
from grader.submission.parsing import (
    RECOVERED_BLOCK_HEADER,
    Chunk,
    SyntaxErrorInfo,
    parse_source,
)
from grader.submission.statements import (
    Kind,
    Module,
    TopLevelStatement,
    is_main_guard,
    is_placeholder,
)

_KINDS: dict[type, Kind] = {
    ast.FunctionDef: "def",
    ast.AsyncFunctionDef: "def",
    ast.ClassDef: "class",
}
_DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_MAX_BLOCK_DEPTH = 6  # deeper statements are not split from their block
_BEGINS_CODE = re.compile(r"\s*+[^#@]")
_BROKEN_DEF = re.compile(r"[ \t]*(?:async +)?(?:def|class) +(\w+)")
_BROKEN_ASSIGNMENT = re.compile(r"[ \t]*(\w[\w, ]*+)=(?!=)|[ \t]*(?:from +\S+ +)?import +(.*)")


def split_module(module: Module, max_count: int) -> None:
    """Parse the sources of `module` into at most `max_count` statements."""
    for source in module.sources:
        for chunk in parse_source(source.text):
            module.chunks.append((source, chunk))
            builder = _StatementBuilder(module, source, chunk, max_count)
            if chunk.syntax_error:
                builder.add_broken(chunk.syntax_error)
            builder.add_nodes(chunk.nodes, condition_depth=0, depth=0)


def split_in_order(module: Module) -> Iterator[TopLevelStatement]:
    """The statements of the parsed `module`. Blocks stay whole; an import is split by name."""
    broken = {
        id(statement.chunk): statement for statement in module.statements if statement.node is None
    }
    for source, chunk in module.chunks:
        if id(chunk) in broken:
            yield broken[id(chunk)]
        builder = _StatementBuilder(module, source, chunk, 0)
        for node in chunk.nodes:
            if isinstance(node, Import):
                yield from builder.split_import(node, condition_depth=0)
            elif not is_placeholder(node):
                statement = builder.create_statement(node, _KINDS.get(type(node), "simple"), 0)
                statement.defined_names = tuple(statement.def_use.on_execution.assigned_names)
                yield statement


@dataclass
class _StatementBuilder:
    module: Module
    source: Source
    chunk: Chunk
    max_count: int

    def add_nodes(self, nodes: Iterable[ast.stmt], condition_depth: int, depth: int) -> None:
        for node in nodes:
            if isinstance(node, Import):
                for statement in self.split_import(node, condition_depth):
                    self._add(statement)
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                statement = self.create_statement(node, _KINDS[type(node)], condition_depth)
                statement.defined_names = (node.name,)
                self._add(statement)
            elif isinstance(node, ast.If | ast.Try) and depth < _MAX_BLOCK_DEPTH:
                self._add_branches(node, condition_depth, depth + 1)
            elif isinstance(node, ast.Return):
                self._attribute_syntax_error(
                    SyntaxErrorInfo("'return' outside function", self.chunk.offset + node.lineno)
                )
            elif not is_placeholder(node):
                self._add_plain(node, condition_depth, depth + 1)

    def add_broken(self, syntax_error: SyntaxErrorInfo) -> None:
        lines = enumerate(self.chunk.lines, self.chunk.offset + 1)
        code = (
            numbered
            for numbered in lines
            if numbered[1] != RECOVERED_BLOCK_HEADER and _BEGINS_CODE.match(numbered[1])
        )
        line_number, line = next(code, (syntax_error.line, ""))
        statement = TopLevelStatement(
            self.module,
            self.source,
            self.chunk,
            None,
            "broken",
            line_number,
            known_syntax_error=syntax_error,
        )
        if declared := _BROKEN_DEF.match(line):
            statement.kind, statement.defined_names = "def", (declared[1],)
        elif (
            "indent" in syntax_error.message
            and self._has_return()
            and self._attribute_syntax_error(syntax_error)
        ):
            return
        elif assigned := _BROKEN_ASSIGNMENT.match(line):
            statement.defined_names = tuple(re.findall(r"\w+", assigned[1] or assigned[2]))
        self._add(statement)

    def _has_return(self) -> bool:
        return any(re.match(r"\s*return\b", line) for line in self.chunk.lines)

    def _attribute_syntax_error(self, syntax_error: SyntaxErrorInfo) -> bool:
        """Attribute `syntax_error`, in wrongly dedented lines, to the preceding function."""
        for statement in reversed(self.module.statements[-30:]):
            if statement.source is self.source and statement.kind == "def":
                if not statement.def_use.has_return:
                    statement.known_syntax_error = statement.known_syntax_error or syntax_error
                return statement.known_syntax_error is not None
        return False

    def split_import(self, node: Import, condition_depth: int) -> Iterator[TopLevelStatement]:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            # The other features are always on.
            self.module.defers_annotations |= any(
                alias.name == "annotations" for alias in node.names
            )
            return
        for alias in node.names:
            statement = self.create_statement(
                node, "star" if alias.name == "*" else "import", condition_depth
            )
            statement.alias = alias
            if statement.kind == "import":
                statement.defined_names = (get_bound_name(alias),)
            yield statement

    def _add_plain(self, node: ast.stmt, condition_depth: int, depth: int) -> None:
        body = getattr(node, "body", None)
        if isinstance(node, ast.With) and not any(item.optional_vars for item in node.items):
            self.add_nodes(node.body, condition_depth, depth)
            return
        statement = self.create_statement(
            node, "block" if body or isinstance(node, ast.Match) else "simple", condition_depth
        )
        declared = [child for child in body or () if isinstance(child, _DECLARATIONS)]
        declared_names = {
            name for child in declared for name in DefUseAnalysis(child).on_execution.assigned_names
        }
        statement.defined_names = tuple(
            name
            for name in statement.def_use.on_execution.assigned_names
            if name not in declared_names
        )
        statement.mutated_names = tuple(statement.def_use.on_execution.mutated_names)
        self._add(statement)
        self.add_nodes(declared, condition_depth + 1, depth)
        statement.last_index = len(self.module.statements) - 1

    def _add_branches(self, node: ast.If | ast.Try, condition_depth: int, depth: int) -> None:
        """Add `node` as a whole only for names whose value depends on the branch taken."""
        if isinstance(node, ast.If):
            if is_main_guard(node.test):
                self.add_nodes(node.body, condition_depth + 1, depth)
                self.add_nodes(node.orelse, condition_depth, depth)
                return
            if isinstance(node.test, ast.Constant):
                self.add_nodes(
                    node.body if node.test.value else node.orelse, condition_depth, depth
                )
                return
            primary_branch, other_branch = node.body, node.orelse
        else:
            primary_branch = node.body + node.orelse + node.finalbody
            other_branch = [child for handler in node.handlers for child in handler.body]
        block = self.create_statement(node, "block", condition_depth)
        first, second = (
            set(_find_assigned_names(primary_branch)),
            set(_find_assigned_names(other_branch)),
        )
        conditional = first & second
        if isinstance(node, ast.If):
            conditional |= {name for name in first | second if name in self.module.definitions}
            block.ignored_calls = tuple(self._find_ignored_calls(node))
            block.mutated_names = tuple(block.def_use.on_execution.mutated_names)
        block.defined_names = block.conditional_names = tuple(sorted(conditional))
        self._add(block)
        for child in primary_branch:
            is_conditional = isinstance(node, ast.If) or not conditional.isdisjoint(
                _find_assigned_names([child])
            )
            self.add_nodes([child], condition_depth + is_conditional, depth)
        self.add_nodes(other_branch, condition_depth + 1, depth)
        block.last_index = len(self.module.statements) - 1

    def _find_ignored_calls(self, block: ast.If) -> Iterator[ast.stmt]:
        """Plots and prints in `block`. The student's own functions may assign globals."""

        def get_children(node: ast.stmt) -> list[ast.stmt]:
            return node.body + node.orelse if isinstance(node, ast.If) else []

        for node in find_reachable(get_children(block), get_children):
            if isinstance(node, ast.Expr):
                def_use_sets = DefUseAnalysis(node).on_execution
                callees = (
                    self.module.definitions.get(dotted_name[0])
                    for dotted_name in def_use_sets.calls
                )
                calls_student_code = any(
                    definitions and definitions[-1].kind == "def" for definitions in callees
                )
                if not (
                    calls_student_code or def_use_sets.mutated_names or def_use_sets.assigned_names
                ):
                    yield node

    def create_statement(
        self, node: ast.stmt, kind: Kind, condition_depth: int
    ) -> TopLevelStatement:
        line = min(child.lineno for child in (node, *getattr(node, "decorator_list", ())))
        line += self.chunk.offset
        return TopLevelStatement(
            self.module, self.source, self.chunk, node, kind, line, condition_depth=condition_depth
        )

    def _add(self, statement: TopLevelStatement) -> None:
        if len(self.module.statements) >= self.max_count:
            raise LimitExceeded(f"it has more than {MAX_STATEMENT_COUNT:,} top-level statements")
        statement.index = statement.last_index = len(self.module.statements)
        self.module.statements.append(statement)
        if statement.kind == "star":
            self.module.star_imports.append(statement)
        for name in dict.fromkeys(statement.defined_names + statement.mutated_names):
            self.module.definitions.setdefault(name, []).append(statement)


def _find_assigned_names(nodes: list[ast.stmt]) -> Iterator[str]:
    for node in nodes:
        yield from DefUseAnalysis(node).on_execution.assigned_names
