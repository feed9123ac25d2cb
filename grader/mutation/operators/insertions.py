"""Mutations that insert a missing statement or guard into a block."""

import ast
import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from grader.mutation.blocks import Block
from grader.mutation.inspection import (
    get_header,
    get_library,
    get_shape,
    is_data_value,
    is_integer,
    list_guards,
)
from grader.mutation.model import Candidate, Candidates, define_operator
from grader.mutation.sites import StatementSite

# A statement is likely to be missing if its target is stale: no line of the block updates it.
_STALE_COST, _SPECULATIVE_COST = 1.5, 2.6
_INNER_POSITION_PENALTY = 0.6  # above the margin within which two lines compete
_MAX_VARIABLE_COUNT, _MAX_BLOCK_LENGTH = 8, 8
_JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
_LOOP = "total = 0\nseen = []\nfor item in items:\n    total += item\n{}return total, seen"
_TRAINING = (
    "import torch\nt = torch.ones(1, requires_grad=True)\nsgd = torch.optim.SGD([t])\n"
    "for _ in y:\n{}    t.sum().backward()\nreturn t"
)


def _insert_before(site: StatementSite, node: ast.stmt, text: str, cost: float) -> Candidate:
    start = site.parsed.get_span(node)[0]
    return Candidate(cost, f"{text}\n{site.get_indent(node)}", get_header(node), (start, start))


def _insert_at_end(site: StatementSite, block: Block, text: str, cost: float) -> Candidate:
    last = block.body[-1]
    if isinstance(last, _JUMPS):
        return _insert_before(site, last, text, cost)
    end = site.parsed.get_span(last)[1]
    preceding = [node for node in site.parsed.statements if node.end_lineno == last.end_lineno][-1]
    return Candidate(cost, f"\n{site.get_indent(last)}{text}", preceding, (end, end))


def _insert_anywhere(site: StatementSite, block: Block, text: str, cost: float) -> Candidates:
    yield _insert_at_end(site, block, text, cost)
    for node in block.body[:_MAX_BLOCK_LENGTH] if cost < _SPECULATIVE_COST else ():
        yield _insert_before(site, node, text, cost + _INNER_POSITION_PENALTY)


def _list_values(block: Block) -> list[tuple[str, Any]]:
    """Return the data variables of `block`, the most recently defined first."""
    pairs = reversed(block.variables.items())
    return [pair for pair in pairs if is_data_value(pair[1])][:_MAX_VARIABLE_COUNT]


def _list_targets(site: StatementSite) -> Iterator[tuple[Block, str, Any, float]]:
    """Yield each block of `site` with the name, value and cost of a variable that it may update."""
    for block in site.blocks:
        for name, value in block.variables.items():
            if name in block.stale_names:
                yield block, name, value, _STALE_COST
            elif site.context.is_plain and name in block.state_names:
                yield block, name, value, _SPECULATIVE_COST


@define_operator(
    StatementSite,
    (_LOOP.format(""), _LOOP.format("    seen.append(item)\n")),
    cost=1.5,
    hint="A statement is missing near the marked line: a container is not updated when it should "
    "be.",
)
def insert_container_update(site: StatementSite) -> Candidates:
    for block, name, container, cost in _list_targets(site):
        operands = [other for other, value in _list_values(block) if value is not container]
        if isinstance(container, list | deque):
            texts = [f"{name}.pop()", *(f"{name}.append({other})" for other in operands)]
        elif isinstance(container, set):
            texts = [
                f"{name}.{method}({other})" for method in ("add", "discard") for other in operands
            ]
        elif isinstance(container, dict):
            keys = [key for key in operands if isinstance(block.variables[key], int | str | tuple)]
            texts = [
                f"{name}[{key}] = {other}" for key in keys for other in operands if key != other
            ]
        else:
            continue
        for text in texts:
            yield from _insert_anywhere(site, block, text, cost)


def _list_updates(block: Block, name: str, value: Any) -> Iterator[tuple[str, float]]:
    """Yield each plausible update of the variable `name`, which holds `value`, with a penalty."""
    if is_integer(value):
        yield from ((f"{name} += 1", 0), (f"{name} -= 1", 0.1))
    elif isinstance(value, bool):
        yield from ((f"{name} = True", 0), (f"{name} = False", 0))
    for other, other_value in _list_values(block):
        both_numeric = get_shape(value) is not None and get_shape(other_value) is not None
        if other != name and (value is None or both_numeric or type(value) is type(other_value)):
            yield f"{name} = {other}", 0.2
            if both_numeric:
                yield f"{name} = {name} + {other}", 0.4
            if get_shape(value) == get_shape(other_value) == ():
                yield from ((f"{name} = {bound}({name}, {other})", 0.4) for bound in ("max", "min"))
    for attribute in getattr(value, "__dict__", ()) if not get_library(value) else ():
        if isinstance(getattr(value, attribute), type(value) | None):  # a linked structure
            yield f"{name} = {name}.{attribute}", 0


@define_operator(
    StatementSite,
    (
        "i = 0\nwhile i < n:\n    items[i] = 0\nreturn items",
        "i = 0\nwhile i < n:\n    items[i] = 0\n    i += 1\nreturn items",
    ),
    cost=1.5,
    hint="A statement is missing near the marked line: a variable keeps its old value when it "
    "should change.",
)
def insert_state_update(site: StatementSite) -> Candidates:
    for block, name, value, cost in _list_targets(site):
        for text, penalty in _list_updates(block, name, value):
            yield from _insert_anywhere(site, block, text, cost + penalty)


