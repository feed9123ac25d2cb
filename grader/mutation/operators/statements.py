"""Mutations to whole statements: their keywords, order and indentation."""

import ast
import itertools
from collections.abc import Iterator

from grader.instrumentation.syntax import ExpressionNode, ParsedStatement, is_print
from grader.mutation.inspection import get_shape, is_integer
from grader.mutation.model import Candidate, Candidates, Tags, define_operator
from grader.mutation.sites import StatementSite

_BLOCKS = (ast.For, ast.While, ast.If)
_CONFUSED_KEYWORDS = {
    "break": {"continue": 1.1, "pass": 1.8},
    "continue": {"break": 1.1, "pass": 1.8},
    "pass": {"continue": 1.5, "break": 1.5},
    "if": {"while": 1.7},
    "while": {"if": 1.9},
}
_SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr)


def _get_tags(*nodes: ast.stmt) -> Tags:
    is_update = any(isinstance(inner, ast.AugAssign) for node in nodes for inner in ast.walk(node))
    return ("augmented_assignment",) if is_update else ()


@define_operator(
    StatementSite,
    ("return ValueError()", "raise ValueError()"),
    cost=0.3,
    hint="The marked line creates an exception, but the caller receives it as an ordinary value.",
)
def raise_returned_exception(site: StatementSite) -> Candidates:
    match site.node:
        case ast.Return(ast.Call() as value) if isinstance(site.get_value(value), Exception):
            yield Candidate(0.3, f"raise {site.get_source(value)}")


@define_operator(
    StatementSite,
    (
        "if rate > 1:\n    y = -y\nelif rate:\n    y = w\nreturn y",
        "if rate > 1:\n    y = -y\nif rate:\n    y = w\nreturn y",
    ),
    cost=0.3,
    hint="The marked branch is skipped whenever an earlier branch runs.",
)
def detach_branch(site: StatementSite) -> Candidates:
    if (
        site.was_reached
        and isinstance(site.node, ast.If)
        and site.get_source(site.node).startswith("elif")
    ):
        start, _ = site.parsed.get_span(site.node)
        yield Candidate(1.6, "if", span=(start, start + len("elif")))


@define_operator(
    StatementSite,
    (
        "def f(a, b):\n    return a - b\nreturn f(y, 1)",
        "def f(b, a):\n    return a - b\nreturn f(y, 1)",
    ),
    cost=2.4,
    hint="The marked function declares its parameters in another order than its caller passes "
    "them.",
)
def swap_parameters(site: StatementSite) -> Candidates:
    get_source = site.get_source
    match site.node:
        case ast.FunctionDef(args=ast.arguments(args=parameters)):
            for first, second in itertools.pairwise(
                parameter for parameter in parameters if parameter.arg != "self"
            ):
                span = site.parsed.get_span(first)[0], site.parsed.get_span(second)[1]
                yield Candidate(
                    2.4, f"{get_source(second)}, {get_source(first)}", parameters[0], span
                )


@define_operator(
    StatementSite,
    ("y = -y\nreturn y", "pass\nreturn y"),
    cost=0.1,
    hint="The marked statement does something that the task does not ask for.",
)
def delete_statement(site: StatementSite) -> Candidates:
    if site.was_reached and isinstance(site.node, _SIMPLE_STATEMENTS):
        yield Candidate(2.4, "pass")
    elif (
        is_print(site.node)
        and site.context.raised
        and site.context.trace.is_in_traceback(site.parsed, site.node)
    ):
        yield Candidate(0.1, "pass")


@define_operator(
    StatementSite,
    (
        "for i in range(2):\n    y = y * 2\ny = y + 1\nreturn y",
        "for i in range(2):\n    y = y * 2\n    y = y + 1\nreturn y",
    ),
    cost=1.1,
    tags=("changes_scope",),
    hint="A line's indentation decides when it runs, and how often.",
)
def change_indentation(site: StatementSite) -> Candidates:
    """Move a statement into the block before it, or out of the block that it ends."""
    parsed = site.parsed
    for previous, node in _pair_statements(site.node):
        if (
            isinstance(previous, _BLOCKS)
            and not previous.orelse
            and not isinstance(node, ast.Return)
        ):
            inner: ast.stmt = previous
            for cost in (1.2, 1.6):
                if isinstance(inner, _BLOCKS):
                    inner = inner.body[-1]
                    yield _indent_like(cost, parsed, node, inner)
        if isinstance(node, _BLOCKS) and len(node.body) > 1 and not node.orelse:
            yield _indent_like(1.1, parsed, node.body[-1], node)


@define_operator(
    StatementSite,
    ("y = y + 1\ny = y * 2\nreturn y", "y = y * 2\ny = y + 1\nreturn y"),
    cost=2,
    hint="The marked statement runs at the wrong point: check its order among the lines around it.",
)
def move_statement(site: StatementSite) -> Candidates:
    """Move an assignment across a loop header, or swap two statements in the body of `site`."""
    parsed = site.parsed

    def get_lines(first: ast.stmt, second: ast.stmt) -> str:
        return parsed.get_text(_get_line_span(parsed, first)[0], _get_line_span(parsed, second)[0])

    for previous, node in _pair_statements(site.node):
        if isinstance(node, ast.For | ast.While):
            for inner in node.body[:2] if len(node.body) > 1 and not node.orelse else ():
                if isinstance(inner, ast.Assign):
                    text = f"{_reindent(parsed, inner, node)}\n{get_lines(node, inner)}"
                    yield Candidate(
                        2,
                        text,
                        inner,
                        (
                            _get_line_span(parsed, node)[0],
                            _get_line_span(parsed, inner)[1],
                        ),
                    )
            if isinstance(previous, ast.Assign):
                first = node.body[0]
                text = f"{get_lines(node, first)}{_reindent(parsed, previous, first)}\n"
                yield Candidate(
                    2,
                    text,
                    previous,
                    (_get_line_span(parsed, previous)[0], _get_line_span(parsed, first)[0]),
                )
        elif (
            isinstance(previous, _SIMPLE_STATEMENTS)
            and isinstance(node, _SIMPLE_STATEMENTS)
            and previous in site.reached_statements
        ):
            text = f"{_reindent(parsed, node, node)}\n{_reindent(parsed, previous, node)}"
            span = _get_line_span(parsed, previous)[0], _get_line_span(parsed, node)[1]
            yield Candidate(2.9, text, previous, span, _get_tags(previous, node))


