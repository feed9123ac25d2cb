"""How close two numbers must be. Kept apart, because reading an exercise needs no NumPy."""

from msgspec import Struct


class Tolerance(Struct, frozen=True, forbid_unknown_fields=True):
    relative: float = 1e-5
    absolute: float = 1e-6
