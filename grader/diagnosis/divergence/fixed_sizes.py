"""Finds code that was written for one size of input, such as two features."""

import ast
from collections.abc import Iterator

import numpy as np

from grader.diagnosis.divergence.differences import Difference
from grader.diagnosis.divergence.origins import Origin
from grader.instrumentation.dependence import DependenceTrace, Evaluation, compute_backward_slice
from grader.values.comparison import get_arrays

_NEXT_STEP = "Take the sizes from the arguments, so that the code works for any size."
_CAUSE = "works for one size only"


def _get_shape(evaluation: Evaluation) -> tuple[int, ...]:
    return () if evaluation.array is None else evaluation.array.shape


def _list_constant_lengths(shapes: list[tuple[int, ...]]) -> set[int]:
    """Return the length of each axis that is the same in all `shapes`."""
    return {lengths[0] for lengths in zip(*shapes, strict=False) if len(set(lengths)) == 1}


def _list_given_lengths(traces: list[DependenceTrace]) -> set[int]:
    """Return the lengths that may be constant only because the inputs of `traces` are."""
    cases = [trace.test.case for trace in traces]
    lengths = {0, 1}
    for arrays in zip(*(get_arrays([c.inputs, c.expected.value]) for c in cases), strict=False):
        sizes = [a.shape if a.ndim or a.dtype.kind != "i" else (int(a),) for a in arrays]
        lengths |= {size + step for size in _list_constant_lengths(sizes) for step in (-1, 0, 1)}
    return lengths


def _find_creation(evaluation: Evaluation, length: int) -> Evaluation:
    """Follow `evaluation` back to the first array with an axis of `length`."""
    chain = compute_backward_slice([evaluation], lambda item: length not in _get_shape(item))
    return chain[0]


def find_fixed_length(traces: list[DependenceTrace]) -> Origin | None:
    """Find an operand of a shape mismatch whose length is the same in all of `traces`."""
    if len(traces) < 2:
        return None
    given_lengths = _list_given_lengths(traces)
    for operand in traces[0].final_evaluations:
        shapes = [
            _get_shape(item)
            for trace in traces
            for item in trace.final_evaluations
            if item.expression is operand.expression
        ]
        lengths = _list_constant_lengths(shapes) - given_lengths
        if len(shapes) == len(traces) and lengths:
            predicate = (
                f"gives an axis of length {min(lengths)} whatever the size of the input, "
                "and a later operation needs another length"
            )
            creation = _find_creation(operand, min(lengths))
            return Origin(creation, Difference(predicate, _NEXT_STEP, _CAUSE))
    return None


def _get_literal_index(statement: ast.stmt) -> int | None:
    match statement:
        case ast.Assign([ast.Subscript(_, index)]) | ast.AugAssign(ast.Subscript(_, index)):
            items = index.elts if isinstance(index, ast.Tuple) else [index]
            values = [item.value for item in items if isinstance(item, ast.Constant)]
            if len(values) == len(items) and all(type(value) is int for value in values):
                return sum(value for value in values if isinstance(value, int))
    return None


def _iterate_write_groups(trace: DependenceTrace) -> Iterator[list[Evaluation]]:
    groups: dict[int, list[Evaluation]] = {}
    for evaluation in compute_backward_slice(trace.final_evaluations):
        if evaluation.is_write and evaluation.array is not None:
            groups.setdefault(id(evaluation.value), []).append(evaluation)
    yield from groups.values()


def find_unwritten_entries(trace: DependenceTrace) -> Origin | None:
    """Find a result that is only written at literal indices, and whose other entries are wrong."""
    masks = [item.mismatch_mask for item in trace.result.outputs if item.mismatch_mask is not None]
    for writes in _iterate_write_groups(trace):
        indices = {_get_literal_index(write.statement) for write in writes}
        size, count = np.size(writes[0].value), len(indices)
        if indices != set(range(count)) or not 1 < count < size:
            continue
        if any(mask.size == size and mask.ravel()[count:].all() for mask in masks):
            predicate = (
                f"writes at a literal index. Only the first {count} of the {size} entries of that "
                "array are ever written, and the others are wrong"
            )
            return Origin(writes[0], Difference(predicate, _NEXT_STEP, _CAUSE))
    return None
