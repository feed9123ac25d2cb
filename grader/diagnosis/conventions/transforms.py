"""Transforms from the exercise's convention to another one, for an input or an output."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from grader.submission.records import normalise_identifier
from grader.text import format_list
from grader.values.base import Array

Inputs = dict[str, Any]
Category = Literal["order", "matrix", "shape", "labels", "results", "output"]
_MAX_PERMUTED_COUNT = 4


class Transform(NamedTuple):
    category: Category
    description: str  # completes "It ...". Empty for an orientation that the exercise allows.
    apply: Callable[[Any, Inputs], Any] = lambda value, _: value  # the value, and all inputs
    name: str | None = None  # the input that it changes; None for all of them at once
    kind_name: str = "convention"  # the finding's kind if this is the only transform
    literal: int | None = None  # the constant in the student's code that it depends on


def _add_ones_column(value: Array, _: Inputs) -> Array:
    return np.column_stack([np.ones(len(value)), value])


def _is_table(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 2


def list_shape_transforms(name: str, values: Sequence[Any]) -> Iterator[Transform]:
    """The other shapes of the input `name`, which has `values` in the test cases."""
    create = functools.partial(Transform, "shape", name=name)
    if all(isinstance(value, np.ndarray) and value.ndim == 1 for value in values):
        yield create(f"expects {name} as a row, of shape (1, n)", lambda v, _: v.reshape(1, -1))
        yield create("", lambda value, _: value.reshape(-1, 1))
        yield create("", lambda value, _: value.ravel())
    elif all(map(_is_table, values)):
        yield create(f"expects {name} transposed, with rows and columns swapped", lambda v, _: v.T)
        if all((value[:, :1] == 1).all() for value in values):
            text = f"expects {name} without its column of ones, which {name} already has"
            yield create(text, lambda value, _: value[:, 1:])
        else:
            text = f"expects {name} to start with a column of ones, which {name} does not have"
            yield create(text, _add_ones_column)


class _Matrix(np.matrix):
    """Refuses `np.stack`, in which NumPy 2.4 crashes the process on a matrix."""

    def __array_function__(self, function: Any, *call: Any) -> Any:
        if function is np.stack:
            raise TypeError("np.stack does not take matrices")
        return super().__array_function__(function, *call)


def _convert_to_matrices(inputs: Inputs, _: Inputs) -> Inputs:
    return {
        name: _Matrix(value[:, None] if value.ndim == 1 else value)
        if isinstance(value, np.ndarray)
        else value
        for name, value in inputs.items()
    }


MATRIX = Transform(
    "matrix",
    "expects np.matrix arguments, for which * is a matrix product, but it gets plain arrays, "
    "for which * multiplies entry by entry",
    _convert_to_matrices,
)


def _are_labels(values: Sequence[Any]) -> bool:
    return all(
        isinstance(value, np.ndarray)
        and value.size > 0
        and value.dtype.kind in "biuf"
        and (value == abs(np.round(value * 1.0))).all()
        for value in values
    )


def _replace_zero(get_code: Callable[[Array, Inputs], int]) -> Callable[[Array, Inputs], Array]:
    return lambda labels, inputs: np.where(labels == 0, get_code(labels, inputs), labels)


def _get_constant(constant: int, *_: Any) -> int:
    return constant


def _get_size(name: str, axis: int, _: Array, inputs: Inputs) -> int:
    return int(np.shape(inputs[name])[axis])


def list_label_transforms(
    name: str, values: Sequence[Any], literals: Sequence[int]
) -> Iterator[Transform]:
    """The other encodings of the input `name`. `literals` are the integers in the code."""
    if not _are_labels(values) or any(np.squeeze(value).ndim > 1 for value in values):
        return
    create = functools.partial(Transform, "labels", name=name)
    text = f"expects the labels in {name} to start at 1, but they start at 0"
    yield create(text, lambda labels, _: labels + 1)
    text = f"expects label 0 in {name} to be stored as the number of labels, but it is stored as 0"
    yield create(text, _replace_zero(lambda labels, _: labels.max() + 1))
    for literal in literals:
        if all(literal > value.max() for value in values):
            text = (
                f"expects label 0 in {name} to be stored as {literal}. No label is {literal}, "
                "so its targets for label 0 are all zero"
            )
            replace = _replace_zero(functools.partial(_get_constant, literal))
            yield create(text, replace, literal=literal)
    if all(value.max() <= 1 for value in values):
        text = f"expects the labels in {name} to be -1 and 1, but they are 0 and 1"
        yield create(text, lambda labels, _: 2 * labels - 1)


def _take_every(stride: int, value: Any, _: Inputs) -> Any:
    return value[::stride]


def list_output_transforms(
    name: str, values: Sequence[Any], inputs: Inputs, literals: Sequence[int]
) -> Iterator[Transform]:
    """The other forms of the output `name`, whose expected `values` are given for each case."""
    create = functools.partial(Transform, "output")
    if all(map(_is_table, values)):
        yield create(f"returns {name} transposed", lambda v, _: v.T, kind_name="transposed")
        yield create(f"returns {name} with an extra column of ones", _add_ones_column)
        text = f"returns the first row of {name} last, as if label 0 were the highest label"
        yield create(text, lambda value, _: np.roll(value, -1, axis=0))
    if all(np.ndim(value) == 1 for value in values if not isinstance(value, list | dict)):
        for literal in literals:
            text = f"records only one entry in {literal} of {name}, and not all of them"
            yield create(text, functools.partial(_take_every, literal), literal=literal)
    if not _are_labels(values):
        return
    text = f"counts {name} from 1, not from 0, so each is too high by exactly 1"
    yield create(text, lambda labels, _: labels + 1, kind_name="off_by_one")
    yield create(f"returns -1 and 1 in {name}, not 0 and 1", lambda labels, _: 2 * labels - 1)
    for literal in literals:
        replace = _replace_zero(functools.partial(_get_constant, literal))
        yield create(f"returns {literal} in place of 0 in {name}", replace, literal=literal)
    for input_name in filter(lambda key: _is_table(inputs[key]), inputs):
        for axis, word in enumerate(("rows", "columns")):
            text = f"returns the number of {word} of {input_name} in place of 0 in {name}"
            yield create(text, _replace_zero(functools.partial(_get_size, input_name, axis)))


def _reorder(names: Sequence[str], order: Sequence[str], inputs: Inputs, _: Inputs) -> Inputs:
    return inputs | {name: inputs[source] for name, source in zip(names, order, strict=True)}


def list_orders(names: Sequence[str], parameters: Sequence[str]) -> Iterator[Transform]:
    """The other orders in which `parameters`, the student's, may expect the inputs `names`."""
    by_spelling = {normalise_identifier(name): name for name in names}
    matched = [by_spelling.pop(normalise_identifier(p), None) for p in parameters[: len(names)]]
    if len(matched) < len(names) or len(by_spelling) > _MAX_PERMUTED_COUNT:
        return
    for permutation in map(iter, itertools.permutations(by_spelling.values())):
        order = [name or next(permutation) for name in matched]
        receivers = [
            f"its {parameter} receives {name}"
            for parameter, name, source in zip(parameters, names, order, strict=False)
            if name != source
        ]
        if receivers:
            text = (
                "has its parameters in another order. Arguments are passed by position, so "
                f"{format_list(receivers)}"
            )
            apply = functools.partial(_reorder, names, order)
            yield Transform("order", text, apply, kind_name="signature")


def apply_transforms(transforms: Sequence[Transform], inputs: Inputs) -> Inputs:
    """Apply the `transforms` of single inputs, and then those of all `inputs` at once."""
    for transform in sorted(transforms, key=lambda transform: transform.name is None):
        if transform.name is None:
            inputs = transform.apply(inputs, inputs)
        else:
            inputs = inputs | {transform.name: transform.apply(inputs[transform.name], inputs)}
    return inputs
