"""Mutations that add a missing sign, factor, function or term."""

import ast
import itertools
from collections.abc import Iterator
from types import ModuleType

import numpy as np

from grader.instrumentation.program import NUMPY
from grader.mutation.inspection import Shape, is_integer, is_pass_through, is_square_matrix
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import ExpressionSite
from grader.submission.ast_queries import get_called_name

_CONTAINER_NODES = (ast.ListComp, ast.GeneratorExp, ast.Tuple, ast.keyword)


def _is_product(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Div | ast.MatMult)


def _get_dtype_kind(site: ExpressionSite) -> str:
    return np.asarray(site.value).dtype.kind if site.shape is not None and site.is_data else ""


@define_operator(
    ExpressionSite,
    ("return len(y)", "return len(y) - 1"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked value is off by one.",
)
def fix_off_by_one(site: ExpressionSite) -> Candidates:
    if _get_dtype_kind(site) == "i":
        cost = 1.5 if site.context.is_plain else 1.8
        yield from (Candidate(cost, f"{site.operand} {sign} 1") for sign in "+-")


@define_operator(
    ExpressionSite,
    ("return y[rate]", "return y[int(rate)]"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked value has the wrong type for the way it is used.",
)
def convert_to_integer(site: ExpressionSite) -> Candidates:
    if isinstance(site.value, float) and site.context.raised:
        yield Candidate(1.6, f"int({site.operand})")


def _is_quantity(site: ExpressionSite) -> bool:
    """Return whether `site` is an arithmetic operand, and not a size or an index."""
    is_count = is_integer(site.value) and not isinstance(site.parent_node, ast.BinOp)
    is_size = is_count and isinstance(site.node, ast.Name) and site.expression.parent is not None
    is_size |= site.context.is_plain and site.expression.is_index
    return _get_dtype_kind(site) in ("i", "f") and not is_size and site.context.suspects_values


def _get_pass_through_penalty(site: ExpressionSite) -> float:
    """Penalise a `site` whose statement only copies or converts a variable."""
    outermost = site.expression
    while outermost.parent:
        outermost = outermost.parent
    return 0.8 * (isinstance(outermost.statement, ast.Assign) and is_pass_through(outermost.node))


def _is_library_argument(site: ExpressionSite) -> bool:
    """Return whether `site` is a leaf argument of a library call, as `z` is in `np.exp(z)`."""
    match site.parent_node:
        case ast.Call(ast.Attribute(ast.Name(receiver_name))) if not site.expression.children:
            return isinstance(site.scope.variables.get(receiver_name), ModuleType)
        case ast.Call(ast.Name(callee_name)) if not site.expression.children:
            return callee_name not in site.scope.list_functions(1)
    return False


def _get_factor_penalty(site: ExpressionSite) -> float | None:
    """Return None if `site` is itself a factor: factors commute, so only products are mutated."""
    node, parent_node = site.node, site.parent_node
    is_nested = _is_product(parent_node) or isinstance(
        parent_node, ast.UnaryOp | ast.Attribute | ast.Subscript
    )
    if is_nested or not _is_quantity(site):
        return None
    # A factor is more often missing from a computation than from a read of its result.
    is_computation = isinstance(node, ast.BinOp | ast.Call | ast.UnaryOp)
    return _get_pass_through_penalty(site) + (
        0 if _is_product(node) else 0.2 if is_computation else 0.5
    )


@define_operator(
    ExpressionSite,
    ("return X @ w", "return -(X @ w)"),
    cost=1.5,
    tags=("wraps",),
    hint="There is a sign error in the marked code.",
)
def insert_sign(site: ExpressionSite) -> Candidates:
    if (penalty := _get_factor_penalty(site)) is not None:
        is_sorted = get_called_name(site.parent_node) == "argsort"  # negation reverses the order
        cost = 1 if is_sorted else 1.6 + penalty - 0.5 * _is_library_argument(site)
        yield Candidate(cost, f"-{site.operand}")


@define_operator(
    ExpressionSite,
    ("return X @ w", "return (X @ w) / 2"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked value is on the wrong scale: a factor or a divisor is missing.",
)
def insert_factor(site: ExpressionSite) -> Candidates:
    if (penalty := _get_factor_penalty(site)) is None:
        return
    operand = site.operand
    scalars = {name: value for name, value, shape in site.scope.numeric_variables if shape == ()}
    factor_names = [
        name
        for name, value in scalars.items()
        if value != 1 and name not in site.context.loop_variables
    ]
    for factor in ["2", *factor_names][:7]:
        bonus = 0.5 * (factor in site.context.unused_names)
        if scalars.get(factor) != 0:
            yield Candidate(1.9 + penalty - bonus, f"{operand} / {factor}")
        yield Candidate(2.1 + penalty - bonus, f"{operand} * {factor}")
    for size, text in site.scope.size_expressions.items():
        if size not in scalars.values():
            yield Candidate(2.3 + penalty, f"{operand} / {text}")
            if ".mean(" in site.source:  # the mean may span one axis too many
                yield Candidate(2.1 + penalty, f"{operand} * {text}")


@define_operator(
    ExpressionSite,
    ("return X @ w", "return np.exp(X @ w)"),
    cost=1.5,
    tags=("wraps",),
    hint="A step of the formula is missing: the marked value is used before an operation is "
    "applied to it.",
)
def insert_function(site: ExpressionSite) -> Candidates:
    if not _is_quantity(site):
        return
    operand, penalty = site.operand, _get_pass_through_penalty(site)
    for name in site.scope.list_functions(1):
        yield Candidate(
            2.1 + penalty - 0.6 * (name in site.context.unused_names), f"{name}({operand})"
        )
    yield from (Candidate(2.2 + penalty, text) for text in (f"1 - {operand}", f"{operand} ** 2"))
    yield from (
        Candidate(2.7 + penalty, f"{NUMPY}.{name}({operand})") for name in ("sqrt", "log", "exp")
    )
    is_compared = isinstance(site.parent_node, ast.Compare) and _get_dtype_kind(site) == "f"
    yield Candidate(
        (1.4 if is_compared and not site.shape else 2.7) + penalty, f"{NUMPY}.abs({operand})"
    )
    if site.context.has_range_error and site.expression.parent is None:
        yield Candidate(1.9 + penalty, f"1 / (1 + {NUMPY}.exp(-{operand}))")
    if is_square_matrix(site.value):
        yield Candidate(2.4 + penalty, f"{NUMPY}.linalg.inv({operand})")
    yield from (Candidate(3 + penalty, text) for text in (f"1 + {operand}", f"1 / {operand}"))


def _is_outermost(site: ExpressionSite) -> bool:
    return site.expression.parent is None or isinstance(site.parent_node, _CONTAINER_NODES)


def _is_computed_result(site: ExpressionSite) -> bool:
    return _is_outermost(site) and bool(site.expression.children)


def _list_missing_operands(site: ExpressionSite) -> Iterator[tuple[str, Shape, float]]:
    """Yield the name, shape and penalty of each variable that `site` could be combined with."""
    for name, _, shape in site.scope.numeric_variables:
        is_unused = site.is_unused(name)
        is_compatible = name != site.source and len(shape) <= len(site.shape or ())
        if is_compatible and (is_unused or _is_computed_result(site)):
            is_inner_leaf = not site.expression.children and not _is_outermost(site)
            yield name, shape, 0.3 * is_inner_leaf - 1.3 * is_unused


@define_operator(
    ExpressionSite,
    ("return X @ w", "return X @ w - y"),
    cost=1.5,
    tags=("wraps",),
    hint="A term is missing from the marked formula.",
)
def insert_term(site: ExpressionSite) -> Candidates:
    if site.shape is None or not site.is_data:
        return
    operand = site.operand
    arrays = {name: shape for name, _, shape in site.scope.numeric_variables if shape}
    if isinstance(site.parent_node, ast.Return):  # the subtrahend is returned, not the difference
        names = [name for name in arrays if name != site.source]
        yield from (Candidate(2.6, f"{name} - {operand}") for name in names[:2])
    if site.context.suspects_shapes:
        return
    for name, shape, penalty in _list_missing_operands(site):
        yield Candidate(2.7 + penalty, f"{operand} + {name}")
        yield Candidate(2.8 + penalty, f"{operand} - {name}")
        if _is_computed_result(site) and shape == site.shape and _is_product(site.node):
            yield Candidate(2.7 + penalty, f"{name} - {operand}")  # a step without its origin
    for name, shape in arrays.items() if _is_computed_result(site) else ():
        yield Candidate(3, f"{operand} + {name}[{':, ' * (len(shape) > 1)}0]")  # an intercept


@define_operator(
    ExpressionSite,
    ("return X @ w", "return X @ w * y"),
    cost=1.5,
    tags=("wraps",),
    hint="The marked formula leaves out a value that it should depend on.",
)
def insert_operand(site: ExpressionSite) -> Candidates:
    if site.shape is None or not site.is_data or site.context.suspects_shapes:
        return
    operand = site.operand
    for name, shape, penalty in _list_missing_operands(site):
        if shape:
            yield Candidate(3 + penalty, f"{operand} * {name}")
        elif site.is_unused(name) and site.shape:
            yield Candidate(3.4 + penalty, f"{operand} > {name}")
    loop_indices = sorted(site.context.loop_variables & site.scope.variables.keys())[:4]
    for name, _, shape in site.scope.numeric_variables if site.shape == () else ():
        if shape and _is_computed_result(site):
            for index in itertools.permutations(loop_indices, len(shape)):
                yield Candidate(2.6, f"{operand} * {name}[{', '.join(index)}]")
        if len(shape) == 1 and _is_product(site.node):
            yield from (Candidate(3, f"{operand} * {name}{suffix}") for suffix in ("", "[1:]"))
