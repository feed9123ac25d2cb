"""Mutations that add a missing transpose, reshape, conversion, copy, slice or sum."""

import ast
from collections.abc import Iterator

import numpy as np

from grader.instrumentation.program import NUMPY
from grader.mutation.inspection import is_mask, is_pass_through
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import ExpressionSite


def _is_array(site: ExpressionSite) -> bool:
    return site.is_data and isinstance(site.value, np.ndarray) and bool(site.shape)


def _get_shape_penalty(site: ExpressionSite) -> float:
    return 0.5 * (not site.context.suspects_shapes)


def _get_variable_penalty(site: ExpressionSite) -> float:
    """Penalise a `site` that reads a variable, whose definition could be at fault instead."""
    return 0.3 * (isinstance(site.node, ast.Name) and site.expression.parent is not None)


@define_operator(
    ExpressionSite,
    ("return X @ y", "return X.T @ y"),
    cost=0.9,
    tags=("wraps",),
    hint="The axes of the marked array do not line up with the way it is used.",
)
def insert_transpose(site: ExpressionSite) -> Candidates:
    if _is_array(site) and site.value.ndim == 2:
        cost = 1.3 + _get_shape_penalty(site) + _get_variable_penalty(site)
        yield Candidate(cost, f"{site.operand}.T", tags=("transposes",))
        if "reshape" in site.source and not site.context.suspects_shapes:  # column-major order
            yield Candidate(1.9, f"{site.operand}.T.reshape({site.operand}.shape)")


@define_operator(
    ExpressionSite,
    ("return X * y", "return X * y.reshape(-1, 1)"),
    cost=0.9,
    tags=("wraps",),
    hint="The marked array has the right entries, but the wrong shape for the way it is used.",
)
def insert_reshape(site: ExpressionSite) -> Candidates:
    if not _is_array(site):
        return
    value, operand, penalty = site.value, site.operand, _get_shape_penalty(site)
    if value.size == 1:
        yield Candidate(1.4, f"{operand}.item()")
    elif value.size == max(value.shape):
        if value.ndim > 1:
            yield Candidate(1.5 + penalty, f"{NUMPY}.asarray({operand}).ravel()")
        for shape, cost in (((-1, 1), 1.6), ((1, -1), 1.7)):
            if value.reshape(shape).shape != value.shape:
                yield Candidate(
                    cost + penalty + _get_variable_penalty(site), f"{operand}.reshape{shape}"
                )
    if site.expression.parent is None or isinstance(site.parent_node, ast.Tuple | ast.Dict):
        for name, other_value, other_shape in site.scope.numeric_variables:
            if other_shape and other_shape != value.shape and np.size(other_value) == value.size:
                # A final reshape usually belongs in the return statement.
                cost = 1.1 if isinstance(site.expression.statement, ast.Return) else 1.5
                yield Candidate(cost + penalty, f"{NUMPY}.asarray({operand}).reshape({name}.shape)")


@define_operator(
    ExpressionSite,
    ("return y > 0", "return (y > 0).astype(float)"),
    cost=0.9,
    tags=("wraps",),
    hint="The marked value has the wrong type or dtype for the way it is used.",
)
def insert_conversion(site: ExpressionSite) -> Candidates:
    value, operand, raised = site.value, site.operand, site.context.raised
    if not site.is_data:
        return
    is_scalar_operand = site.shape == () and raised and not site.expression.children
    if isinstance(value, list) or is_scalar_operand:
        yield Candidate(2, f"{NUMPY}.asarray({operand})")
    if isinstance(value, Iterator):  # single-pass, and opaque to NumPy
        yield Candidate(1.2, f"list({operand})")
    if isinstance(value, list) and getattr(site.parent_node, "arg", "") == "args":
        yield Candidate(0.8, f"tuple({operand})")
    if not _is_array(site):
        return
    if value.dtype.kind in "bi":
        yield Candidate(1.5, f"{operand}.astype(float)", tags=("converts_to_float",))
    elif raised and value.dtype.kind == "f" and (value == np.round(value)).all():
        yield Candidate(1.7, f"{operand}.astype(int)")


@define_operator(
    ExpressionSite,
    ("return y[y > 0]", "return y[~(y > 0)]"),
    cost=0.9,
    tags=("wraps",),
    hint="The marked mask selects the wrong entries.",
)
def invert_mask(site: ExpressionSite) -> Candidates:
    if _is_array(site) and is_mask(site.value):
        yield Candidate(1.4, f"~{site.operand}")


