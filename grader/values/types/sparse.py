"""SciPy sparse matrices and arrays. The format and explicit zeros make no difference."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.results import Shown
from grader.values.base import (
    Array,
    Comparer,
    Decode,
    Difference,
    MismatchKind,
    OutputComparison,
    Sanitiser,
    ValueType,
    require_list,
)
from grader.values.codec import encode
from grader.values.layout import build_column, describe_output
from grader.values.types.array import ArrayType

_MAX_DENSE_SIZE = 2500
_MAX_DIMENSION_COUNT = 32
_CLASS_NAMES = {
    f"{layout}_{kind}"
    for layout in ("bsr", "coo", "csc", "csr", "dia", "dok", "lil")
    for kind in ("array", "matrix")
}


class SparseData:
    """`entries` at the ascending flat `indices` of an array of `shape`, which is otherwise zero."""

    def __init__(
        self, class_name: str, shape: tuple[int, ...], indices: Array, entries: Array
    ) -> None:
        self.class_name, self.shape = class_name, shape
        self.indices, self.entries = indices, entries

    def get_coordinates(self) -> tuple[Array, ...]:
        return np.unravel_index(self.indices, [max(length, 1) for length in self.shape])

    def align(self, indices: Array) -> "SparseData":
        """The same matrix, with an entry at each of `indices`, which include its own."""
        entries = np.zeros(len(indices), self.entries.dtype)
        entries[np.searchsorted(indices, self.indices)] = self.entries
        return SparseData(self.class_name, self.shape, indices, entries)

    def to_small_array(self) -> Array | None:
        if math.prod(max(length, 1) for length in self.shape) > _MAX_DENSE_SIZE:
            return None
        return self.align(np.arange(math.prod(self.shape))).entries.reshape(self.shape)


def _to_sparse_data(value: Any) -> SparseData:
    if isinstance(value, SparseData):
        return value
    coo = value.tocoo(copy=True)
    coo.sum_duplicates()
    coo.eliminate_zeros()
    shape = tuple(map(int, coo.shape))
    coordinates = getattr(coo, "coords", None) or (coo.row, coo.col)  # coords: SciPy 1.13
    indices = np.ravel_multi_index(coordinates, [max(length, 1) for length in shape])
    order = np.argsort(indices)
    is_matrix = any(cls.__name__ == "spmatrix" for cls in type(value).__mro__)
    class_name = f"{value.format}_{'matrix' if is_matrix else 'array'}"
    return SparseData(class_name, shape, indices[order], np.asarray(coo.data)[order])


def _validate_sparse_data(data: SparseData) -> SparseData:
    if data.class_name not in _CLASS_NAMES:
        raise ValueError("class_name is not a SciPy sparse class")
    if not 0 < len(data.shape) <= _MAX_DIMENSION_COUNT or not all(
        type(length) is int and 0 <= length < 2**63 for length in data.shape
    ):
        raise ValueError("shape is not a tuple of lengths")
    indices, entries = data.indices, data.entries
    if {type(indices), type(entries)} != {np.ndarray} or indices.dtype != np.int64:
        raise ValueError("indices and entries must be arrays, and indices of dtype int64")
    if indices.ndim != 1 or indices.shape != entries.shape:
        raise ValueError(f"indices has shape={indices.shape}, and entries shape={entries.shape}")
    data.get_coordinates()  # raises ValueError if the shape overflows
    if indices.size and ((np.diff(indices) <= 0).any() or indices[-1] >= math.prod(data.shape)):
        raise ValueError(f"indices are not ascending within shape={data.shape}")
    return data


class SparseType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        data = _validate_sparse_data(_to_sparse_data(value))
        sanitiser.consume(data.indices.nbytes + data.entries.nbytes + 80)
        return data

    def encode_value(self, value: Any) -> bytes:
        data = _to_sparse_data(value)
        return encode([data.class_name, list(data.shape), data.indices, data.entries])

    def decode_value(self, data: memoryview, decode: Decode) -> SparseData:
        class_name, shape, indices, entries = require_list(decode(data))
        shape = tuple(require_list(shape))
        return _validate_sparse_data(SparseData(class_name, shape, indices, entries))

    def restore_object(self, value: SparseData) -> Any:
        from scipy import sparse

        coo = sparse.coo_array((value.entries, value.get_coordinates()), shape=value.shape)
        return getattr(sparse, value.class_name)(coo)

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        expected = _to_sparse_data(expected)
        if not isinstance(actual, SparseData) or actual.shape != expected.shape:
            yield OutputComparison(name, actual, expected, "type")
        elif (array := expected.to_small_array()) is not None:
            yield from comparer.compare(name, actual.to_small_array(), array)
        else:
            indices = np.union1d(actual.indices, expected.indices)
            actual, expected = actual.align(indices), expected.align(indices)
            [output] = comparer.compare(name, actual.entries, expected.entries)
            mask, difference = output.mismatch_mask, None
            if mask is not None:
                message = (
                    f"the wrong value in {mask.sum()} of the entries of {describe_output(name)}"
                )
                difference = Difference(message, actual, expected, mask, mask)
            kind: MismatchKind | None = None if mask is None else "values"
            yield OutputComparison(name, actual, expected, kind, difference=difference)

    def describe_value(self, value: Any) -> str:
        return f"a sparse matrix of shape {value.shape}"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        data = _to_sparse_data(value)
        if (array := data.to_small_array()) is not None:
            shown = ArrayType().format_value(name, array, None, digits)
        else:
            coordinates = np.transpose(data.get_coordinates())
            shown = build_column(
                name,
                f"shape {data.shape}",
                list(data.entries),
                mismatch_mask,
                digits,
                lambda index: str(tuple(coordinates[index].tolist())),
            )
        return replace(shown, note=f"{data.class_name}, {np.count_nonzero(data.entries)} non-zero")

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        data = _to_sparse_data(value)
        prefix, array = f"scipy.sparse.{data.class_name}(", data.to_small_array()
        if array is None:
            return f"{prefix}...)"
        return f"{prefix}{ArrayType().format_literal(array, indent + len(prefix), digits)})"
