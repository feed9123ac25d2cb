"""Hashes of the intermediate values of a call, and of the variables that hold them.

Of several plausible patches, the one whose values are most like a correct solution's is the
likeliest fix. The others only cancel one error with another. Built cases store these hashes.
"""

import zlib
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from grader.values.types.array import to_array


class _Fingerprint(NamedTuple):
    unordered: str  # the same for any shape or order of the entries
    exact: str


def _compute_fingerprint(value: Any) -> _Fingerprint | None:
    array = to_array(value)
    if array is None or array.dtype.kind not in "biuf":
        return None
    flat = array.ravel().astype(float)
    unordered = f"{flat.size} {round(flat.sum(), 9) + 0:.5g} {flat @ flat:.5g}"
    order = round(flat @ np.arange(flat.size), 7) + 0
    return _Fingerprint(unordered, f"{unordered} {order:.5g} {array.shape} {array.dtype == float}")


def _hash_strings(*strings: str) -> int:
    return zlib.crc32(" ".join(strings).encode())


def has_binding(reference_hashes: Collection[int], name: str, value: Any) -> bool:
    """Return whether a variable `name` holds the entries of `value` in `reference_hashes`."""
    fingerprint = _compute_fingerprint(value)
    return bool(
        fingerprint and _hash_strings(name.lower(), fingerprint.unordered) in reference_hashes
    )


class ValueSpectrum:
    def __init__(self) -> None:
        self._value_hashes: set[int] = set()
        self._bindings: set[tuple[str, str]] = set()  # variable name and fingerprint

    def record_value(self, value: Any) -> None:
        if fingerprint := _compute_fingerprint(value):
            self._value_hashes.add(_hash_strings(fingerprint.exact))

    def record_variables(self, variables: dict[str, Any]) -> None:
        for name, value in variables.items():
            self._bindings.update((name.lower(), key) for key in _compute_fingerprint(value) or ())

    def compute_hashes(self) -> set[int]:
        names = {_hash_strings(name) for name, _ in self._bindings}
        return self._value_hashes | names | {_hash_strings(*pair) for pair in self._bindings}

    def count_misnamed_variables(self, reference_hashes: Collection[int]) -> int:
        """Count the names in `reference_hashes` that are bound to another value here."""
        shared = (pair for pair in self._bindings if _hash_strings(pair[0]) in reference_hashes)
        return sum(_hash_strings(*pair) not in reference_hashes for pair in shared)

    def count_lost_values(self, patched: "ValueSpectrum", reference_hashes: Collection[int]) -> int:
        """Count the values in `reference_hashes` that occur here, but not in `patched`."""
        lost_hashes = self._value_hashes - patched._value_hashes
        return sum(value_hash in reference_hashes for value_hash in lost_hashes)
