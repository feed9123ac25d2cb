"""Parses a top-level statement, and compiles it with hooks around its expressions."""

import ast
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType
from typing import Any

from msgspec.structs import replace

from grader.sandbox.compilation import get_positioned_code
from grader.sandbox.protocol import StackFrame, format_source_name
from grader.submission.records import Statement

Span = tuple[int, int]  # byte offsets into `ParsedStatement.source_bytes`
Splice = tuple[int, int, str]  # a span and its replacement
Hook = Callable[["ExpressionNode"], tuple[str, str]]  # returns a prefix and a suffix
_Wrapper = tuple[ast.AST, str, str]  # a node, its prefix and its suffix
_Insertion = tuple[int, str]  # an offset and a text

_SKIPPED_NODES = (ast.Import, ast.ImportFrom, ast.Assert, ast.JoinedStr, ast.pattern, ast.Delete)
_SKIPPED_FIELDS = {"decorator_list", "annotation", "returns", "bases", "ctx", "op", "ops", "type"}
_UNWRAPPABLE = (ast.Starred, ast.Slice, ast.GeneratorExp, ast.Yield, ast.YieldFrom, ast.Await)
_CHARACTERS_PER_STEP = 20
_LINEAR_SOLVE_STEPS = 20
_LAMBDA_STEPS = 5
_COMPREHENSION_STEPS = 3
_expression_ids = itertools.count()


@dataclass(eq=False, slots=True)
class ExpressionNode:
    """An expression whose value can be traced or replaced."""

    parsed: "ParsedStatement"
    node: ast.expr
    parent_node: ast.AST
    parent: "ExpressionNode | None"  # the nearest enclosing expression
    statement: ast.stmt
    runs_on_load: bool  # evaluated when the function is defined, not when it is called
    is_index: bool  # it is the subscript between square brackets
    id: int = field(default_factory=_expression_ids.__next__)
    children: "list[ExpressionNode]" = field(default_factory=list)

    @property
    def source(self) -> str:
        return self.parsed.get_source(self.node)

    @property
    def location(self) -> StackFrame:
        return self.parsed.get_location(self.node)


