"""Mutations to the operator and the target of an assignment."""

import ast
import itertools

import numpy as np

from grader.errors import find_nearest
from grader.mutation.inspection import get_shape, is_integer, is_mask
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.operators.structure import CONFUSED_OPERATORS, SYMBOLS
from grader.mutation.sites import StatementSite
from grader.submission.ast_queries import list_names

_METHOD = "class A:\n    def f(self):\n        {} = 1\nreturn A().f()"


@define_operator(
    StatementSite,
    ("y += 1\nreturn y", "y -= 1\nreturn y"),
    cost=0.3,
    hint="The marked line updates its variable with the wrong operation.",
)
def replace_update_operator(site: StatementSite) -> Candidates:
    match site.node:
        case ast.AugAssign(target, op, value) if site.was_reached and type(op) in SYMBOLS:
            left, right = site.get_source(target), f"({site.get_source(value)})"
            for symbol, cost in CONFUSED_OPERATORS[SYMBOLS[type(op)]].items():
                yield Candidate(cost, f"{left} {symbol}= {right}", tags=("augmented_assignment",))
            yield Candidate(1.4, f"{left} = {right}")


@define_operator(
    StatementSite,
    ("y += 1\nreturn y", "y = y + 1\nreturn y"),
    cost=0.3,
    hint="The marked line works in place: it changes the existing object, and keeps its shape "
    "and dtype.",
)
def avoid_in_place_update(site: StatementSite) -> Candidates:
    match site.node:
        case ast.AugAssign(target, op, value) if site.was_reached and type(op) in SYMBOLS:
            if site.context.raised or site.context.changed_input:
                left = site.get_source(target)
                yield Candidate(
                    1.3, f"{left} = {left} {SYMBOLS[type(op)]} ({site.get_source(value)})"
                )


@define_operator(
    StatementSite,
    ("y = w[0]\nreturn y", "y += w[0]\nreturn y"),
    cost=0.3,
    tags=("augmented_assignment",),
    hint="The marked line overwrites its target, so the earlier value is lost.",
)
def accumulate_assignment(site: StatementSite) -> Candidates:
    match site.node:
        case ast.Assign([ast.Name(name)]) if name not in site.local_variables:
            return
        case ast.Assign([target], value) if site.was_reached and type(target) is not ast.Tuple:
            for symbol, cost in (("+", 1.1), ("-", 1.2), ("*", 2), ("/", 2)):
                yield Candidate(
                    cost, f"{site.get_source(target)} {symbol}= ({site.get_source(value)})"
                )


@define_operator(
    StatementSite,
    ("y = y.sort()\nreturn y", "y.sort()\nreturn y"),
    cost=0.3,
    hint="The method on the marked line works in place and returns None.",
)
def discard_none_result(site: StatementSite) -> Candidates:
    match site.node:
        case ast.Assign([target], value) if site.was_reached and site.get_value(value) is None:
            if site.get_source(value).startswith(f"{site.get_source(target)}."):
                yield Candidate(0.3, site.get_source(value))


@define_operator(
    StatementSite,
    ("y = y * 2\nreturn y", "y[:] = y * 2\nreturn y"),
    cost=0.3,
    hint="The marked line rebinds a name, and does not write into the existing object.",
)
def assign_in_place(site: StatementSite) -> Candidates:
    match site.node:
        case ast.Assign([ast.Name(name)], value) if site.was_reached:
            old_value, source = site.local_variables.get(name), site.get_source(value)
            shape = get_shape(old_value)
            if shape or isinstance(old_value, list):
                yield Candidate(1.5, f"{name}[:] = {source}")
            for mask_name, mask in site.local_variables.items():
                if shape and get_shape(mask) == shape and is_mask(mask):
                    yield Candidate(1.6, f"{name}[{mask_name}] = ({source})[{mask_name}]")


@define_operator(
    StatementSite,
    ("y = w\nreturn y", "w = y\nreturn y"),
    cost=0.3,
    hint="The marked assignment changes the wrong one of its two variables.",
)
def reverse_assignment(site: StatementSite) -> Candidates:
    match site.node:
        case ast.Assign([ast.Name(target)], ast.Name(value)) if site.was_reached:
            if target in site.local_variables:
                yield Candidate(1.6, f"{value} = {target}")


def _get_target(site: StatementSite) -> ast.expr | None:
    match site.node:
        case ast.Assign([target]) | ast.AugAssign(target) if site.was_reached:
            return target
    return None


@define_operator(
    StatementSite,
    ("m, n = X.shape\nreturn y", "n, m = X.shape\nreturn y"),
    ("m = X.shape\nreturn m", "m, *_ = X.shape\nreturn m"),
    cost=0.2,
    hint="The names on the marked line do not match the number or the order of the values that "
    "they receive.",
)
def change_unpacking(site: StatementSite) -> Candidates:
    match site.node if site.was_reached else None:
        case ast.Assign([ast.Tuple(elements) as target]) | ast.For(ast.Tuple(elements) as target):
            for i, j in itertools.combinations(range(len(elements[:4])), 2):
                names = list(map(site.get_source, elements))
                names[i], names[j] = names[j], names[i]
                yield Candidate(1, ", ".join(names), span=site.parsed.get_span(target))
        case ast.Assign([ast.Name(name) as variable], value) if type(value) is not ast.Tuple:
            if not get_shape(site.local_variables.get(name)):
                span = site.parsed.get_span(variable)
                yield Candidate(2.6, f"_, {name}", span=span)
                if isinstance(site.get_value(value), tuple):
                    yield Candidate(1.2, f"{name}, *_", span=span)


