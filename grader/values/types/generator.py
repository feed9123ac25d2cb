"""NumPy's random `Generator` as an input. Each call gets one in the stored state."""

from typing import Any

import numpy as np

from grader.values.base import Decode, Sanitiser, ValueType
from grader.values.codec import encode
from grader.values.types.unsupported import describe_object

_BIT_GENERATORS = {
    name: getattr(np.random, name) for name in ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")
}


class StoredGenerator(np.random.Generator):
    """Encodes as it was stored, because drawing from an argument does not count as changing it."""

    stored_state: bytes


class GeneratorType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        return describe_object(value)  # a generator is an input, never a result

    def encode_value(self, value: Any) -> bytes:
        if isinstance(value, StoredGenerator) and hasattr(value, "stored_state"):
            return value.stored_state
        return encode(value.bit_generator.state)

    def decode_value(self, data: memoryview, decode: Decode) -> StoredGenerator:
        state = decode(data)
        if type(state) is not dict:
            raise ValueError(f"a generator's state must be a dict, not {type(state).__name__}")
        # spawn() uses the seed and not the state, so the seed depends on the state too.
        bit_generator = _BIT_GENERATORS[state["bit_generator"]](list(data[:128]))
        bit_generator.state = state
        generator = StoredGenerator(bit_generator)
        generator.stored_state = bytes(data)
        return generator

    def describe_value(self, value: Any) -> str:
        return "a NumPy random Generator"

    def format_literal(self, value: Any, indent: int, digits: int) -> str:
        return "np.random.default_rng(...)"  # no seed gives its state
