"""Mutations that replace a variable or an index."""

import ast
import difflib
import itertools
import re
from types import ModuleType
from typing import Any

import numpy as np

from grader.instrumentation.program import NUMPY
from grader.mutation.inspection import get_literal, get_shape, is_integer
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import ExpressionSite

_MAX_REUSED_LENGTH, _MAX_REUSED_COUNT = 30, 6


def _could_be_stored_in(site: ExpressionSite, name: str) -> bool:
    is_alias = isinstance(site.parent_node, ast.Assign) and not isinstance(site.value, list)
    return is_alias or site.parsed.get_source(site.expression.statement).startswith(f"{name}.")


def _get_replacement_cost(
    site: ExpressionSite, name: str, value: Any, is_variable: bool
) -> float | None:
    shape = get_shape(value)
    if isinstance(value, list) and _could_be_stored_in(site, name):
        return None  # NumPy would never finish reading a list that holds itself
    if site.expression.is_index and isinstance(site.value, slice) and is_integer(value):
        return 1.4
    if site.was_evaluated and site.shape is None:
        if type(value) is type(site.value) and type(value) is not ModuleType:
            return 1.6
        is_collection = isinstance(site.value, dict | list | tuple)
        return 2.1 if is_collection and shape is not None and site.context.suspects_shapes else None
    if shape is None:
        return 1.9 if is_variable and isinstance(value, list) else None
    if shape == site.shape:
        return 1.4 if shape or is_integer(value) == is_integer(site.value) else 1.9
    if (
        is_variable
        and site.context.suspects_shapes
        and shape
        and np.size(value) == np.size(site.value)
    ):
        return 1.7
    is_plausible = site.context.suspects_shapes or bool(shape) == bool(site.shape)
    return (2.1 if is_plausible else 2.8) if is_variable else None


def _is_stale_for(site: ExpressionSite, name: str, first_value: object) -> bool:
    """Return whether `site` stays at `first_value` in a loop that updates the variable `name`."""
    return (
        bool(
            site.was_evaluated
            and site.shape is not None
            and not site.context.trace.was_evaluated_once(site.expression)
        )
        and re.findall(r"\w+", name)[-1] in site.context.updated_names
        and get_shape(first_value) == site.shape
        and not is_integer(first_value)
        and np.array_equal(first_value, site.value)  # type: ignore[arg-type]
    )


def _list_unused_integers(site: ExpressionSite) -> list[str]:
    return [name for name in site.scope.integer_names if site.is_unused(name)]


@define_operator(
    ExpressionSite,
    ("return y * rat", "return y * rate"),
    cost=0.9,
    hint="The name {source} is not defined here: check its spelling.",
)
def fix_variable_spelling(site: ExpressionSite) -> Candidates:
    if isinstance(site.node, ast.Name) and not site.was_evaluated:
        for name in difflib.get_close_matches(site.node.id, site.scope.variables):
            yield Candidate(0.6, name)


@define_operator(
    ExpressionSite,
    ("return X @ y", "return X @ w"),
    cost=0.9,
    hint="The marked code uses the wrong variable or quantity.",
)
def replace_variable(site: ExpressionSite) -> Candidates:
    node, context = site.node, site.context
    is_variable = isinstance(node, ast.Name) or site.source.startswith("self.")
    is_variable |= isinstance(node, ast.Attribute) and site.source in site.scope.variables
    if is_integer(site.value) and not is_variable and site.expression.children:
        yield from (Candidate(1.5, name) for name in _list_unused_integers(site))
    if isinstance(site.value, tuple) and isinstance(node, ast.Attribute):  # a shape
        tuple_names = (
            name for name, value in site.scope.variables.items() if isinstance(value, tuple)
        )
        yield from (Candidate(1.2, name) for name in tuple_names if name in context.unused_names)
    if not is_variable and (
        site.shape is None or get_literal(node) is not None or not site.expression.children
    ):
        return
    for name, value in site.scope.variables.items():
        is_alias = (
            value is site.value and site.shape and context.trace.was_evaluated_once(site.expression)
        )
        if (
            name != site.source
            and not is_alias
            and (cost := _get_replacement_cost(site, name, value, is_variable))
        ):
            is_unused = name in context.unused_names or _is_stale_for(site, name, value)
            cost -= 0.5 * (is_unused and name.lower() == site.source.lower())
            yield Candidate(
                cost - 0.7 * is_unused if is_variable else cost + 1.5 - 1.4 * is_unused, name
            )
    match site.parent_node:
        case ast.BinOp(numerator, ast.Div()) if numerator is node and is_variable:
            yield Candidate(2.3, "1")
    if is_integer(site.value) and (is_variable or isinstance(node, ast.Call | ast.Attribute)):
        yield from (
            Candidate(2.3, text)
            for size, text in site.scope.size_expressions.items()
            if size != site.value
        )
        is_standalone = site.expression.parent is None or isinstance(site.parent_node, ast.Tuple)
        yield Candidate(1.6 if is_standalone else 2.4, "1")
    if len(site.shape or ()) == 1 and isinstance(node, ast.Call) and site.value.dtype.kind == "i":
        yield from (
            Candidate(1.6, f"{NUMPY}.arange({name})") for name in _list_unused_integers(site)
        )