@define_operator(
    StatementSite,
    (_LOOP.format(""), _LOOP.format("    total = 0\n")),
    cost=1.5,
    hint="A reset is missing near the marked line: a variable carries its value over from an "
    "earlier pass.",
)
def insert_reset(site: StatementSite) -> Candidates:
    for block in site.blocks if site.context.is_plain else ():
        for name, source in block.initial_values.items():
            if name not in block.stale_names:
                yield _insert_at_end(site, block, f"{name} = {source}", 2.2)
                yield _insert_before(
                    site, block.body[0], f"{name} = {source}", 2.2 + _INNER_POSITION_PENALTY
                )


@define_operator(
    StatementSite,
    ("total = n + 1", "total = n + 1\nreturn total"),
    cost=1,
    hint="After the marked line, the function can end without returning its result.",
)
def insert_return(site: StatementSite) -> Candidates:
    returns_none = site.context.raised or site.context.trace.result.outcome.value is None
    if not isinstance(site.node, ast.FunctionDef) or not returns_none:
        return
    for block in site.blocks:
        if not isinstance(block.body[-1], _JUMPS):
            names = [name for name, _ in _list_values(block)]
            constants = ("True", "False", "0", "-1", "[]") if site.context.is_plain else ()
            cost = 2.4 if site.context.raised else 1.1
            for text in (*names, *constants):
                yield _insert_at_end(site, block, f"return {text}", cost)


@define_operator(
    StatementSite,
    (
        "for item in items:\n    if item:\n        n = item\nreturn n",
        "for item in items:\n    if item:\n        n = item\n        break\nreturn n",
    ),
    cost=1.5,
    hint="After the marked line, the loop carries on with work that it should skip.",
)
def insert_jump(site: StatementSite) -> Candidates:
    for block in site.blocks if isinstance(site.node, ast.If) else ():
        if block.is_in_loop and not isinstance(block.body[-1], _JUMPS):
            yield from (_insert_at_end(site, block, text, 2.1) for text in ("break", "continue"))


def _list_edge_conditions(variables: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, str]]:
    """Yield the name of each of `variables` with each condition that tests for an edge case."""
    for name, value in variables:
        if is_integer(value):
            yield from ((name, f"{name} {test}") for test in ("== 0", "<= 1", "< 0"))
        else:
            yield name, f"not {name}"
            if isinstance(value, list | tuple | str):
                yield name, f"len({name}) <= 1"


@define_operator(
    StatementSite,
    ("return items[0]", "if not items: return None\nreturn items[0]"),
    cost=1.5,
    hint="The function reaches the marked line without handling an edge case or a base case first.",
)
def insert_base_case(site: StatementSite) -> Candidates:
    if not isinstance(site.node, ast.FunctionDef) or not site.context.is_plain:
        return
    parameters = [parameter.arg for parameter in site.node.args.args]
    # A guard can mask any fault that shows only on an edge case, unless that fault is a crash.
    cost = 2.3 if site.context.raised or site.context.trace.was_aborted else 3
    for block in site.blocks:
        variables = [
            pair for pair in block.variables.items() if pair[0] in parameters or "." in pair[0]
        ]
        for name, condition in _list_edge_conditions(variables):
            for result in (name, "None", "0", "1", "-1", "[]", "[[]]", "True", "False"):
                yield _insert_before(site, block.body[0], f"if {condition}: return {result}", cost)


@define_operator(
    StatementSite,
    (
        "for item in text:\n    counts[item] = 0\nreturn counts",
        "for item in text:\n    if item not in counts: counts[item] = 0\nreturn counts",
    ),
    cost=1.5,
    hint="The marked statement runs in every case, but it is right only in some: a guard is "
    "missing.",
)
def insert_guard(site: StatementSite) -> Candidates:
    if not site.context.is_plain or not isinstance(site.node, ast.For | ast.While):
        return
    for block in site.blocks:
        for node in block.body:
            if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign):
                start = site.parsed.get_span(node)[0]
                for guard in list_guards(node, block.variables, site.get_source):
                    yield Candidate(2.4, f"if {guard}: ", node, (start, start))


@define_operator(
    StatementSite,
    (_TRAINING.format(""), _TRAINING.format("    sgd.zero_grad()\n")),
    cost=1.5,
    hint="A step of training or evaluation is missing near the marked line.",
)
def insert_training_step(site: StatementSite) -> Candidates:
    for block in site.blocks if "torch" in site.context.libraries else ():
        source = site.get_source(site.node)
        for name, value in block.variables.items():
            for method in ("zero_grad", "eval", "train", "step", "backward", "grad.zero_"):
                is_absent = f".{method}(" not in source
                if is_absent and hasattr(type(value), method.partition(".")[0]):
                    text = f"{name}.{method}()"
                    if method in ("zero_grad", "eval", "train"):
                        yield _insert_before(site, block.body[0], text, _STALE_COST)
                    else:
                        yield from _insert_anywhere(site, block, text, _STALE_COST + 0.6)


@define_operator(
    StatementSite,
    (
        "for item in text:\n    items.append(n)\nreturn items",
        "for item in text:\n    items.append(n)\nitems.append(n)\nreturn items",
    ),
    cost=1.5,
    hint="Something is still pending when the loop before the marked line ends.",
)
def repeat_after_loop(site: StatementSite) -> Candidates:
    for block in site.blocks if site.context.is_plain else ():
        for loop, following in itertools.pairwise(block.body):
            for node in ast.walk(loop) if isinstance(loop, ast.For | ast.While) else ():
                if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign):
                    yield _insert_before(site, following, site.get_source(node), 2.2)
