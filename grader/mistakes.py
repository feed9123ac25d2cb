"""The decorator for an assignment's `mistakes.py`."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def mistake(part: str, cause: str) -> Callable[[F], F]:
    """Register an incorrect implementation of `part`. `cause` completes "these students' code ...".

    It is a function or a class. Its docstring is the explanation, and "Next:" starts the next step.
    """

    def decorate(function: F) -> F:
        setattr(function, "mistake", (part, cause))  # noqa: B010 (a class has no writable vars)
        return function

    return decorate
