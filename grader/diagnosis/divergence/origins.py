"""Traces a None, a wrong shape or a wrong dtype back to the expression that made it.

None of this needs reference values. A shape or a dtype is confirmed by converting the value.
"""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from grader.diagnosis.divergence.differences import Difference
from grader.diagnosis.divergence.runner import SubstitutionRunner
from grader.instrumentation.dependence import (
    DependenceTrace,
    Evaluation,
    Substitution,
    compute_backward_slice,
)
from grader.instrumentation.syntax import ExpressionNode

_RESHAPES: tuple[Substitution, ...] = (
    np.ravel,
    lambda value: np.reshape(value, (-1, 1)),
    lambda value: np.reshape(value, (1, -1)),
    np.transpose,
)


class Origin(NamedTuple):
    evaluation: Evaluation
    difference: Difference


def _find_source(evaluation: Evaluation) -> Evaluation:
    """Follow the object of `evaluation` back through reads and returns."""
    sources = [item for item in evaluation.dependencies if item.value is evaluation.value]
    return _find_source(sources[0]) if sources else evaluation


def find_none_origin(trace: DependenceTrace) -> Origin | None:
    outcome = trace.result.outcome
    if outcome.status == "raised" and "None" not in outcome.message:
        return None
    finals = trace.final_evaluations
    elements = [
        item for final in finals if type(final.value) is tuple for item in final.dependencies
    ]
    for evaluation in (item for item in [*finals, *elements] if item.value is None):
        source = _find_source(evaluation)
        if source.statement is evaluation.statement or source.is_transfer:
            continue
        if isinstance(source.expression.node, ast.Call):
            predicate = (
                "gives None, which a later line uses as a value. A function gives None if it "
                "ends without a return, and so does a method that changes its object in place"
            )
            step = "Check what that call returns."
        else:
            predicate = "gives None, and no line replaces it before it is used"
            step = "Assign the computed value to that variable, with exactly that name."
        return Origin(source, Difference(predicate, step, "uses None as a value"))
    return None


def _iterate_created_arrays(
    runner: SubstitutionRunner, trace: DependenceTrace
) -> Iterator[Evaluation]:
    """Yield the first evaluation of each assignment of an array that the outcome depends on."""
    seen: set[ExpressionNode] = set()
    for evaluation in compute_backward_slice(trace.final_evaluations):
        expression = evaluation.expression
        is_assigned = isinstance(expression.parent_node, ast.Assign) and expression not in seen
        if is_assigned and isinstance(evaluation.value, np.ndarray):
            seen.add(expression)
            if evaluation.array is not None and not runner.is_trusted(expression):
                yield evaluation


def _convert_to_float(value: Any) -> Any:
    return value.astype(float)


def find_dtype_origin(runner: SubstitutionRunner, trace: DependenceTrace) -> Origin | None:
    writes = [item for item in trace.evaluations if item.is_write]
    written = [item.value for item in [*writes, *trace.final_evaluations]]
    for evaluation in _iterate_created_arrays(runner, trace):
        value = evaluation.value
        if value.dtype.kind not in "biu" or not any(item is value for item in written):
            continue
        if runner.is_improved(trace, {evaluation.expression: _convert_to_float}):
            predicate = (
                f"gives an array of dtype {value.dtype} on one public case. Such an array "
                "cannot hold the fractions that a later line writes into it"
            )
            step = "Check which dtype that array has when the input holds whole numbers."
            return Origin(evaluation, Difference(predicate, step, "stores fractions as integers"))
    return None


def _is_copy(evaluation: Evaluation) -> bool:
    """A copy only inherits its shape."""
    arrays = (item.array for item in evaluation.dependencies if item.array is not None)
    return any(np.array_equal(array, np.asarray(evaluation.array)) for array in arrays)


def find_shape_origin(runner: SubstitutionRunner, trace: DependenceTrace) -> Origin | None:
    confirmed = [
        evaluation
        for evaluation in _iterate_created_arrays(runner, trace)
        if not _is_copy(evaluation)
        and any(
            runner.is_improved(trace, {evaluation.expression: reshape})
            for reshape in _RESHAPES
            if reshape(evaluation.value).shape != evaluation.value.shape
        )
    ]
    # Either of two unrelated operands could be reshaped to suit the other.
    if not confirmed or any(
        confirmed[0] not in compute_backward_slice([later]) for later in confirmed[1:]
    ):
        return None
    predicate = (
        f"gives an array of shape {confirmed[0].value.shape} on one public case. Its entries "
        "are right, but later code needs them in another shape"
    )
    step = "Print the shape of that array, and of what it is combined with."
    return Origin(confirmed[0], Difference(predicate, step, "makes an array of the wrong shape"))
