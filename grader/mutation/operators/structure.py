"""Mutations to the structure of an expression: operators, parentheses and order."""

import ast
import itertools
from collections.abc import Callable
from types import ModuleType

from grader.instrumentation.program import NUMPY
from grader.instrumentation.syntax import ExpressionNode, is_single_line
from grader.mutation.inspection import get_library, get_shape, is_integer, is_mask, is_square_matrix
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import CallSite, ExpressionSite
from grader.submission.ast_queries import get_called_name

SYMBOLS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.MatMult: "@",
    ast.Pow: "**",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitXor: "^",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}
CONFUSED_OPERATORS: dict[str, dict[str, float]] = {
    "+": {"-": 1, "*": 2},
    "-": {"+": 1, "/": 2.5, "*": 2.5},
    "*": {"@": 1, "/": 1.4, "**": 1.4, "+": 2, "-": 2.5},
    "/": {"*": 1.4, "-": 2.5, "//": 3},
    "@": {"*": 1.2},
    "**": {"*": 1.5},
    "//": {"/": 0.5},
    "%": {"/": 1.5, "//": 1.5},
    "^": {"**": 0.3},
    "&": {"|": 1},
    "|": {"&": 1},
}
_SIGNS, _PRODUCTS = {"+", "-"}, {"*", "@"}
_RESHAPES = ("reshape", "view")
_COMMUTATIVE = ("+", "*", "&", "|")


def _replace_operator(site: ExpressionSite, is_selected: Callable[[set[str]], bool]) -> Candidates:
    """Yield the replacements at `site` for which `is_selected({old symbol, new symbol})` holds."""
    if not isinstance(node := site.node, ast.BinOp) or type(node.op) not in SYMBOLS:
        return
    symbol = SYMBOLS[type(node.op)]
    for other_symbol, cost in CONFUSED_OPERATORS[symbol].items():
        if is_selected({symbol, other_symbol}) and (
            other_symbol != "@" or _has_array_operands(site, node)
        ):
            text = f"{site.parenthesise(node.left)} {other_symbol} {site.parenthesise(node.right)}"
            yield Candidate(cost, text, _get_operator_node(site, node))


def _has_array_operands(site: ExpressionSite, node: ast.BinOp) -> bool:
    return all(get_shape(site.get_value(operand)) for operand in (node.left, node.right))


@define_operator(
    ExpressionSite,
    ("return y + 1", "return y - 1"),
    cost=0.9,
    hint="A term in the marked code has the wrong sign.",
)
def replace_sign(site: ExpressionSite) -> Candidates:
    return _replace_operator(site, lambda symbols: symbols == _SIGNS)


@define_operator(
    ExpressionSite,
    ("return y * 2", "return y ** 2"),
    cost=0.9,
    hint="The marked code uses the wrong operator: check what this one computes.",
)
def replace_binary_operator(site: ExpressionSite) -> Candidates:
    return _replace_operator(site, lambda symbols: symbols not in (_SIGNS, _PRODUCTS))


@define_operator(
    ExpressionSite,
    ("return y * y", "return y @ y"),
    cost=0.9,
    hint="The marked code uses the wrong kind of product for these arrays.",
)
def replace_product_kind(site: ExpressionSite) -> Candidates:
    return _replace_operator(site, lambda symbols: symbols == _PRODUCTS)


@define_operator(
    ExpressionSite,
    ("return y - 1", "return 1 - y"),
    cost=0.9,
    hint="The order of the operands matters in the marked code.",
)
def swap_operands(site: ExpressionSite) -> Candidates:
    if not isinstance(node := site.node, ast.BinOp) or type(node.op) not in SYMBOLS:
        return
    symbol = SYMBOLS[type(node.op)]
    is_concatenation = isinstance(site.value, list | tuple | str)
    if (
        symbol not in _COMMUTATIVE
        or is_concatenation
        or (symbol == "*" and _has_array_operands(site, node))
    ):
        # `y - 1` for `1 - y` is common, and the reverse is rare.
        cost = 1.1 + 0.5 * isinstance(node.left, ast.Constant)
        text = f"{site.parenthesise(node.right)} {symbol} {site.parenthesise(node.left)}"
        yield Candidate(cost, text, _get_operator_node(site, node))


