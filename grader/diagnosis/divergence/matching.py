"""Decides which evaluations of one run match a reference value, and which lines are suspect."""

import ast
import functools

import numpy as np

from grader.diagnosis.divergence.reference_values import ReferenceValues
from grader.instrumentation.dependence import DependenceTrace, Evaluation, compute_backward_slice
from grader.instrumentation.syntax import ExpressionNode
from grader.instrumentation.value_spectrum import has_binding
from grader.values.base import Array
from grader.values.comparison import get_arrays
from grader.values.types.array import to_array


def is_integer(evaluation: Evaluation) -> bool:
    return isinstance(evaluation.value, int | np.integer | np.bool_)


def _is_rearrangement(evaluation: Evaluation) -> bool:
    """Whether it only stores, copies or reshapes entries that were computed elsewhere."""
    if evaluation.is_write:
        return not isinstance(evaluation.statement, ast.AugAssign)
    if isinstance(evaluation.expression.node, ast.BinOp):
        return False  # adding zero on one case is still arithmetic
    array = evaluation.array
    return array is not None and any(
        operand.array is not None
        and operand.array.size == array.size
        and np.array_equal(np.sort(operand.array, None), np.sort(array, None), equal_nan=True)
        for operand in evaluation.dependencies
    )


def _list_results(evaluation: Evaluation) -> list[Array]:
    """Return the arrays in a tuple or dictionary that a call gave."""
    value = evaluation.value
    items = list(value.values() if type(value) is dict else value if type(value) is tuple else ())
    if not isinstance(evaluation.expression.node, ast.Call):
        return []
    arrays = (to_array(item) for item in items if isinstance(item, np.ndarray | float))
    return [array for array in arrays if array is not None and array.dtype.kind == "f"]


def is_calculation(evaluation: Evaluation) -> bool:
    """Whether it makes a value of its own, as opposed to a read, a size or an initial value."""
    array, node = evaluation.array, evaluation.expression.node
    if evaluation.is_transfer or _is_rearrangement(evaluation):
        return False
    if array is None:
        return bool(_list_results(evaluation))
    if isinstance(node, ast.Constant):
        return isinstance(evaluation.expression.parent_node, ast.Assign) and bool(array)
    if is_integer(evaluation):
        return isinstance(evaluation.statement, ast.If) and any(
            operand.array is not None and not is_integer(operand)
            for operand in evaluation.dependencies
        )
    return bool(array.any() and not (array == 1).all())


class MatchedTrace:
    def __init__(self, trace: DependenceTrace, reference: ReferenceValues) -> None:
        self.trace, self.reference = trace, reference
        self.is_matched = functools.cache(self._is_matched)
        self.concatenate_values = functools.cache(self._concatenate_values)
        self.is_sequence_matched = functools.cache(self._match_sequence)
        self._is_sequence_multiple = functools.cache(self._match_multiple)

    def _concatenate_values(self, expression: ExpressionNode) -> Array | None:
        """All the entries that `expression` had. A loop's values then compare with an array."""
        arrays = [item.array for item in self.trace.by_expression[expression]]
        flattened = [array.ravel() for array in arrays if array is not None]
        return np.concatenate(flattened).astype(float) if len(flattened) == len(arrays) else None

    def _match_sequence(self, expression: ExpressionNode) -> bool:
        values = self.concatenate_values(expression)
        return values is not None and self.reference.contains_array(values)

    def _match_multiple(self, expression: ExpressionNode) -> bool:
        values = self.concatenate_values(expression)
        return values is not None and self.reference.contains_multiple(values)

    def _is_matched(self, evaluation: Evaluation) -> bool:
        array, expression = evaluation.array, evaluation.expression
        if array is None:
            results = _list_results(evaluation)
            return bool(results) and all(map(self._contains_array_or_fragment, results))
        if (array.dtype.kind == "f" and not array.any()) or type(evaluation.value) is int:
            return False  # zeros and counts say nothing about the values that led to them
        if self.is_sequence_matched(expression):
            return True
        is_truth_value = isinstance(evaluation.value, bool | np.bool_)
        if is_truth_value or len(self.trace.by_expression[expression]) == 1:
            return False
        return self._contains_array_or_fragment(array)

    def _contains_array_or_fragment(self, array: Array) -> bool:
        return self.reference.contains_array(array) or self.reference.contains_fragment(array)

    def is_multiple(self, evaluation: Evaluation) -> bool:
        """Whether it differs from a reference value by a factor that a later line may apply."""
        array = evaluation.array
        return array is not None and (
            self._is_sequence_multiple(evaluation.expression)
            or self.reference.contains_multiple(array)
        )

    @functools.cached_property
    def has_discrete_outputs(self) -> bool:
        """Many different intermediate values lead to the same labels."""
        expected = get_arrays(self.trace.test.case.expected.value)
        return all(np.array_equal(array, np.round(array * 1.0)) for array in expected)

    def is_misnamed(self, evaluation: Evaluation, replacement: Array) -> bool:
        """Whether correct solutions give its variable the value `replacement`, and not its own."""
        match evaluation.expression.parent_node:
            case ast.Assign([ast.Name(name)]):
                hashes = self.trace.test.case.reference_value_hashes
                first = self.trace.by_expression[evaluation.expression][0]
                return has_binding(hashes, name, replacement) and not has_binding(
                    hashes, name, first.array
                )
        return False

    def is_computed(self, evaluation: Evaluation) -> bool:
        """Whether it is more than an argument, a size or a copy of one."""
        return any(map(is_calculation, compute_backward_slice([evaluation])))

    def list_combinations(self) -> list[Evaluation]:
        """Return the first evaluation of each calculation on two or more arrays."""
        return [
            first
            for first, *_ in self.trace.by_expression.values()
            if is_calculation(first)
            and sum(item.array is not None and item.array.size > 1 for item in first.dependencies)
            > 1
        ]

    def find_unmatched_slice(self, start: Evaluation, *, scaled: bool = False) -> list[Evaluation]:
        """Return `start` and what it depends on, back to values that match, even if `scaled`."""

        def is_boundary(evaluation: Evaluation) -> bool:
            if scaled and evaluation.statement is not start.statement:
                return self.is_matched(evaluation) or self.is_multiple(evaluation)
            return evaluation is not start and self.is_matched(evaluation)

        return compute_backward_slice([start], is_boundary)

    def find_suspects(self, start: Evaluation, *, scaled: bool = False) -> list[Evaluation]:
        """Return the first unmatched calculation of each statement that `start` depends on."""
        suspects: dict[ast.stmt, Evaluation] = {}
        for evaluation in self.find_unmatched_slice(start, scaled=scaled):
            if evaluation.statement not in suspects and is_calculation(evaluation):
                suspects[evaluation.statement] = evaluation
        return list(suspects.values())