def is_print(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("print", "display")


def is_single_line(node: Any) -> bool:
    return bool(node.lineno == node.end_lineno)


class ParsedStatement:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.source_bytes = get_positioned_code(statement).encode(errors="replace")
        self.tree = ast.parse(self.source_bytes.decode())
        line_lengths = (len(line) + 1 for line in self.source_bytes.split(b"\n"))
        self.line_offsets = [0, 0, *itertools.accumulate(line_lengths)]
        self._code_by_hook: dict[Hook | None, CodeType] = {}

    @property
    def root(self) -> ast.stmt:
        return self.tree.body[0]

    def get_span(self, node: Any) -> Span:
        start = self.line_offsets[node.lineno] + node.col_offset
        return start, self.line_offsets[node.end_lineno] + node.end_col_offset

    def get_text(self, start: int, end: int) -> str:
        return self.source_bytes[start:end].decode()

    def get_source(self, node: ast.AST) -> str:
        return self.get_text(*self.get_span(node))

    def get_location(self, node: Any) -> StackFrame:
        columns = (node.col_offset, node.end_col_offset) if is_single_line(node) else None
        return StackFrame(self.statement.source, node.lineno, columns)

    def apply_splices(self, splices: Sequence[Splice]) -> "ParsedStatement":
        """Return a copy with `splices` applied. Their spans must not overlap."""
        source = self.source_bytes
        for start, end, text in sorted(splices, reverse=True):
            source = source[:start] + text.encode() + source[end:]
        return ParsedStatement(replace(self.statement, line=1, code=source.decode()))

    @cached_property
    def expressions(self) -> list[ExpressionNode]:
        """In pre-order."""
        expressions: list[ExpressionNode] = []

        def visit(
            node: Any,
            parent_node: Any,
            parent: ExpressionNode | None,
            statement: Any,
            on_load: bool,
        ) -> None:
            if isinstance(node, _SKIPPED_NODES) or is_print(node) or _is_docstring(node):
                return
            if isinstance(node, ast.stmt):
                statement, parent = node, None
            is_index = isinstance(parent_node, ast.Subscript) and parent_node.slice is node
            if is_index or _is_wrappable(node, parent_node):
                expression = ExpressionNode(
                    self, node, parent_node, parent, statement, on_load, is_index
                )
                expressions.append(expression)
                if parent:
                    parent.children.append(expression)
                parent = expression
            for name in node._fields:
                if name not in _SKIPPED_FIELDS:
                    on_call = name == "body" and isinstance(node, ast.FunctionDef | ast.Lambda)
                    value = getattr(node, name)
                    for child in value if type(value) is list else (value,):
                        if isinstance(child, ast.AST):
                            visit(child, node, parent, statement, on_load and not on_call)

        visit(self.tree, None, None, None, True)
        return expressions

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """The root and all nested statements, in pre-order."""
        return list(_walk_statements(self.tree.body))

    def compile_with_hook(self, hook: Hook | None = None) -> CodeType:
        """Compile with step counting, and `hook` around each expression. Lines do not move."""
        if hook not in self._code_by_hook:
            hooked = [_wrap_expression(node, hook) for node in self.expressions] if hook else []
            insertions = self._list_insertions([*self._budget_wrappers, *hooked])
            source = self._insert_texts(insertions, 0, len(self.source_bytes))
            self._code_by_hook[hook] = self._compile_source(source)
        return self._code_by_hook[hook]

    def compile_with_splices(self, splices: Sequence[Splice]) -> CodeType:
        """Compile with step counting and `splices`, without parsing again where possible."""
        insertions = self._list_insertions(self._budget_wrappers)
        start, end, text = splices[0]
        if len(splices) > 1 or any(start < offset < end for offset, _ in insertions):
            return self.apply_splices(splices).compile_with_hook()
        earlier = [insertion for insertion in insertions if insertion[0] <= start]
        prefix = self._insert_texts(earlier, 0, start)
        suffix = self._insert_texts(insertions[len(earlier) :], end, len(self.source_bytes))
        return self._compile_source(prefix + text.encode() + suffix)

    def _compile_source(self, source: bytes) -> CodeType:
        return compile(source.decode(), format_source_name(self.statement.source), "exec")

    def _list_insertions(self, wrappers: list[_Wrapper]) -> list[_Insertion]:
        keyed = []
        for order, (node, prefix, suffix) in enumerate(wrappers):
            start, end = self.get_span(node)
            keyed += [(start, 1, -end, order, prefix), (end, 0, -start, -order, suffix)]
        return [(entry[0], entry[-1]) for entry in sorted(keyed)]

    def _insert_texts(self, insertions: list[_Insertion], start: int, end: int) -> bytes:
        chunks = []
        for offset, text in insertions:
            chunks += [self.source_bytes[start:offset], text.encode()]
            start = offset
        return b"".join(chunks) + self.source_bytes[start:end]

    @cached_property
    def _budget_wrappers(self) -> list[_Wrapper]:
        counters: list[_Wrapper] = [(node, prefix, "))") for node, prefix in self._find_counters()]
        return counters + [
            (loop_exit, f"__exit_loop__({self.statement.source},{loop.lineno});", "")
            for loop in self.statements
            if isinstance(loop, ast.While)
            for loop_exit in _find_loop_exits(loop)
        ]

    def _find_counters(self) -> Iterator[tuple[ast.expr, str]]:
        """Steps are counted wherever code can repeat, by the size of the repeated code."""
        source = self.statement.source
        function_steps = 0
        for node in self.statements:
            if isinstance(node, ast.FunctionDef):
                function_steps = self._estimate_steps(node.body)
            elif isinstance(node, ast.Return) and node.value:
                yield node.value, f" __return__({function_steps},("
            elif isinstance(node, ast.While | ast.For):
                arguments = f"{source},{node.lineno},{self._estimate_steps(node.body)}"
                hook = "__while__" if isinstance(node, ast.While) else "__for__"
                yield get_loop_header(node), f" {hook}({arguments},("
        loop_count = sum(isinstance(node, ast.For) for node in self.statements)
        if b"lambda " not in self.source_bytes and self.source_bytes.count(b"for ") <= loop_count:
            return  # saves listing the expressions
        for expression in self.expressions:
            child, parent = expression.node, expression.parent_node
            if isinstance(parent, ast.Lambda) and parent.body is child:
                yield child, f" __return__({_LAMBDA_STEPS},("
            elif isinstance(parent, ast.comprehension) and parent.iter is child:
                yield child, f" __for__({source},{child.lineno},{_COMPREHENSION_STEPS},("

    def _estimate_steps(self, body: list[ast.stmt]) -> int:
        """Estimate one execution of `body`, without its nested blocks."""
        simple = (node for node in body if not hasattr(node, "body") and not _is_docstring(node))
        text = "".join(map(self.get_source, simple))
        solve_count = text.count("solve(") + text.count("inv(")
        return 1 + len(text) // _CHARACTERS_PER_STEP + _LINEAR_SOLVE_STEPS * solve_count


def get_loop_header(loop: ast.While | ast.For) -> ast.expr:
    return loop.test if isinstance(loop, ast.While) else loop.iter


def _wrap_expression(expression: ExpressionNode, hook: Hook) -> _Wrapper:
    """Add only the necessary parentheses: they dominate the time to compile."""
    node, (prefix, suffix) = expression.node, hook(expression)
    if expression.is_index:
        prefix, suffix = f"{prefix}__index__[", f"]{suffix}"
    elif isinstance(node, ast.Tuple | ast.NamedExpr):
        prefix, suffix = f"{prefix}(", f"){suffix}"
    start, _ = expression.parsed.get_span(node)
    follows_keyword = expression.parsed.source_bytes[start - 1 : start].isalnum()  # `return-x`
    return node, " " * follows_keyword + prefix, suffix


def _walk_statements(body: list[Any]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.stmt):
            yield node
        for name in ("body", "handlers", "orelse", "finalbody"):
            yield from _walk_statements(getattr(node, name, []))


def _find_loop_exits(loop: ast.While) -> list[ast.stmt]:
    """Return each `return` in `loop`, and each `break` that is not an inner loop's."""
    statements = list(_walk_statements(loop.body))
    inner_breaks = {
        node
        for inner_loop in statements
        if isinstance(inner_loop, ast.For | ast.While)
        for node in _walk_statements(inner_loop.body)
        if isinstance(node, ast.Break)
    }
    exits = (node for node in statements if isinstance(node, ast.Break | ast.Return))
    return [node for node in exits if node not in inner_breaks]


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_wrappable(node: ast.AST, parent_node: ast.AST) -> bool:
    if not isinstance(node, ast.expr) or isinstance(node, _UNWRAPPABLE):
        return False
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return False
    if isinstance(parent_node, ast.Call) and parent_node.func is node:
        return False
    is_receiver = isinstance(parent_node, ast.Attribute)
    return not (is_receiver and getattr(node, "id", "") in ("np", "self"))
