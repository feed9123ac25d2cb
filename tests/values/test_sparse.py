import numpy as np
import pytest
import scipy.sparse
from msgspec import msgpack

from grader.values.codec import DecodeError, decode_any, encode, restore_objects
from grader.values.formatting import format_comparison, format_literal
from tests.values.results import compare_results, get_mismatch_kinds

DENSE = np.array([[0, 2.5, 0], [1, 0, 0]])
FORMATS = ("bsr", "coo", "csc", "csr", "dia", "dok", "lil")


@pytest.mark.parametrize("kind", ["array", "matrix"])
@pytest.mark.parametrize("layout", FORMATS)
def test_each_format_is_an_input_and_a_result(layout, kind):
    matrix = getattr(scipy.sparse, f"{layout}_{kind}")(DENSE)
    for copy in (restore_objects(matrix), eval(format_literal(matrix))):
        assert (type(copy), copy.toarray().tolist()) == (type(matrix), DENSE.tolist())
    assert get_mismatch_kinds(matrix, scipy.sparse.csr_array(DENSE)) == [None]
    assert get_mismatch_kinds(2 * matrix, matrix) == ["values"]
    assert get_mismatch_kinds(DENSE, matrix) == get_mismatch_kinds(matrix.T, matrix) == ["type"]


def test_duplicates_are_summed_and_explicit_zeros_ignored():
    matrix = scipy.sparse.coo_array(([2, 0.5, 1, 0], ([0, 0, 1, 1], [1, 1, 0, 2])))
    assert get_mismatch_kinds(matrix, scipy.sparse.csr_array(DENSE)) == [None]


def test_a_large_matrix_is_compared_and_shown_by_its_entries():
    def create_matrix(column):
        return scipy.sparse.coo_array(([1.0, 2.0], ([0, 5], [0, column])), shape=(10**9, 10**9))

    assert get_mismatch_kinds(create_matrix(7), create_matrix(7)) == [None]
    comparison = format_comparison(compare_results(create_matrix(8), create_matrix(7))[0])
    assert comparison.yours.row_labels == ("(0, 0)", "(5, 7)", "(5, 8)")
    assert comparison.yours.rows == (("1.0",), ("0.0",), ("2.0",))
    assert comparison.yours.differing == ((1, 0), (2, 0))


@pytest.mark.parametrize(
    ("class_name", "shape", "indices"),
    [
        ("load_npz", [2, 2], [0, 1]),
        ("csr_array", [2, 2], [0, 4]),
        ("csr_array", [2, 2], [1, 1]),
        ("csr_array", [2, 2], [-1, 1]),
        ("csr_array", [2, 2], [1]),
        ("csr_array", [2**62, 2**62], [0, 1]),
    ],
)
def test_a_malformed_matrix_is_rejected(class_name, shape, indices):
    content = encode([class_name, shape, np.array(indices), np.ones(2)])
    with pytest.raises(DecodeError):
        decode_any(msgpack.encode(msgpack.Ext(13, content)))
