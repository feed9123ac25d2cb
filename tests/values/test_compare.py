import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as npst

from grader.values.comparison import compare_outputs
from grader.values.formatting import format_comparison
from grader.values.tolerance import Tolerance
from grader.values.types.unsupported import UnsupportedValue

quick_settings = settings(derandomize=True, max_examples=150, deadline=None, database=None)
shapes = npst.array_shapes(min_dims=0, max_side=4)
finite_arrays = npst.arrays(float, shapes, elements=st.floats(-1e6, 1e6))
VECTOR = np.array([1.0, 2.0, 3.0])


def compare_kinds(*arguments, **options):
    return [output.mismatch_kind for output in compare_outputs(*arguments, **options)]


@pytest.mark.parametrize(
    ("actual", "expected", "exact_kind", "lenient_kind"),
    [
        (VECTOR[:, None], VECTOR, "shape", None),
        (VECTOR[None], VECTOR, "shape", None),
        (np.array([[2.0]]), 2.0, "shape", None),
        (2.0, np.full(3, 2.0), "shape", "shape"),
        (np.ones((3, 3)), np.ones(3), "shape", "shape"),
        (np.ones((3, 2)), np.ones((2, 3)), "shape", "shape"),
        ([1, 2, 3], VECTOR, None, None),
        (VECTOR, np.array([1, 2, 3]), None, None),
        (1_000_001, 1_000_000, "values", "values"),
        (VECTOR * np.nan, VECTOR, "finite", "finite"),
        (np.inf, 1.0, "finite", "finite"),
        (np.inf, np.inf, None, None),
        (5.0, np.inf, "values", "values"),
        (VECTOR + 1j, VECTOR, "values", "values"),
        (None, VECTOR, "type", "type"),
        ("1.0", 1.0, "type", "type"),
        ([1, [2, 3]], VECTOR, "type", "type"),
        (UnsupportedValue("anything"), VECTOR, "type", "type"),
        ({"a": 1}, {"b": 1}, "type", "type"),
        ({"b": 1, "extra": 2}, {"b": 1}, None, None),
    ],
)
def test_type_then_shape_then_finiteness_then_values(actual, expected, exact_kind, lenient_kind):
    assert compare_kinds(actual, expected) == [exact_kind]
    assert compare_kinds(actual, expected, exact_shapes=False) == [lenient_kind]


def test_several_results_are_compared_by_name():
    outputs = compare_outputs([1.0, {"dw": VECTOR}], [2.0, {"dw": VECTOR}], ("J", "grads"))
    assert [(o.name, o.mismatch_kind) for o in outputs] == [("J", "values"), ("grads['dw']", None)]
    assert compare_kinds(1.0, [1.0, VECTOR], ("J", "grad")) == ["type"]


@quick_settings
@given(npst.arrays(float, shapes))
def test_an_array_equals_itself(array):
    assert compare_kinds(array.copy(), array) == [None]


@quick_settings
@given(shapes, shapes)
def test_nothing_is_ever_broadcast(first_shape, second_shape):
    assert (compare_kinds(np.ones(first_shape), np.ones(second_shape)) == [None]) == (
        first_shape == second_shape
    )
    if np.prod(first_shape) != np.prod(second_shape):
        assert compare_kinds(np.ones(first_shape), np.ones(second_shape), exact_shapes=False) == [
            "shape"
        ]


@quick_settings
@given(finite_arrays, st.integers(0, 999), st.sampled_from([0.9, 1.1]))
def test_one_entry_past_the_tolerance_is_found_and_shown(expected, index, tolerance_ratio):
    tolerance, actual = Tolerance(), expected.copy()
    index %= actual.size
    actual.flat[index] += tolerance_ratio * (
        tolerance.absolute + tolerance.relative * abs(actual.flat[index])
    )
    (output,) = compare_outputs(actual, expected)
    assert bool(output.mismatch_kind) == (tolerance_ratio > 1)
    if output.mismatch_kind:
        assert np.flatnonzero(output.mismatch_mask).tolist() == [index]
        comparison = format_comparison(output)
        assert all(
            comparison.yours.rows[r][c] != comparison.expected.rows[r][c]
            for r, c in comparison.yours.differing
        )