@define_operator(
    StatementSite,
    ("y = y * 2\nreturn y", "y[1:] = y * 2\nreturn y"),
    cost=0.2,
    hint="The marked line writes to the wrong entries of its target.",
)
def change_target_index(site: StatementSite) -> Candidates:
    if not (target := _get_target(site)):
        return
    variables, get_span = site.local_variables, site.parsed.get_span
    indices = [
        name
        for name in variables
        if name in site.context.loop_variables and is_integer(variables[name])
    ]
    for element in target.elts if isinstance(target, ast.Tuple) else [target]:
        name = site.get_source(element)
        if get_shape(variables.get(name)) or isinstance(variables.get(name), list):
            yield from (
                Candidate(1.5, f"{name}[{index}]", span=get_span(element)) for index in indices
            )
    if isinstance(target, ast.Name) and get_shape(variables.get(target.id)):
        yield Candidate(1.7, f"{target.id}[1:]", span=get_span(target))
    elif isinstance(target, ast.Subscript):
        yield Candidate(1.9, site.get_source(target.value), span=get_span(target))


@define_operator(
    StatementSite,
    ("z = y * 2\nreturn y", "y = y * 2\nreturn y"),
    cost=0.2,
    hint="The marked line assigns to a name that nothing reads.",
)
def rename_unused_target(site: StatementSite) -> Candidates:
    target = _get_target(site)
    if not isinstance(target, ast.Name) or target.id not in site.context.unused_names:
        return
    expressions, variables = site.parsed.expressions, site.local_variables
    returned_sources = {read.source for read in expressions if type(read.statement) is ast.Return}
    later_reads = (read.node for read in expressions if read.node.lineno > target.lineno)
    for name in dict.fromkeys(read.id for read in later_reads if isinstance(read, ast.Name)):
        is_placeholder = get_shape(variables.get(name)) is not None and not np.any(variables[name])
        is_misspelt = find_nearest(target.id, [name], cutoff=0.8)
        is_certain = (is_misspelt and name not in variables) or (
            is_placeholder and name in returned_sources
        )
        yield Candidate(
            0.2 if is_certain else 1.2 if is_misspelt else 1.8,
            name,
            span=site.parsed.get_span(target),
        )


@define_operator(
    StatementSite,
    (_METHOD.format("total"), _METHOD.format("self.total")),
    cost=0.2,
    hint="The marked line assigns a local variable, which is lost when the method returns.",
)
def assign_to_attribute(site: StatementSite) -> Candidates:
    target = _get_target(site)
    if isinstance(target, ast.Name) and "self" in site.local_variables:
        is_self_assignment = (
            site.get_source(site.node).replace(" ", "") == f"{target.id}={target.id}"
        )
        cost = 0.3 if is_self_assignment else 0.6 if target.id in site.context.unused_names else 1.6
        yield Candidate(cost, f"self.{target.id}", span=site.parsed.get_span(target))


@define_operator(
    StatementSite,
    ("y * 2\nreturn y", "y = y * 2\nreturn y"),
    cost=0.3,
    hint="The marked line computes a value and then discards it.",
)
def use_discarded_result(site: StatementSite) -> Candidates:
    if not site.was_reached:
        return
    node, get_source = site.node, site.get_source
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            yield Candidate(0.3, f"{get_source(left)} = ({get_source(right)})")
        case ast.Expr(ast.UnaryOp(op, ast.UnaryOp(_, ast.Name(name)))):
            yield Candidate(
                0.3,
                f"{name} {'+' if isinstance(op, ast.UAdd) else '-'}= 1",
                tags=("augmented_assignment",),
            )
        case ast.Expr(value) if site.get_value(value) is not None:  # a discarded result
            for name in list_names(value):
                yield Candidate(0.4, f"{name} = {get_source(node)}")
            yield Candidate(0.6, f"return {get_source(node)}")


@define_operator(
    StatementSite,
    ("a = b = 0\na = n\nreturn a, b", "a = b = 0\nb = n\nreturn a, b"),
    cost=1.4,
    hint="The marked line assigns to the wrong variable or attribute.",
)
def replace_target(site: StatementSite) -> Candidates:
    match target := _get_target(site):
        case ast.Name(name) if site.context.is_plain:
            prefix, variables = "", site.local_variables
        case ast.Attribute(ast.Name(owner), name):
            prefix, variables = (
                f"{owner}.",
                getattr(site.local_variables.get(owner), "__dict__", {}),
            )
        case _:
            return
    for other_name, value in variables.items():
        is_comparable = name in variables and (
            type(value) is type(variables[name]) or value is None
        )
        if other_name != name and (is_comparable or (prefix and name not in variables)):
            yield Candidate(1.5, prefix + other_name, span=site.parsed.get_span(target))


@define_operator(
    StatementSite,
    ("n = items[0]\nreturn n", "n = max(n, items[0])\nreturn n"),
    cost=1.5,
    hint="The marked line accepts its new value without comparing it with a bound or with the "
    "best so far.",
)
def bound_assignment(site: StatementSite) -> Candidates:
    match site.node:
        case ast.Assign([target], value) if (
            site.context.is_plain and get_shape(site.get_value(value)) == ()
        ):
            name, source = site.get_source(target), site.get_source(value)
            if name in site.local_variables or not isinstance(target, ast.Name):
                for call in (f"max({name}", f"min({name}", "max(0"):
                    yield Candidate(1.8, f"{name} = {call}, {source})")