@define_operator(
    ExpressionSite,
    ("return 1 - (y > 0)", "return ~(y > 0)"),
    cost=0.9,
    hint="The marked operator does not do to these lists or arrays what the formula needs.",
)
def replace_with_array_operation(site: ExpressionSite) -> Candidates:
    if not isinstance(site.node, ast.BinOp) or type(site.node.op) not in SYMBOLS:
        return
    left, right, symbol = site.node.left, site.node.right, SYMBOLS[type(site.node.op)]
    left_text, right_text = site.parenthesise(left), site.parenthesise(right)
    if symbol == "**" and len(get_shape(site.get_value(left)) or ()) == 2:
        yield Candidate(1.6, f"{NUMPY}.linalg.matrix_power({left_text}, int({right_text}))")
    if symbol == "+" and isinstance(left, ast.List):
        yield Candidate(1.2, f"{left_text} + list({right_text})")
    if symbol == "-" and is_mask(site.get_value(right)):
        yield Candidate(1.2, f"~{right_text}")
    if symbol == "/" and isinstance(left, ast.Constant) and is_square_matrix(site.value):
        yield Candidate(1.2, f"{NUMPY}.linalg.inv({right_text})")
    if symbol == "+" and isinstance(site.value, list):
        yield Candidate(1, f"{NUMPY}.add({left_text}, {right_text})")


@define_operator(
    ExpressionSite,
    ("return X * y", "return X.T @ y"),
    cost=0.9,
    hint="The marked product combines the wrong axes: compare the shapes of its operands with "
    "the formula.",
)
def replace_matrix_product(site: ExpressionSite) -> Candidates:
    if not isinstance(site.node, ast.BinOp) or type(site.node.op) not in SYMBOLS:
        return
    left, right, symbol = site.node.left, site.node.right, SYMBOLS[type(site.node.op)]
    left_text, right_text = site.parenthesise(left), site.parenthesise(right)
    both_arrays = _has_array_operands(site, site.node)
    if symbol in ("*", "@", "/") and both_arrays:
        for matrix, first, second in (
            (left, left_text, right_text),
            (right, right_text, left_text),
        ):
            if is_square_matrix(site.get_value(matrix)):
                yield Candidate(1.9, f"{NUMPY}.linalg.solve({first}, {second})")
    if symbol in ("*", "@") and both_arrays:
        yield Candidate(2.2, f"{NUMPY}.outer({left_text}, {right_text})")
        yield Candidate(2.4, f"{left_text}.T @ {right_text}")
        yield Candidate(2.4, f"{left_text} @ {right_text}.T", tags=("transposes",))
        yield Candidate(2.4, f"{right_text} @ {left_text}")
        yield Candidate(2.4, f"{right_text}.T @ {left_text}")
        yield Candidate(2.4, f"{right_text} @ {left_text}.T", tags=("transposes",))


@define_operator(
    ExpressionSite,
    ("return [0 * 3]", "return [0] * 3"),
    cost=0.9,
    hint="A square bracket in the marked code encloses the wrong part of the expression.",
)
def move_list_bracket(site: ExpressionSite) -> Candidates:
    match site.node:
        case ast.List([ast.BinOp(entry, ast.Mult(), count)]):
            yield Candidate(1.2, f"[{site.parenthesise(entry)}] * {site.parenthesise(count)}")


def _get_operator_node(site: ExpressionSite, node: ast.BinOp) -> ast.expr:
    """Return `node` or, if it spans lines, the operand on the same line as its operator."""
    parsed, left, right = site.parsed, node.left, node.right
    if left.end_lineno == right.lineno:
        return node
    between = parsed.source_bytes[parsed.get_span(left)[1] : parsed.get_span(right)[0]]
    return right if between.rpartition(b"\n")[2].strip(b" \t(") else left


def _list_operands(site: ExpressionSite, expression: ExpressionNode) -> list[ExpressionNode]:
    """Return the children of `expression`, without indices, keyword arguments and modules."""
    if not isinstance(
        expression.node, ast.BinOp | ast.UnaryOp | ast.Call | ast.Attribute | ast.Subscript
    ):
        return []
    operands = [
        child
        for child in expression.children
        if not child.is_index and type(child.parent_node) is not ast.keyword
    ]
    operands = [
        child for child in operands if not isinstance(site.get_value(child.node), ModuleType)
    ]
    return operands[
        : 2 if isinstance(expression.node, ast.BinOp) or _is_binary_call(expression) else 1
    ]


def _is_operand_value(site: ExpressionSite, node: ast.AST) -> bool:
    """Return whether `node` holds data. In NumPy code, only numbers and arrays count."""
    value = site.get_value(node)
    is_any_type_allowed = site.context.is_plain or bool(get_library(value))
    return get_shape(value) is not None or (is_any_type_allowed and value is not None)


def _is_binary_call(expression: ExpressionNode) -> bool:
    name = get_called_name(expression.node)
    return name in ("dot", "matmul", "multiply", "divide", "add", "subtract", "power")


