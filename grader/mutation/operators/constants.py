"""Mutations that replace a literal."""

import ast
from typing import cast

from grader.mutation.inspection import get_literal, is_integer
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import ExpressionSite

_MAX_STRING_LENGTH = 20
_OPTION_NODES = (ast.keyword, ast.Dict)
_AXIS_KEYWORDS = ("axis", "dim")


def _get_number(site: ExpressionSite) -> float | None:
    """Return the numeric literal at `site`. The `1` of `-1` is not a literal of its own."""
    value = get_literal(site.node)
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return cast(float, value) if is_number and get_literal(site.parent_node) is None else None


def _is_axis(site: ExpressionSite) -> bool:
    match site.parent_node:
        case ast.keyword(name):
            return name in _AXIS_KEYWORDS
        case ast.Subscript(ast.Attribute(attr="shape")):
            return True
    return False


def _replace_number(site: ExpressionSite, value: float) -> Candidates:
    negation_cost = 1.3 if value <= 1 and is_integer(value) else 1.8
    costs: dict[float, float] = {0: 1.3, 1: 1.3, -1: 1.7, 2: 1.7, -value: negation_cost}
    if isinstance(value, float) and value.is_integer() and site.context.raised:
        yield Candidate(0.9, repr(int(value)))
    if isinstance(value, int):
        costs |= {value + 1: 1, value - 1: 1}
    if not _requires_integer(site):
        costs |= {0.5: 1.7} | _get_rescaling_costs(value)
        is_option = site.expression.parent is None or isinstance(site.parent_node, _OPTION_NODES)
        if value in (1, 2) and is_option:
            costs[100 * value] = 1.5  # an iteration count
        for sign in "-+" if value == 0 else "":
            yield Candidate(1.4, f"float('{sign}inf')", tags=("converts_to_float",))
    for number, cost in costs.items():
        if number != value:
            yield Candidate(cost, repr(number), number=number)


@define_operator(
    ExpressionSite,
    ("return y - 2", "return y - 1"),
    cost=0.9,
    hint="The marked constant has the wrong value.",
)
def replace_constant(site: ExpressionSite) -> Candidates:
    if isinstance(flag := get_literal(site.node), bool):
        yield Candidate(1, repr(not flag))
    elif (value := _get_number(site)) is not None and not _requires_integer(site):
        yield from _replace_number(site, value)


@define_operator(
    ExpressionSite,
    ("return X.sum(axis=0)", "return X.sum(axis=1)"),
    cost=0.9,
    hint="The marked code refers to the wrong axis.",
)
def replace_axis(site: ExpressionSite) -> Candidates:
    if (value := _get_number(site)) is not None and _is_axis(site):
        yield from _replace_number(site, value)


@define_operator(
    ExpressionSite,
    ("return y[2:]", "return y[1:]"),
    cost=0.9,
    hint="The marked number makes an index or a slice select the wrong entries.",
)
def replace_index_constant(site: ExpressionSite) -> Candidates:
    if (value := _get_number(site)) is not None and _requires_integer(site) and not _is_axis(site):
        yield from _replace_number(site, value)


@define_operator(
    ExpressionSite,
    ("return np.einsum('ij->i', X)", "return np.einsum('ij->j', X)"),
    cost=0.9,
    hint="The marked subscripts pair or sum the wrong axes.",
)
def replace_einsum_subscripts(site: ExpressionSite) -> Candidates:
    value = get_literal(site.node)
    if not isinstance(value, str) or "->" not in value or len(value) >= _MAX_STRING_LENGTH:
        return
    letters = sorted(set(filter(str.isalpha, value)))
    for index, letter in enumerate(value):
        if letter.isalpha():
            prefix, suffix = value[:index], value[index + 1 :]
            yield from (Candidate(1.3, repr(prefix + other + suffix)) for other in (*letters, ""))
            yield Candidate(1.3, repr(prefix + suffix[:1] + letter + suffix[1:]))
    yield from (Candidate(1.5, repr(value + letter)) for letter in letters)


@define_operator(
    ExpressionSite,
    ("return y * 0.7", "return y * rate"),
    cost=0.9,
    hint="The marked number is fixed, where the value should depend on the inputs.",
)
def replace_number_with_variable(site: ExpressionSite) -> Candidates:
    if (value := _get_number(site)) is None:
        return
    is_magic_number = value not in (0, 1, 2, -1)
    for name, variable_value, shape in site.scope.numeric_variables:
        if shape == () and (is_integer(variable_value) or not _requires_integer(site)):
            is_likely = is_magic_number or (
                name in site.context.loop_variables and _requires_integer(site)
            )
            yield Candidate(
                0.8 if name in site.context.unused_names else 1.4 if is_likely else 2.2, name
            )
        elif shape and isinstance(site.parent_node, ast.Compare):
            yield Candidate(2.3, name)
    is_range_argument = getattr(getattr(site.parent_node, "func", None), "id", "") == "range"
    if isinstance(value, int) and (is_magic_number or (is_range_argument and value == 2)):
        yield from (Candidate(1.6, text) for text in site.scope.size_expressions.values())


def _requires_integer(site: ExpressionSite) -> bool:
    """Return whether `site` is an index or an axis. The items of `np.r_[...]` are neither."""
    expression, parent = site.expression, site.expression.parent
    in_index = expression.is_index or bool(parent and parent.is_index)
    containers = (expression.parent_node, parent and parent.parent_node)
    subscripts = (node for node in containers if isinstance(node, ast.Subscript))
    is_concatenated = any(getattr(node.value, "attr", "") in ("r_", "c_") for node in subscripts)
    return (in_index and not is_concatenated) or _is_axis(site)


def _get_rescaling_costs(value: float) -> dict[float, float]:
    """Return the cost of each rescaling of `value`, a step size, iteration count or tolerance."""
    if value in (0, 2, -1) or (value == 1 and isinstance(value, int)):
        return {}
    if isinstance(value, int):
        return {value * 100: 1.5, value * 10: 1.6} if 0 < value < 1000 else {value // 100: 2}
    powers = (3, 2, 1, -1) if abs(value) < 0.01 else (-1, 1, -2, 2)
    scaled = {value * 10.0**power: 1.5 + index / 20 for index, power in enumerate(powers)}
    return scaled | {1e-12: 1.5, 1 / value: 1.9}


@define_operator(
    ExpressionSite,
    ("return dict(a=1, b=2)['a']", "return dict(a=1, b=2)['b']"),
    cost=0.9,
    hint="The marked string is the wrong key, label or option.",
)
def replace_string(site: ExpressionSite) -> Candidates:
    if not isinstance(value := get_literal(site.node), str) or "->" in value:
        return
    parent_node = site.parent_node
    if isinstance(parent_node, ast.Subscript) and isinstance(
        mapping := site.get_value(parent_node.value), dict
    ):
        yield from (
            Candidate(1.2, repr(key)) for key in mapping if isinstance(key, str) and key != value
        )
        yield from (Candidate(1.4, name) for name in sorted(site.context.loop_variables))
        return
    if (
        isinstance(parent_node, ast.Dict)
        and site.expression.parent
        and site.expression.parent.parent
    ):
        return  # another key would only disable an option of the call
    expected = site.context.trace.test.case.expected.value
    outputs = expected if isinstance(expected, list) else [expected]
    keys = [key for output in outputs if isinstance(output, dict) for key in output]
    replacements = dict.fromkeys([*site.context.string_literals, *keys])
    yield from (
        Candidate(1.3, repr(replacement))
        for replacement in replacements
        if replacement != value and len(str(replacement)) < _MAX_STRING_LENGTH
    )