def _pair_statements(block: ast.stmt) -> Iterator[tuple[ast.stmt | None, ast.stmt]]:
    """Yield each statement in the body of `block` with its predecessor, skipping prints."""
    if isinstance(block, ast.FunctionDef | ast.For | ast.While | ast.If):
        body = [node for node in block.body if not is_print(node)]
        yield from zip([None, *body], body, strict=False)


def _indent_like(
    cost: float, parsed: ParsedStatement, node: ast.stmt, sibling: ast.stmt
) -> Candidate:
    return Candidate(
        cost, _reindent(parsed, node, sibling), node, _get_line_span(parsed, node), _get_tags(node)
    )


@define_operator(
    StatementSite,
    ("return y / m", "m = X.shape[0]\nreturn y / m"),
    cost=1.5,
    tags=("changes_scope",),
    hint="{source} is a global here, so it does not follow the function's arguments.",
)
def shadow_global(site: StatementSite) -> Candidates:
    """Shadow a global that `site` reads, with an argument or one of its sizes."""
    parsed, function, context = site.parsed, site.node, site.context
    if not isinstance(function, ast.FunctionDef):
        return
    first_reads: dict[str, ExpressionNode] = {}
    for expression in context.trace.reached_expressions:
        is_in_function = expression.parsed is parsed and function.lineno < expression.node.lineno
        if (
            is_in_function
            and isinstance(expression.node, ast.Name)
            and expression.statement in function.body
        ):
            first_reads.setdefault(expression.node.id, expression)
    parameters = [parameter.arg for parameter in function.args.args]
    for name, expression in first_reads.items():
        local_variables, enclosing, global_variables = context.trace.get_scope(expression)
        if (
            name in local_variables
            or name in enclosing
            or get_shape(global_variables.get(name)) is None
        ):
            continue
        replacements = [
            parameter
            for parameter in parameters
            if type(local_variables.get(parameter)) is type(global_variables[name])
            and not (name.isupper() and len(name) > 1)  # a module constant is meant to be global
        ]
        replacements += (
            context.get_scope(expression).size_expressions.values()
            if is_integer(global_variables[name])
            else ()
        )
        start = parsed.get_span(expression.statement)[0]
        indent = parsed.source_bytes[
            _get_line_span(parsed, expression.statement)[0] : start
        ].decode()
        for replacement in replacements:
            line = f"{name} = {replacement}\n{indent}"
            yield Candidate(1.5, line, expression.node, (start, start))


def _get_line_span(parsed: ParsedStatement, node: ast.stmt) -> tuple[int, int]:
    return parsed.line_offsets[node.lineno], parsed.get_span(node)[1]


def _reindent(parsed: ParsedStatement, node: ast.stmt, sibling: ast.stmt) -> str:
    """Return the source of `node`, with the indentation of `sibling`."""
    old_indent, new_indent = (
        parsed.source_bytes[_get_line_span(parsed, statement)[0] :][: statement.col_offset].decode()
        for statement in (node, sibling)
    )
    return new_indent + parsed.get_source(node).replace("\n" + old_indent, "\n" + new_indent)


@define_operator(
    StatementSite,
    ("for item in items:\n    break\nreturn n", "for item in items:\n    continue\nreturn n"),
    ("if n > 1:\n    n -= 1\nreturn n", "while n > 1:\n    n -= 1\nreturn n"),
    cost=1.1,
    hint="The marked statement is the wrong kind of control flow: check what runs next, and how "
    "often.",
)
def replace_control_keyword(site: StatementSite) -> Candidates:
    keyword = type(site.node).__name__.lower()
    if not site.context.is_plain or getattr(site.node, "orelse", None):
        return
    start, _ = site.parsed.get_span(site.node)
    if site.get_source(site.node).startswith(keyword):
        for other, cost in _CONFUSED_KEYWORDS.get(keyword, {}).items():
            yield Candidate(cost, other, span=(start, start + len(keyword)))


@define_operator(
    StatementSite,
    (
        "for item in items:\n    if item:\n        return 1\n    else:\n        return 0",
        "for item in items:\n    if item:\n        return 1\nreturn 0",
    ),
    cost=1.1,
    hint="The marked return can end the function before its loop has seen every item.",
)
def defer_return(site: StatementSite) -> Candidates:
    match site.node:
        case (
            ast.For(body=[*_, ast.If(body=[*_, last], orelse=[ast.Return() as node])])
            | ast.While(body=[*_, ast.If(body=[*_, last], orelse=[ast.Return() as node])])
        ):
            span = site.parsed.get_span(last)[1], site.parsed.get_span(node)[1]
            yield Candidate(1.1, "\n" + _reindent(site.parsed, node, site.node), node, span)
