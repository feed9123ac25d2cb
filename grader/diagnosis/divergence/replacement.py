"""A reference value in place of the value of an expression."""

from typing import Any, NamedTuple

import numpy as np

from grader.instrumentation.dependence import Evaluation, Substitution
from grader.instrumentation.syntax import ExpressionNode
from grader.values.base import Array


class Replacement(NamedTuple):
    evaluation: Evaluation  # of that expression; once confirmed, the first that it changes
    array: Array
    is_sequence: bool = False  # each evaluation takes the next entries of `array`
    is_resized: bool = False  # with `is_sequence`: it takes the next row, whatever its own size

    def create_substitution(self) -> Substitution:
        flat, offset, rows = self.array.ravel(), 0, iter(np.atleast_1d(self.array))

        def substitute(value: Any) -> Any:
            nonlocal offset
            entries = self.array
            if self.is_resized:
                entries = np.asarray(next(rows, value))
            elif self.is_sequence:
                entries = flat[offset : offset + np.size(value)].reshape(np.shape(value))
                offset += np.size(value)
            return entries.tolist() if isinstance(value, list | range | int) else entries.copy()[()]

        return substitute


def create_substitutions(*replacements: Replacement) -> dict[ExpressionNode, Substitution]:
    return {item.evaluation.expression: item.create_substitution() for item in replacements}
