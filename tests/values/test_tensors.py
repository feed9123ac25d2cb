import numpy as np
import pytest

from grader.values.codec import decode_any, encode, restore_objects
from grader.values.formatting import format_literal, format_value
from grader.values.sanitising import sanitise_value
from grader.values.tolerance import Tolerance
from tests.values.results import get_mismatch_kinds, import_torch, send_result

torch = import_torch()


@pytest.mark.parametrize(
    "tensor",
    [
        torch.tensor([[1.5, 2], [3, 4]], requires_grad=True),
        torch.tensor(2.5, dtype=torch.float64),
        torch.arange(6).reshape(2, 3).T,
        torch.tensor([True, False]),
    ],
)
def test_a_tensor_is_an_identical_input_and_literal(tensor):
    stored = decode_any(encode({"x": (tensor,)}))["x"][0]
    for copy in (restore_objects(stored), eval(format_literal(stored))):
        torch.testing.assert_close(copy, tensor, rtol=0, atol=0)
        assert (copy.requires_grad, copy.is_leaf) == (tensor.requires_grad, True)


def test_backward_does_not_count_as_changing_an_input():
    tensor = restore_objects(torch.ones(2, requires_grad=True))
    data = encode(tensor)
    (tensor**2).sum().backward()
    assert (tensor.grad.tolist(), encode(tensor)) == ([2, 2], data)


def test_a_tensor_result_is_compared_by_its_entries():
    expected = torch.nn.Parameter(torch.eye(2)) * 2
    for actual in (2 * np.eye(2), expected.to_sparse(), expected.bfloat16(), list(expected)):
        assert get_mismatch_kinds(actual, expected) == [None]
    assert get_mismatch_kinds(expected + 1e-3, expected) == ["values"]
    assert get_mismatch_kinds(expected[0], expected) == ["shape"]
    assert format_value("W", send_result(expected)).note == "tensor, float32, requires_grad=True"


def test_float32_has_a_wider_tolerance_unless_one_is_set():
    expected = torch.zeros(2)
    assert get_mismatch_kinds(expected + 5e-6, expected) == [None]
    assert get_mismatch_kinds(expected + 5e-6, expected.double()) == ["values"]
    assert get_mismatch_kinds(expected + 5e-6, expected, tolerance=Tolerance(0, 1e-7)) == ["values"]


def test_a_huge_view_is_not_copied():
    assert "huge tensor" in sanitise_value(torch.ones(1).expand(10**12), 1000).description
