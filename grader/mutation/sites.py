"""What an operator receives: one expression, call or statement, with its traced values."""

import ast
from functools import cached_property
from typing import Any

from grader.instrumentation.syntax import ExpressionNode, ParsedStatement, is_single_line
from grader.mutation.blocks import Block
from grader.mutation.context import MutationContext
from grader.mutation.inspection import get_library, get_shape
from grader.submission.ast_queries import get_called_name


class ExpressionSite:
    def __init__(self, expression: ExpressionNode, context: MutationContext) -> None:
        self.expression, self.context = expression, context
        self.parsed, self.node = expression.parsed, expression.node
        self.parent_node = expression.parent_node
        self.get_value = context.trace.get_value
        self.was_evaluated = context.trace.was_evaluated(expression)
        self.value = self.get_value(self.node)
        self.shape = get_shape(self.value)
        self.scope = context.get_scope(expression)
        self.source = expression.source
        self.operand = f"({self.source})"  # the source, safe to embed in another expression
        # False for a constant, and for an array that is only measured or assigned into.
        self.is_data = not (
            isinstance(self.node, ast.Constant)
            or isinstance(getattr(self.parent_node, "ctx", None), ast.Store)
            or getattr(self.parent_node, "attr", "") in ("shape", "size", "ndim")
        )

    @property
    def is_condition(self) -> bool:
        parent = self.parent_node
        is_test = self.node is getattr(parent, "test", None) or self.node in getattr(
            parent, "ifs", ()
        )
        return is_test or (isinstance(parent, ast.Return) and isinstance(self.value, bool))

    def is_unused(self, name: str) -> bool:
        return name in self.context.unused_names

    def parenthesise(self, node: ast.AST) -> str:
        return f"({self.parsed.get_source(node)})"

    def substitute(self, replacements: dict[Any, str], within: ast.AST | None = None) -> str:
        """Return the source of this expression, or of `within`, with `replacements` by node."""
        parsed = self.parsed
        offset, end = parsed.get_span(within or self.node)
        splices = sorted((parsed.get_span(node), text) for node, text in replacements.items())
        chunks = []
        for (start, stop), text in splices:
            chunks += [parsed.get_text(offset, start), text]
            offset = stop
        return "".join(chunks) + parsed.get_text(offset, end)

    def swap_nodes(self, first: ast.AST, second: ast.AST) -> str:
        return self.substitute({first: self.parenthesise(second), second: self.parenthesise(first)})


class CallSite(ExpressionSite):
    node: ast.Call

    def __init__(self, expression: ExpressionNode, context: MutationContext) -> None:
        super().__init__(expression, context)
        node, function = self.node, self.node.func
        self.argument_nodes: list[ast.AST] = [*node.args, *node.keywords]
        self.arguments = list(map(self.parsed.get_source, self.argument_nodes))
        self.first_value = self.get_value(node.args[0]) if node.args else None
        self.callee_source, self.callee_name = (
            self.parsed.get_source(function),
            get_called_name(node),
        )
        self.receiver, self.callee = None, None
        if isinstance(function, ast.Attribute):
            self.receiver = self.get_value(function.value)
        else:
            self.callee = self.scope.variables.get(self.callee_name)
        # An argument that is missing from a multi-line call is reported at the last argument.
        self.end_node = node if is_single_line(node) else [node, *self.argument_nodes][-1]

    def format_call(self, *arguments: str) -> str:
        return f"({self.callee_source})({', '.join(arguments)})"

    def set_keywords(self, **keywords: object) -> str:
        """Return the call's source, with `keywords` added or replaced."""
        other_arguments = [
            text for text in self.arguments if text.partition("=")[0].strip() not in keywords
        ]
        return self.format_call(
            *other_arguments, *(f"{key}={value}" for key, value in keywords.items())
        )


class PlainSite(ExpressionSite):
    """An expression of code that has no arrays, tables or tensors."""


class PlainCallSite(CallSite, PlainSite):
    pass


class LibrarySite(ExpressionSite):
    """An expression of code that uses pandas or PyTorch."""


class LibraryCallSite(CallSite, LibrarySite):
    @property
    def library(self) -> str:
        """The library that the callee belongs to, or ""."""
        return get_library(self.receiver) or (get_library(self.first_value) if self.callee else "")


class StatementSite:
    def __init__(
        self,
        parsed: ParsedStatement,
        node: ast.stmt,
        context: MutationContext,
        reached_statements: set[ast.stmt],
    ) -> None:
        self.parsed, self.node, self.context = parsed, node, context
        self.reached_statements = reached_statements
        self.was_reached = node in reached_statements
        self.get_source, self.get_value = parsed.get_source, context.trace.get_value

    @cached_property
    def local_variables(self) -> dict[str, Any]:
        """The locals as they were when the statement first ran."""
        return self.context.trace.get_statement_scope(self.node).locals

    @cached_property
    def blocks(self) -> list[Block]:
        """The statement's body and `else` branch, if they were reached and start a line."""
        if not isinstance(self.node, ast.FunctionDef | ast.For | ast.While | ast.If | ast.With):
            return []
        return [
            Block(self.parsed, self.node, body, self.context.trace)
            for body in (self.node.body, getattr(self.node, "orelse", []))
            if not self.reached_statements.isdisjoint(body)
            and self.get_indent(body[0]).isspace()
            and not self.get_source(body[0]).startswith("elif")
        ]

    def get_indent(self, node: ast.stmt) -> str:
        """Return the text that precedes `node` on its line."""
        return self.parsed.get_text(
            self.parsed.line_offsets[node.lineno], self.parsed.get_span(node)[0]
        )


def create_expression_site(expression: ExpressionNode, context: MutationContext) -> ExpressionSite:
    """The type of the site selects its operators, so NumPy code never pays for the others."""
    is_call = isinstance(expression.node, ast.Call)
    if context.libraries:
        return (LibraryCallSite if is_call else LibrarySite)(expression, context)
    if context.is_plain:
        return (PlainCallSite if is_call else PlainSite)(expression, context)
    return (CallSite if is_call else ExpressionSite)(expression, context)
