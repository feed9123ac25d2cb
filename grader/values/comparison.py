"""Compares a result with the expected one, output by output."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec import Struct

from grader.values.base import Array, OutputComparison
from grader.values.registry import get_value_type
from grader.values.tolerance import Tolerance


class _Comparer(Struct):
    tolerance: Tolerance
    exact_shapes: bool

    def compare(self, name: str, actual: Any, expected: Any) -> Iterator[OutputComparison]:
        return get_value_type(expected).compare_values(name, actual, expected, self)

    def is_equal(self, actual: Any, expected: Any) -> bool:
        if type(expected) in (str, int) and type(actual) is type(expected):
            return bool(actual == expected)  # the common case, without NumPy's overhead
        return not any(output.mismatch_kind for output in self.compare("", actual, expected))

    def with_tolerance(self, tolerance: Tolerance) -> "_Comparer":
        return _Comparer(tolerance, self.exact_shapes)


def compare_outputs(
    actual: Any,
    expected: Any,
    result_names: tuple[str, ...] = (),
    tolerance: Tolerance = Tolerance(),  # noqa: B008
    exact_shapes: bool = True,
) -> list[OutputComparison]:
    """With several `result_names`, `expected` holds one result for each.

    Unless `exact_shapes`, a vector's orientation is free, and an array of one entry is a number.
    """
    comparer = _Comparer(tolerance, exact_shapes)
    if len(result_names) < 2:
        name = result_names[0] if result_names else "result"
        return list(comparer.compare(name, actual, expected))
    if not isinstance(actual, list | tuple) or len(actual) != len(result_names):
        return [OutputComparison(", ".join(result_names), actual, expected, "type")]
    results = zip(result_names, actual, expected, strict=True)
    return [output for result in results for output in comparer.compare(*result)]


def get_leaves(value: Any) -> list[Any]:
    """The arrays and scalars that `value` consists of."""
    return [output.expected for output in compare_outputs(value, value)]


def get_arrays(value: Any) -> list[Array]:
    return [leaf for leaf in get_leaves(value) if isinstance(leaf, np.ndarray)]