@define_operator(
    ExpressionSite,
    ("a = y\nreturn a", "a = y.copy()\nreturn a"),
    cost=0.9,
    tags=("wraps", "copies"),
    hint="This is aliasing: the marked value shares its data with another, so a write to one "
    "changes both.",
)
def insert_copy(site: ExpressionSite) -> Candidates:
    if not _is_array(site) or not isinstance(
        site.parent_node, ast.Assign | ast.Tuple | ast.Dict | ast.Call
    ):
        return
    text, penalty = f"{site.operand}.copy()", 0.8 * (not site.context.changed_input)
    if site.expression.parent is None and is_pass_through(site.node):
        is_alias = isinstance(site.node, ast.Name) and not penalty
        yield Candidate(0.1 if is_alias else 0.5 + penalty, text)
    elif isinstance(site.node, ast.Name | ast.Subscript) or site.value.base is not None:
        yield Candidate((2 if site.expression.parent else 1.2) + penalty, text)


@define_operator(
    ExpressionSite,
    ("return w * 2", "return w[1:] * 2"),
    cost=1.5,
    tags=("wraps",),
    hint="The fault is in the indexing: not all entries of {source} belong here.",
)
def insert_subscript(site: ExpressionSite) -> Candidates:
    """Add a slice or an index to the variable at `site`."""
    if (
        isinstance(site.value, dict)
        and site.context.suspects_shapes
        and not site.expression.children
    ):
        yield from (Candidate(1.6, f"{site.operand}[{key!r}]") for key in list(site.value)[:4])
    is_list = isinstance(site.value, list)
    if not (site.shape or is_list) or not site.is_data or site.source not in site.scope.variables:
        return
    operand, is_matrix = site.operand, len(site.shape or ()) > 1
    yield Candidate(1.7, f"{operand}[1:]")
    if not is_list:
        yield Candidate(1.9, f"{NUMPY}.concatenate([0 * {operand}[:1], {operand}[1:]])")
    if is_matrix:
        yield Candidate(1.9, f"{operand}[:, 1:]")
        yield Candidate(2.1, f"{NUMPY}.hstack([0 * {operand}[:, :1], {operand}[:, 1:]])")
    if site.context.suspects_shapes:
        yield Candidate(2.2, f"{operand}[0]")
        if is_matrix:
            yield Candidate(2.2, f"{operand}[:, 0]")
    for name in sorted(site.context.loop_variables & site.scope.variables.keys()):
        yield Candidate(1.7, f"{operand}[{name}]")
        if is_matrix:
            yield Candidate(2, f"{operand}[:, {name}]")
    is_forwarded = site.expression.parent is None or is_pass_through(site.expression.parent.node)
    for name, value, shape in site.scope.numeric_variables:  # index arrays
        is_index = len(shape) == 1 and value.dtype.kind == "i"
        if is_index and (is_forwarded or sorted(value) == list(range(len(site.value)))):
            yield Candidate(1.2 if name in site.context.unused_names else 2.4, f"{operand}[{name}]")


@define_operator(
    ExpressionSite,
    ("return y * 2", "return np.sum(y * 2)"),
    cost=1.5,
    tags=("wraps",),
    hint="A reduction is missing: the marked code keeps separate entries that should be combined.",
)
def insert_reduction(site: ExpressionSite) -> Candidates:
    if not site.is_data or not (site.shape or isinstance(site.value, list)):
        return
    operand, suspects_shapes = site.operand, site.context.suspects_shapes
    # Terms are usually assigned to a variable first, and reduced where it is read.
    is_operand = isinstance(site.node, ast.Name) and isinstance(
        site.parent_node, ast.BinOp | ast.UnaryOp
    )
    cost = (1.8 if suspects_shapes else 2.8) - 0.3 * is_operand
    yield Candidate(cost, f"{NUMPY}.sum({operand})")
    yield Candidate(cost + 0.2, f"{NUMPY}.mean({operand})")
    for reduction in ("sum", "argmax") if len(site.shape or ()) == 2 and suspects_shapes else ():
        yield from (
            Candidate(2.6, f"{NUMPY}.{reduction}({operand}, axis={axis})") for axis in (0, 1)
        )
