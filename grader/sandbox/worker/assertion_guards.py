"""Keeps patched functions and objects that equal everything out of a test's own computation."""

import builtins
import math
from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

import numpy as np

# By module name, as they are before a notebook runs.
_ORIGINALS = {module.__name__: dict(vars(module)) for module in (builtins, math, np, np.linalg)}
_MAX_DEPTH = 6


def get_original(module: str, name: str, current: Any) -> Any:
    """The function `name` of `module`, where the submission has replaced it with `current`."""
    is_star_imported = module == "builtins" and current is _ORIGINALS["numpy"].get(name)
    if is_star_imported or not callable(current):
        return current
    return _ORIGINALS.get(module, {}).get(name, current)


def _list_custom_objects(value: Any, depth: int) -> Iterator[Any]:
    """The objects in `value` whose `__eq__` is written in Python."""
    if isinstance(type(value).__eq__, FunctionType):
        yield value
    elif depth < _MAX_DEPTH and isinstance(value, list | tuple | set | frozenset | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _list_custom_objects(item, depth + 1)


def require_comparable(value: Any) -> Any:
    """Return `value`. Raises TypeError if it is or holds an object that equals everything."""
    for item in _list_custom_objects(value, 0):
        equals_everything = False
        with suppress(Exception):  # an `__eq__` may expect its own class
            equals_everything = (item == object()) is True
        if equals_everything:
            raise TypeError(f"an object of type {type(item).__name__} equals every other object")
    return value