@define_operator(
    ExpressionSite,
    ("a = y + 1\nreturn a * (y * 3)", "a = y + 1\nreturn a * (y + 1)"),
    cost=2.6,
    hint="The marked expression is the wrong one here: compare it with the similar ones in this "
    "function.",
)
def reuse_expression(site: ExpressionSite) -> Candidates:
    """Replace `site` with a similar expression of its function, for a copy-and-paste fault."""
    if site.shape is None or not site.expression.children or len(site.source) > _MAX_REUSED_LENGTH:
        return
    similar_sources = site.context.get_similar_sources(site.expression)
    for text in sorted(similar_sources - {site.source})[:_MAX_REUSED_COUNT]:
        if len(text) <= _MAX_REUSED_LENGTH:
            yield Candidate(2.6, text)


@define_operator(
    ExpressionSite,
    ("return y[:-1]", "return y[1:]"),
    cost=0.9,
    hint="The marked index selects the wrong entries.",
)
def replace_index(site: ExpressionSite) -> Candidates:
    if not site.expression.is_index or not isinstance(site.parent_node, ast.Subscript):
        return
    node, parsed = site.node, site.parsed
    index_nodes = node.elts if isinstance(node, ast.Tuple) else [node]
    sources = [parsed.get_source(index_node) for index_node in index_nodes]
    if len(sources) > 3:
        return
    for name, value, shape in site.scope.numeric_variables:  # indirect indexing
        if len(shape) == len(sources) == 1 and value.dtype.kind == "i":
            yield Candidate(2, f"{name}[{sources[0]}]")
    if len(sources) == 1:
        yield Candidate(1.2, f":, {sources[0]}")
    for index, index_node in enumerate(index_nodes):
        if len(sources) > 1:
            yield Candidate(1.4, ", ".join(sources[:index] + sources[index + 1 :]))
        if isinstance(index_node, ast.Slice):
            costs = _get_slice_costs(site, site.parent_node, index_node, len(index_nodes))
        else:
            source = sources[index]
            costs = {f"{source}:": 1.5, f":{source}": 1.7, f"[{source}]": 1.7, ":": 1.7}
            is_literal = get_literal(index_node) is not None  # then `[0]` only keeps the axis
            costs |= (
                {f"[{source}]": 1.1, "1:": 1.5} if is_literal else {"0": 2.2, "-1": 2.5, ":": 2.6}
            )
        for replacement, cost in costs.items():
            if replacement != sources[index]:
                yield Candidate(
                    cost, ", ".join([*sources[:index], replacement, *sources[index + 1 :]])
                )
    for reordered in itertools.islice(itertools.permutations(sources), 1, None):
        yield Candidate(1.1, ", ".join(reordered))


def _get_slice_costs(
    site: ExpressionSite, subscript: ast.Subscript, slice_node: ast.Slice, index_count: int
) -> dict[str, float]:
    """Return the cost of each replacement for `slice_node` in `subscript`."""
    costs = {":": 1.3, "1:": 1.2, ":-1": 1.5, ":1": 1.5, "0": 1.8, "::-1": 2.5}
    if bool(slice_node.lower) != bool(slice_node.upper):
        bound = site.parsed.get_source(slice_node.lower or slice_node.upper or slice_node)
        costs |= {f":{bound}": 1.2, f"{bound}:": 1.2, f"-({bound}):": 1.7}
    for name, value, _ in site.scope.numeric_variables:
        if np.asarray(value).dtype.kind == "i":
            costs[name] = 1 if name in site.context.unused_names else 2
    if index_count > 1:  # one entry from each row
        costs[f"{NUMPY}.arange(len({site.parsed.get_source(subscript.value)}))"] = 1.8
    return costs