@define_operator(
    ExpressionSite,
    ("return np.exp(1 + y)", "return 1 + np.exp(y)"),
    cost=1.3,
    hint="The marked operations are applied in the wrong order: check what each parenthesis "
    "encloses.",
)
def move_parentheses(site: ExpressionSite) -> Candidates:
    """Invert the nesting of the operation at `site` and an operation inside it."""

    def invert_nesting(inner: ExpressionNode, inner_operand: ExpressionNode) -> str:
        outer_first = site.substitute({inner.node: site.parenthesise(inner_operand.node)})
        return site.substitute({inner_operand.node: f"({outer_first})"}, within=inner.node)

    for inner in _list_operands(site, site.expression):
        adjacent = _list_operands(site, inner)
        if isinstance(site.node, ast.BinOp) and isinstance(inner.node, ast.BinOp):
            adjacent = adjacent[-1:] if inner.node is site.node.left else adjacent[:1]
        for inner_operand in _list_operands(site, inner):
            if not _is_operand_value(site, inner_operand.node):
                continue
            yield Candidate(
                1.3 if inner_operand in adjacent else 2.6,
                invert_nesting(inner, inner_operand),
                _get_reported_node(site, inner),
            )
            for nested_operand in (
                _list_operands(site, inner_operand)[-1:] if inner_operand in adjacent else ()
            ):
                yield Candidate(
                    1.6 if isinstance(inner_operand.node, ast.Call) else 2.6,
                    invert_nesting(inner, nested_operand),
                    _get_reported_node(site, inner),
                )
            if isinstance(inner_operand.node, ast.BinOp) and isinstance(inner.node, ast.Call):
                for operand in _list_operands(site, inner_operand):  # c * f(a + b) for c * f(a) + b
                    outer_text = site.substitute(
                        {inner_operand.node: site.parenthesise(operand.node)}
                    )
                    yield Candidate(
                        1.9,
                        site.substitute(
                            {operand.node: f"({outer_text})"}, within=inner_operand.node
                        ),
                    )


def _flatten_operator_chain(site: ExpressionSite, node: ast.expr) -> list[ast.expr]:
    """Return the operands of the unparenthesised chain of binary operators at `node`."""
    parsed = site.parsed
    start, end = parsed.get_span(node)
    is_parenthesised = parsed.source_bytes[:start].rstrip().endswith(b"(") and parsed.source_bytes[
        end:
    ].lstrip().startswith(b")")
    if not isinstance(node, ast.BinOp) or (is_parenthesised and node is not site.node):
        return [node]
    return _flatten_operator_chain(site, node.left) + _flatten_operator_chain(site, node.right)


@define_operator(
    ExpressionSite,
    ("return 1 / 2 + y", "return 1 / (2 + y)"),
    cost=1.5,
    hint="Operator precedence groups the marked expression differently from the formula.",
)
def insert_parentheses(site: ExpressionSite) -> Candidates:
    """Group adjacent operands of the chain at `site`, as in `a + (1 - y) * b`."""
    parsed = site.parsed
    if not isinstance(site.node, ast.BinOp) or isinstance(site.parent_node, ast.BinOp):
        return
    operands, offset = _flatten_operator_chain(site, site.node)[:8], parsed.get_span(site.node)[0]
    text = site.source.encode()
    for first, last in itertools.combinations(operands, 2):
        start, end = parsed.get_span(first)[0] - offset, parsed.get_span(last)[1] - offset
        group = text[start:end]
        if len(group) < len(text) and group.count(b"(") == group.count(b")"):
            grouped_text = (text[:start] + b"(" + group + b")" + text[end:]).decode()
            yield Candidate(1.5, grouped_text, site.node if is_single_line(site.node) else first)


@define_operator(
    ExpressionSite,
    ("return np.exp(y) - np.exp(rate)", "return np.exp(y - rate)"),
    cost=1.5,
    hint="Applying an operation to each term is not the same as applying it to their combination.",
)
def distribute_operation(site: ExpressionSite) -> Candidates:
    """Convert between `f(a) + f(b)` and `f(a + b)` at `site`."""
    match node := site.node:
        case ast.Call(_, [ast.BinOp(ast.Constant() as number, ast.Sub(), term) as inner]):
            negated = site.substitute({inner: f"-{site.parenthesise(term)}"})
            yield Candidate(2, f"{site.parenthesise(number)} + {negated}")
    if not isinstance(node, ast.BinOp) or type(node.op) not in (ast.Add, ast.Sub, ast.Mult):
        return
    operand_lists = [_list_operands(site, child) for child in site.expression.children]
    if len(operand_lists) == 2 and all(operand_lists) and type(node.left) is type(node.right):
        first, second = (operands[0].node for operands in operand_lists)
        combined_text = (
            f"({site.parenthesise(first)} {SYMBOLS[type(node.op)]} {site.parenthesise(second)})"
        )
        yield Candidate(1.8, site.substitute({first: combined_text}, within=node.left))


def _get_reported_node(site: ExpressionSite, inner: ExpressionNode) -> ast.AST:
    return site.node if is_single_line(site.node) else inner.node


