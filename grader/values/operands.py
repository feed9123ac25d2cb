"""The operands of an assertion, encoded so that `==` gives the same answer outside the worker.

Sanitising merges types that our own comparison treats alike, such as lists and tuples. A test's
comparison may tell them apart, so each operand is a tree of [tag, content] pairs.
"""

import numbers
from collections import deque
from collections.abc import Callable, Mapping, Set, ValuesView
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from grader.values.base import require_list
from grader.values.codec import decode_any, encode, restore_objects
from grader.values.registry import find_registration
from grader.values.sanitising import sanitise_value
from grader.values.types.array import NUMERIC_KINDS
from grader.values.types.unsupported import UnsupportedValue, describe_object

MAX_OPERAND_BYTES = 2**25
_MAX_DEPTH = 40
_MAX_RANGE_LENGTH = 10**6
_SCALAR_CLASSES = (type(None), bool, int, float, str, bytes)
# The value types that a leaf may have. A worker could forge any other, such as a function.
_LEAF_TYPES = ("tensor:", "array:", "integer:", "sparse:", "temporal:", "table:", "unsupported:")
_CONTAINER_TAGS: tuple[tuple[Any, str], ...] = (
    (list | deque | ValuesView, "list"),
    (tuple, "tuple"),
    (Set, "set"),
)


def _tag_value(value: Any, depth: int) -> Any:
    if type(value) in _SCALAR_CLASSES:
        return value
    if depth > _MAX_DEPTH or isinstance(value, np.ma.MaskedArray):
        return describe_object(value)
    if isinstance(value, Mapping):
        return ["dict", [_tag_value(item, depth + 1) for item in value.items()]]
    for classes, tag in _CONTAINER_TAGS:
        if isinstance(value, classes):
            return [tag, [_tag_value(item, depth + 1) for item in value]]
    if isinstance(value, np.ndarray) and value.dtype.kind in "OSU":
        return ["array", [_tag_value(item, depth + 1) for item in (value.shape, list(value.flat))]]
    return _tag_leaf(value)


def _tag_leaf(value: Any) -> Any:
    if isinstance(value, np.generic) and value.dtype.kind in NUMERIC_KINDS:
        return ["scalar", [np.asarray(value)]]
    if isinstance(value, range):
        return ["range", [value.start, value.stop, value.step]]
    if isinstance(value, Decimal) and value.is_finite():
        value = Fraction(value)
    if isinstance(value, numbers.Rational) and not isinstance(value, int):
        return ["fraction", [int(value.numerator), int(value.denominator)]]
    if isinstance(value, complex):
        return ["complex", [float(value.real), float(value.imag)]]
    leaf = sanitise_value(value, MAX_OPERAND_BYTES)
    return leaf if _is_leaf(leaf) else describe_object(value)


def _is_leaf(value: Any) -> bool:
    is_scalar = type(value) in _SCALAR_CLASSES
    return is_scalar or find_registration(value).value_type.startswith(_LEAF_TYPES)


def encode_operand(value: Any) -> bytes:
    return encode(_tag_value(value, 0))


def _build_array(items: list[Any]) -> Any:
    shape, entries = items
    array = np.empty(len(entries), object)
    for index, entry in enumerate(entries):
        array[index] = entry
    return array.reshape(shape)


def _build_range(items: list[Any]) -> range:
    if len(range(*items)) > _MAX_RANGE_LENGTH:
        raise ValueError(f"a range is longer than {_MAX_RANGE_LENGTH}")
    return range(*items)


_BUILDERS: dict[str, Callable[[list[Any]], Any]] = {
    "list": list,
    "tuple": tuple,
    "set": frozenset,
    "dict": dict,
    "array": _build_array,
    "range": _build_range,
    "scalar": lambda items: items[0][()],
    "fraction": lambda items: Fraction(items[0], items[1]),
    "complex": lambda items: complex(*items),
}


def _build_value(tree: Any, unsupported: list[UnsupportedValue]) -> Any:
    if isinstance(tree, list):
        tag, items = tree
        return _BUILDERS[tag]([_build_value(item, unsupported) for item in require_list(items)])
    if not _is_leaf(tree):
        raise ValueError(f"an operand cannot hold a {type(tree).__name__}")
    if isinstance(tree, UnsupportedValue):
        unsupported.append(tree)
    is_restored = type(tree) in (*_SCALAR_CLASSES, np.ndarray, UnsupportedValue)
    return tree if is_restored else restore_objects(tree)


def decode_operand(data: bytes) -> tuple[Any, bool]:
    """The operand, and whether all of it is plain data. Forged `data` raises any `Exception`."""
    unsupported: list[UnsupportedValue] = []
    return _build_value(decode_any(data), unsupported), not unsupported
