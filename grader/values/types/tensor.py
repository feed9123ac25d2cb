"""PyTorch tensors, which are compared as arrays. Comparing needs no PyTorch."""

import importlib
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.results import Shown
from grader.values.base import Array, Comparer, Decode, OutputComparison, Sanitiser
from grader.values.tolerance import Tolerance
from grader.values.types.array import ArrayType
from grader.values.types.unsupported import UnsupportedValue

# By bytes per number. The default tolerance is within the rounding error of these types.
_DEFAULT_TOLERANCES = {2: Tolerance(1e-2, 1e-3), 4: Tolerance(1e-4, 1e-5)}


class TensorData(np.ndarray[Any, Any]):
    """A tensor's entries. An array that is derived from it stands for a tensor too."""

    requires_grad: bool

    def __array_finalize__(self, source: Any) -> None:
        self.requires_grad = getattr(source, "requires_grad", False) and self.dtype.kind in "fc"


def _to_tensor_data(value: Any) -> TensorData:
    if isinstance(value, TensorData):
        return value
    tensor = value.detach().to_dense()
    if tensor.is_floating_point() and str(tensor.dtype)[6:] not in np.sctypeDict:
        tensor = tensor.float()  # NumPy has no bfloat16
    data = np.array(tensor.numpy(force=True)).view(TensorData)
    data.requires_grad = value.requires_grad is True
    return data


class TensorType(ArrayType):
    def preload_library(self) -> None:
        if "torch" in sys.modules:  # the first optimiser imports this, which exceeds the timeout
            importlib.import_module("torch._dynamo")

    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        byte_count = (
            value.nbytes if isinstance(value, TensorData) else value.numel() * value.element_size()
        )
        if byte_count > sanitiser.remaining_bytes:
            return UnsupportedValue(f"a huge tensor of shape {tuple(value.shape)}")
        sanitiser.consume(byte_count + 16 + 8 * value.ndim)
        return _to_tensor_data(value)

    def encode_value(self, value: Any) -> bytes:
        data = _to_tensor_data(value)
        encoded: bytes = super().encode_value(np.asarray(data))
        return encoded + bytes([data.requires_grad])

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        tensor = super().decode_value(data[:-1], decode).view(TensorData)
        tensor.requires_grad = data[-1] == 1
        return tensor

    def restore_object(self, value: TensorData) -> Any:
        import torch

        return torch.tensor(np.asarray(value), requires_grad=value.requires_grad)

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        array = self.to_array(expected)
        if array.dtype.kind == "f" and comparer.tolerance == Tolerance():
            tolerance = _DEFAULT_TOLERANCES.get(array.itemsize, comparer.tolerance)
            comparer = comparer.with_tolerance(tolerance)
        return comparer.compare(name, actual, array)

    def describe_value(self, value: Any) -> str:
        return f"a tensor of shape {tuple(value.shape)}"

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        shown = super().format_value(name, value, mismatch_mask, digits)
        gradient = ", requires_grad=True" if value.requires_grad else ""
        return replace(shown, note=f"tensor, {self.to_array(value).dtype}{gradient}")

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        array, prefix = self.to_array(value), "torch.tensor("
        entries = super().format_literal(array, indent + 4, digits).removeprefix("np.array(")[:-1]
        is_default = array.dtype.name in ("float32", "int64", "bool")
        options = "" if is_default else f", dtype=torch.{array.dtype.name}"
        return f"{prefix}{entries}{options}{', requires_grad=True' * value.requires_grad})"

    def to_array(self, value: Any) -> Array:
        return np.asarray(_to_tensor_data(value))

    def from_array(self, array: Array, original: Any) -> TensorData:
        return array.view(TensorData)
