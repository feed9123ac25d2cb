"""Mutations to comparisons, boolean operators and conditional expressions."""

import ast
import itertools

import numpy as np

from grader.mutation.inspection import (
    get_shape,
    list_guards,
)
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import ExpressionSite, PlainSite

_MAX_GUARD_COUNT = 30
_COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


@define_operator(
    ExpressionSite,
    ("return y < 1", "return y >= 1"),
    cost=0.9,
    hint="The marked comparison is wrong: check its direction, and the case where both sides are "
    "equal.",
)
def replace_comparison(site: ExpressionSite) -> Candidates:
    match site.node:
        case ast.Compare(_, [_, _, *_] as operators, comparators):
            operands = list(map(site.parenthesise, (site.node.left, *comparators)))
            symbols = [_COMPARISONS.get(type(operator), "==") for operator in operators]
            for index, symbol in itertools.product(range(len(symbols)), ("<", "<=", ">", ">=")):
                changed = [*symbols[:index], symbol, *symbols[index + 1 :]]
                if changed != symbols:
                    yield Candidate(
                        1, operands[0] + "".join(map(str.__add__, changed, operands[1:]))
                    )
        case ast.Compare(left, [op], [right]) if not isinstance(op, ast.In | ast.NotIn):
            # Signed scores are seldom meant to be tested for equality.
            value = site.get_value(left)
            is_real = get_shape(value) is not None and np.asarray(value).dtype.kind in "if"
            has_negatives = is_real and np.any(value < 0)
            is_ordering = has_negatives and not isinstance(op, ast.Eq | ast.NotEq)
            is_fraction = (
                isinstance(site.get_value(right), float) and site.get_value(right) % 1 != 0
            )
            if isinstance(op, ast.Is) and get_shape(value):
                yield Candidate(0.3, f"{site.parenthesise(left)} == {site.parenthesise(right)}")
            for symbol in _COMPARISONS.values():
                if symbol != _COMPARISONS.get(type(op)):
                    cost: float = 3 if is_ordering and symbol in ("==", "!=") else 1
                    cost += 0.2 * (is_fraction and symbol in ("==", "!="))
                    yield Candidate(
                        cost, f"{site.parenthesise(left)} {symbol} {site.parenthesise(right)}"
                    )
            if site.shape and isinstance(right, ast.Constant):
                yield Candidate(2, site.parenthesise(left))


@define_operator(
    ExpressionSite,
    ("return rate > 0 and rate < 1", "return rate > 0 or rate < 1"),
    cost=0.9,
    hint="The marked condition combines its parts with the wrong logic.",
)
def replace_boolean_operator(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.BoolOp):
        keyword = " or " if isinstance(site.node.op, ast.And) else " and "
        yield Candidate(1, keyword.join(map(site.parenthesise, site.node.values)))


@define_operator(
    ExpressionSite,
    ("return 1 if rate else 2", "return 2 if rate else 1"),
    cost=0.9,
    hint="The marked conditional expression takes the wrong branch.",
)
def swap_branches(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.IfExp):
        yield Candidate(1.2, site.swap_nodes(site.node.body, site.node.orelse))


@define_operator(
    PlainSite,
    ("return n in items", "return not n in items"),
    ("return 1 if items else 0", "return 1 if not items else 0"),
    cost=0.9,
    hint="The marked condition selects the wrong cases.",
)
def negate_condition(site: PlainSite) -> Candidates:
    is_ordering = isinstance(site.node, ast.Compare) and type(site.node.ops[0]) in _COMPARISONS
    is_boolean = (
        site.is_condition or isinstance(site.parent_node, ast.BoolOp) or type(site.value) is bool
    )
    if is_boolean and not is_ordering and not isinstance(site.node, ast.UnaryOp | ast.Constant):
        yield Candidate(1.1 if site.is_condition else 1.3, f"not {site.operand}")


@define_operator(
    PlainSite,
    ("return 1 if n else 0", "return 1 if n is not None else 0"),
    cost=0.9,
    hint="The marked test treats zero, an empty container and None all alike.",
)
def compare_with_none(site: PlainSite) -> Candidates:
    match site.node:
        case ast.UnaryOp(ast.Not(), operand):
            yield Candidate(1.3, f"{site.parenthesise(operand)} is None")
        case ast.Name() | ast.Attribute() | ast.Subscript() | ast.Call() if site.is_condition:
            yield Candidate(1.3, f"{site.operand} is not None")


@define_operator(
    ExpressionSite,
    ("return rate > 0 and rate < 1", "return rate > 0"),
    cost=0.9,
    hint="The marked condition tests something that it should not.",
)
def remove_clause(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.BoolOp):
        keyword = " and " if isinstance(site.node.op, ast.And) else " or "
        for clauses in itertools.combinations(site.node.values, len(site.node.values) - 1):
            yield Candidate(1.6, keyword.join(map(site.parenthesise, clauses)))


@define_operator(
    PlainSite,
    ("return items[9] and n", "return n and items[9]"),
    cost=0.9,
    hint="The parts of the marked condition are evaluated from left to right, and their order "
    "matters here.",
)
def reorder_clauses(site: PlainSite) -> Candidates:
    if isinstance(site.node, ast.BoolOp) and site.context.raised:
        for first, second in itertools.pairwise(site.node.values):
            yield Candidate(1, site.swap_nodes(first, second))


@define_operator(
    PlainSite,
    ("return 1 if items[n] else 0", "return 1 if n < len(items) and items[n] else 0"),
    cost=1.5,
    hint="The marked condition is incomplete: there is a case that it does not test for.",
)
def insert_clause(site: PlainSite) -> Candidates:
    if site.is_condition:
        guards = list_guards(
            site.expression.statement, site.scope.variables, site.parsed.get_source
        )
        for guard in itertools.islice(dict.fromkeys(guards), _MAX_GUARD_COUNT):
            yield Candidate(2, f"{guard} and {site.operand}")
            yield Candidate(2.1, f"not ({guard}) or {site.operand}")