def _keep_one_operand(site: ExpressionSite, cost: float) -> Candidates:
    """Replace `site` with each of its operands, at `cost` unless that drops an integer."""
    operands = [operand.node for operand in _list_operands(site, site.expression)]
    for operand in operands:
        if _is_operand_value(site, operand):
            dropped_node = next((node for node in operands if node is not operand), site.node)
            yield Candidate(
                1.3 if is_integer(getattr(dropped_node, "value", None)) else cost,
                site.parenthesise(operand),
                site.node if is_single_line(site.node) else dropped_node,
            )


@define_operator(
    ExpressionSite,
    ("return -y", "return y"),
    cost=0.9,
    hint="A sign or a negation in the marked code is wrong.",
)
def remove_negation(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.UnaryOp):
        yield from _keep_one_operand(site, 1.1)


@define_operator(
    ExpressionSite,
    ("return y / 2", "return y"),
    cost=0.9,
    hint="The marked code has a term or a factor that does not belong in the formula.",
)
def remove_operand(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.BinOp):
        yield from _keep_one_operand(site, 1.6)


@define_operator(
    ExpressionSite,
    ("return y[1:]", "return y"),
    cost=0.9,
    hint="The marked index leaves out entries that are needed.",
)
def remove_subscript(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.Subscript):
        yield from _keep_one_operand(site, 1.6)


@define_operator(
    ExpressionSite,
    ("return X.T", "return X"),
    ("return np.exp(y)", "return y"),
    cost=0.9,
    hint="The marked code applies an operation that does not belong here.",
)
def remove_operation(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.Attribute | ast.Call):
        yield from _keep_one_operand(site, 1.2 if isinstance(site.node, ast.Attribute) else 1.6)


@define_operator(
    ExpressionSite,
    ("return dict(args=(X, y))", "return dict(args=(X, y, rate))"),
    cost=0.9,
    hint="The marked tuple does not pass on every value that is needed.",
)
def append_tuple_element(site: ExpressionSite) -> Candidates:
    """Append an unused variable to the tuple at `site`, such as an optimiser's `args`."""
    if isinstance(site.node, ast.Tuple) and isinstance(site.parent_node, ast.keyword):
        arguments = [site.parenthesise(item) for item in site.node.elts]
        for name, _, _ in site.scope.numeric_variables:
            if name in site.context.unused_names:
                yield Candidate(0.5, f"({', '.join([*arguments, name])},)")


def _swap_pairs(site: ExpressionSite, nodes: list[ast.expr]) -> Candidates:
    nodes = [node for node in nodes if not isinstance(node, ast.Starred)][:6]
    for (i, first), (j, second) in itertools.combinations(enumerate(nodes), 2):
        if site.parenthesise(first) != site.parenthesise(second):
            reported_node = site.node if is_single_line(site.node) else first
            yield Candidate(
                1.2 if j == i + 1 else 1.8, site.swap_nodes(first, second), reported_node
            )
            match first, second:
                case ast.Constant(int(index)), ast.Constant(float(entry)):
                    text = site.substitute({first: f"{entry:.0f}", second: f"{index}.0"})
                    yield Candidate(1.5, text, reported_node)


@define_operator(
    ExpressionSite,
    ("return (y, w)", "return (w, y)"),
    cost=0.9,
    hint="The marked elements are in the wrong order.",
)
def reorder_elements(site: ExpressionSite) -> Candidates:
    match node := site.node:
        case ast.Tuple(elements) | ast.List(elements) if not site.expression.is_index:
            if isinstance(node, ast.List) and ast.Starred in map(type, elements):
                yield Candidate(1.2, f"[{', '.join(map(site.parsed.get_source, elements[::-1]))}]")
            yield from _swap_pairs(site, elements)
        case ast.Dict(values=elements):
            yield from _swap_pairs(site, elements)


@define_operator(
    CallSite,
    ("return np.dot(w, X)", "return np.dot(X, w)"),
    cost=0.9,
    hint="The marked call gets its arguments in the wrong order.",
)
def swap_arguments(call: CallSite) -> Candidates:
    # Any number is a valid condition, so swapping it in could disable a branch.
    has_condition = call.callee_name == "where" and is_mask(call.first_value)
    if call.callee_name not in _RESHAPES:
        yield from _swap_pairs(call, call.node.args[1:] if has_condition else call.node.args)


@define_operator(
    CallSite,
    ("return y.reshape(-1, 1)", "return y.reshape(1, -1)"),
    cost=0.9,
    hint="The marked call gives the array the wrong shape.",
)
def swap_dimensions(call: CallSite) -> Candidates:
    if call.callee_name in _RESHAPES:
        yield from _swap_pairs(call, call.node.args)
