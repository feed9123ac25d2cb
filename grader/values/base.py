"""The `ValueType` extension point."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, Protocol

from msgspec import Struct
from numpy.typing import NDArray

from grader.results import Shown
from grader.values.tolerance import Tolerance

Array = NDArray[Any]
MismatchKind = Literal["type", "shape", "finite", "values"]
Decode = Callable[[memoryview], Any]


def require_list(decoded: Any) -> list[Any]:
    """For `decode_value`, since iterating over a forged value, such as a range, may never end."""
    if type(decoded) is not list:
        raise ValueError(f"expected a list, not {type(decoded).__name__}")
    return decoded


class Difference(Struct, frozen=True):
    """How two values that are not arrays differ. Each mask is for its side's `format_value`."""

    message: str  # a phrase that completes "it returned ...", or empty
    actual: Any
    expected: Any
    actual_mask: Array | None
    expected_mask: Array | None


class OutputComparison(Struct, frozen=True):
    """One named output. With a `mismatch_mask`, `actual` and `expected` are arrays of its shape."""

    name: str
    actual: Any
    expected: Any
    mismatch_kind: MismatchKind | None = None
    mismatch_mask: Array | None = None
    difference: Difference | None = None

    def belongs_to(self, result_name: str | None) -> bool:
        """Whether this output is the result `result_name`, lies inside it, or covers them all."""
        return result_name is None or result_name in self.name.partition("[")[0].split(", ")


class Comparer(Protocol):
    """The settings of one comparison, and the means to compare nested values."""

    tolerance: Tolerance
    exact_shapes: bool  # if False, (n,) equals (n, 1), and an array of one entry is a number

    def compare(self, name: str, actual: Any, expected: Any) -> Iterator[OutputComparison]: ...

    def is_equal(self, actual: Any, expected: Any) -> bool: ...

    def with_tolerance(self, tolerance: Tolerance) -> "Comparer": ...


class Sanitiser(Protocol):
    """The size limit of one value, and the means to sanitise nested values."""

    remaining_bytes: int

    def sanitise(self, value: Any) -> Any: ...

    def consume(self, byte_count: int) -> None:
        """Subtract `byte_count` from `remaining_bytes`, and abandon the value below zero."""


class ValueType:
    """All that the grader knows about one type. The defaults suit an immutable scalar."""

    def preload_library(self) -> None:
        """Do the library's slow first-use work before any call is timed, if it is imported."""

    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        """Convert `value`, which may be a student's subclass, to one with no student methods."""
        return value

    def encode_value(self, value: Any) -> Any:
        """The `bytes` of a MessagePack extension, or a value that MessagePack already knows."""
        return value

    def decode_value(self, data: memoryview, decode: Decode) -> Any:
        """Invert `encode_value`. `data` comes from a worker, so raise ValueError on any doubt.

        `decode` inverts `codec.encode`, for nested values.
        """
        raise ValueError(f"{type(self).__name__} has no MessagePack extension")

    def restore_object(self, value: Any) -> Any:
        """The library's own object, if `decode_value` gave `value` as plain data."""
        return value

    def compare_values(
        self, name: str, actual: Any, expected: Any, comparer: Comparer
    ) -> Iterator[OutputComparison]:
        """One comparison for each output in `expected`. `actual` may be of any type."""
        if type(actual) is not type(expected):
            yield OutputComparison(name, actual, expected, "type")
        else:
            yield OutputComparison(name, actual, expected, None if actual == expected else "values")

    def describe_value(self, value: Any) -> str:
        """A phrase that completes "it returned ..."."""
        return repr(value)[:200]

    def format_value(
        self, name: str, value: Any, mismatch_mask: Array | None, digits: int
    ) -> Shown:
        """`value` for the report, to `digits` significant digits, with `mismatch_mask` marked."""
        return Shown(name, self.describe_value(value))

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        """`value` as a Python expression that starts at column `indent`; "..." marks a gap."""
        return repr(value)

    def format_cell(self, value: Any, digits: int) -> str:
        """`value` as one entry of a table."""
        return self.format_literal(value, 0, digits)

    def to_array(self, value: Any) -> Array | None:
        """`value` as a numeric array, or None if it is not one."""
        return None

    def from_array(self, array: Array, original: Any) -> Any:
        """`array`, which `to_array` made of `original`, as a judge of this type receives it."""
        return original
