"""Compares a student's values with the reference values of one case."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from grader.assignment.records import Case
from grader.instrumentation.program import count_input_entries
from grader.values.base import Array
from grader.values.comparison import get_arrays

_RELATIVE_TOLERANCE, _ABSOLUTE_TOLERANCE = 1e-6, 1e-12
_MAX_PERMUTED_DIMENSIONS = 3
_MAX_RANGE_LENGTH = 2500
_MIN_DISTINCT_ENTRIES = 8


def are_close(actual: Array | float, expected: Array | float) -> Array:
    """Entry by entry. Several times as fast as `np.isclose` on small arrays."""
    limit = _ABSOLUTE_TOLERANCE + _RELATIVE_TOLERANCE * np.abs(expected)
    return np.asarray(np.abs(actual - expected) <= limit)


def find_factor(actual: Array, expected: Array) -> float | None:
    """Return the non-zero number that `expected` times is `actual`, if any. Both are flat."""
    if actual.size != expected.size or not expected.any():
        return None
    factor = float(actual @ expected / (expected @ expected))
    return factor if factor and are_close(actual, factor * expected).all() else None


def rank_case(case: Case) -> tuple[int, int]:
    """Sort key: small cases first, unless zeros or repeats could make wrong values match."""
    arrays = [array * 1.0 for array in get_arrays(case.inputs) if array.dtype.kind in "iuf"]
    entries = np.concatenate([np.zeros(0), *(array.ravel() for array in arrays)])
    degeneracies = (
        any(not array.any() or (array.ndim and array.size < 2) for array in arrays),
        any(array.ndim > 1 and len(set(array.shape)) == 1 for array in arrays),
        max((array.size for array in arrays), default=0) > 1
        and all(np.squeeze(array).ndim < array.ndim for array in arrays if array.ndim),
        np.array_equal(2 * entries, np.round(2 * entries)),
        np.unique(np.abs(entries)).size < min(entries.size / 2, _MIN_DISTINCT_ENTRIES),
    )
    return sum(map(bool, degeneracies)), count_input_entries(case)


def _list_transposes(array: Array) -> list[Array]:
    if array.ndim > _MAX_PERMUTED_DIMENSIONS or np.squeeze(array).ndim < 2:
        return [array]
    return [array.transpose(axes) for axes in itertools.permutations(range(array.ndim))]


def _index_by_size(arrays: list[Array]) -> dict[int, Array]:
    """Return one matrix for each size, with a row for each of `arrays` that has that size."""
    rows: defaultdict[int, list[Array]] = defaultdict(list)
    for array in arrays:
        rows[array.size].append(array.ravel())
    return {size: np.array(group, dtype=float) for size, group in rows.items()}


class ReferenceValues:
    def __init__(self, case: Case, *, is_training: bool = False) -> None:
        """With `is_training`, only rearranged inputs are offered as replacements, since each
        optimiser passes through values of its own.
        """
        inputs = get_arrays(case.inputs)
        arrays = [
            *map(np.asarray, case.reference_values),
            *get_arrays(case.expected.value),
            *inputs,
        ]
        arrays = [array for array in arrays if array.size and array.dtype.kind in "biuf"]
        self.arrays = [transposed for array in arrays for transposed in _list_transposes(array)]
        interface = [*inputs, *get_arrays(case.expected.value)]
        dimensions = {length for array in interface for length in array.shape if length}
        counts = {int(array) for array in inputs if not array.ndim and array.dtype.kind in "iu"}
        self.dimensions = dimensions
        self.counts = dimensions | {count for count in counts if 0 < count <= _MAX_RANGE_LENGTH}
        ranges = [np.arange(count) for count in self.counts]
        self._whole = _index_by_size([*self.arrays, *ranges, *map(np.asarray, self.counts)])
        if is_training:
            entries = np.concatenate([[0, 1], *(array.ravel() for array in inputs)])
            self.arrays = [array for array in self.arrays if np.isin(array, entries).all()]
        rows = [row for array in self.arrays if array.ndim > 1 for row in array]
        entries = np.concatenate([array.ravel() for array in arrays])
        self._fragments = _index_by_size(rows) | {1: entries.astype(float)[:, None]}
        # What a formula may apply on a later line: a sign, a half, or a division by a count.
        scalars = {float(array) for array in inputs if not array.ndim and array}
        divisors = np.array([1, *dimensions])
        factors = np.outer(np.abs([1, *scalars]), np.r_[divisors, 2 * divisors] ** -1.0).ravel()
        self._factors = np.r_[factors, 1 / factors]

    def contains_array(self, array: Array) -> bool:
        """Whether `array` equals a reference value, in any shape."""
        return self._contains_row(self._whole, array)

    def contains_fragment(self, array: Array) -> bool:
        """Whether `array` is one row, column or entry of a reference value, as a loop gives."""
        return self._contains_row(self._fragments, array)

    @staticmethod
    def _contains_row(matrices: dict[int, Array], array: Array) -> bool:
        matrix = matrices.get(array.size)
        return matrix is not None and bool(are_close(array.ravel(), matrix).all(axis=1).any())

    def contains_multiple(self, array: Array) -> bool:
        """Whether a usual factor turns `array`, or its total, into a reference value."""
        flat = array.ravel().astype(float)
        for values in (flat, flat.sum(keepdims=True)):
            matrix = self._whole.get(values.size)
            if matrix is not None and values.any():
                factors = matrix @ values / (values @ values)
                is_multiple = are_close(np.outer(factors, values), matrix).all(axis=1)
                if any(map(self.is_usual_factor, factors[is_multiple])):
                    return True
        return False

    def is_usual_factor(self, factor: float) -> bool:
        return bool(are_close(abs(factor), self._factors).any())

    def iterate_with_size(self, size: int) -> Iterator[Array]:
        return (array for array in self.arrays if array.size == size)
