"""Names the kind of difference between a value and the one that it should have been."""

import ast
from typing import NamedTuple

import numpy as np

from grader.diagnosis.divergence.matching import MatchedTrace, is_integer
from grader.diagnosis.divergence.reference_values import ReferenceValues, are_close, find_factor
from grader.diagnosis.divergence.replacement import Replacement
from grader.instrumentation.dependence import Evaluation
from grader.values.base import Array

_SMALL_RELATIVE_ERROR = 0.01


class Difference(NamedTuple):
    predicate: str  # completes "The marked code ..."
    next_step: str
    cause: str
    is_scaling: bool = False  # an operand could have taken the sign or the factor just as well


FORMULA = Difference(
    "is the first to give a value that differs from a correct solution's",
    "Compare the marked code with the formula in the handout, term by term.",
    "uses a wrong formula",
)
_UNFINISHED = Difference(
    "gives a value that correct solutions transform further before they use it this way: "
    "a step is missing",
    "Compare the marked code with the handout, and look for an operation that it leaves out.",
    "leaves out a step",
)
_SIGN = Difference(
    "has the right magnitude but the opposite sign",
    "Check each minus sign there, and the order of each subtraction.",
    "has a wrong sign",
    is_scaling=True,
)
_FACTOR = Difference(
    "is off by a constant factor",
    "Check what it is multiplied and divided by, and whether it is a sum or a mean.",
    "is off by a constant factor",
    is_scaling=True,
)
_TERM = Difference(
    "is off by one whole term: a term is missing or extra, or has the wrong sign",
    "List the terms of the formula in the handout, and find each one in your code.",
    "has a missing or extra term",
)
_OFFSET = Difference(
    "is off by the same amount in every entry",
    "Look for a number that is added or subtracted there, or that should be.",
    "is off by a constant",
)
_ORDER = Difference(
    "has the right entries in another order",
    "Check the indices, axes and transposes there.",
    "puts entries in the wrong order",
)
_APPROXIMATE = Difference(
    "is close to the right value, but off by more than rounding error",
    "Look for a small constant, a rounding or a limit that the formula does not have.",
    "is slightly off",
)
_RANGE = Difference(
    "makes the loop run over the wrong indices",
    "Check where the loop starts and stops, and which dimension it should cover.",
    "loops over the wrong range",
)
_COUNT = Difference(
    "gives the wrong count",
    "Print it, and check which array and which axis it should measure.",
    "uses a wrong count",
)


def _describe_shape(actual: Array, expected: Array) -> Difference:
    shape = f"an array of shape {actual.shape}" if actual.ndim else "a single number"
    count = "a single number" if expected.size == 1 else f"{expected.size} entries"
    return Difference(
        f"gives {shape} on one public case, where a correct solution has {count}",
        "Print the shapes of its operands, and check the slices, axes and products there.",
        "computes a value of the wrong shape",
    )


def _describe_entries(wrong_indices: Array, size: int) -> Difference:
    which = f"{wrong_indices.size} of its {size} entries"
    if wrong_indices.size == 1:
        which = {0: "its first entry", size - 1: "its last entry"}.get(wrong_indices[0], which)
    return Difference(
        f"is right except in {which}",
        "Check which entries need different treatment, and where each slice starts and stops.",
        "is wrong in some entries",
    )


def _compare_entries(
    actual: Array, expected: Array, reference: ReferenceValues
) -> Difference | None:
    factor, residual = find_factor(actual, expected), actual - expected
    wrong_indices = np.flatnonzero(~are_close(actual, expected))
    if factor and are_close(factor, -1):
        return _SIGN
    if factor and (actual.size > 1 or reference.is_usual_factor(factor)):
        return _FACTOR
    if 0 < wrong_indices.size <= actual.size / 2:
        return _describe_entries(wrong_indices, actual.size)
    if are_close(np.sort(actual), np.sort(expected)).all():
        return _ORDER
    if actual.size > 1 and are_close(residual, residual[0]).all():
        return _OFFSET
    if reference.contains_multiple(residual):
        return _TERM
    is_close = np.abs(residual).max() < _SMALL_RELATIVE_ERROR * np.abs(expected).max()
    return _APPROXIMATE if is_close else None


def describe_difference(matched: MatchedTrace, replacement: Replacement | None) -> Difference:
    """Compare the value that `replacement` replaces, in `matched`, with the reference value."""
    site = replacement and replacement.evaluation
    if not replacement or not site or site.array is None:
        return FORMULA
    if isinstance(site.value, range):
        return _RANGE
    if is_integer(site) and isinstance(site.expression.parent_node, ast.Assign):
        return _COUNT
    if replacement.is_resized and site.array.size != replacement.array[0].size:
        return _describe_shape(site.array, replacement.array[0])
    values = matched.concatenate_values(site.expression) if replacement.is_sequence else None
    actual = site.array if values is None else values
    if actual.size != replacement.array.size:
        return _describe_shape(actual, replacement.array)
    with np.errstate(all="ignore"):
        difference = _compare_entries(
            actual.ravel() * 1.0, replacement.array.ravel() * 1.0, matched.reference
        )
    return difference or (_UNFINISHED if matched.is_matched(site) else FORMULA)


def list_matching_variables(matched: MatchedTrace, evaluation: Evaluation) -> list[str]:
    """Return the computed variables that `evaluation` reads, and whose values match."""
    names: list[str] = []
    if evaluation.is_write:
        return names
    stack = list(evaluation.dependencies)
    while stack:
        operand = stack.pop(0)
        node = operand.expression.node
        if operand.statement is not evaluation.statement or operand.is_write:
            continue
        if not isinstance(node, ast.Name):
            stack += operand.dependencies
        elif matched.is_matched(operand) and matched.is_computed(operand):
            names.append(node.id)
    return list(dict.fromkeys(names))
