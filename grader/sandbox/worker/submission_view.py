"""The `submission` that a test driver gets."""

from collections.abc import Callable, Sequence
from typing import Any

from grader.submission.records import normalise_identifier

Scope = dict[str, Any]


class SubmissionView:
    """Reads top-level names with `resolve_name`, which raises if a name is undefined.

    Assigning to an attribute replaces that object in `scopes`, the modules' globals, for the rest
    of the call. That lets a driver see whether the code calls its own helper.
    """

    __slots__ = ("_replaced", "_resolve_name", "_scopes")
    _replaced: list[tuple[str, Scope, str, Any]]  # attribute, scope, spelling, original value
    _resolve_name: Callable[[str], Any]
    _scopes: Sequence[Scope]

    def __init__(self, resolve_name: Callable[[str], Any], scopes: Sequence[Scope]) -> None:
        for slot, value in zip(self.__slots__, ([], resolve_name, scopes), strict=True):
            object.__setattr__(self, slot, value)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._resolve_name(name)

    def __setattr__(self, name: str, value: Any) -> None:
        original, normalised_name = self._resolve_name(name), normalise_identifier(name)
        for scope in self._scopes:
            for spelling, current in list(scope.items()):
                is_same_name = normalise_identifier(spelling) == normalised_name
                if current is original and (is_same_name or callable(original)):
                    self._replaced.append((name, scope, spelling, original))
                    scope[spelling] = value

    def __delattr__(self, name: str) -> None:
        """`unittest.mock.patch.object` undoes its patch this way."""
        restore_names(self, name)


def restore_names(view: SubmissionView, only_name: str | None = None) -> None:
    """Undo the assignments to the attributes of `view`, or to `only_name`."""
    for index in reversed(range(len(view._replaced))):
        if only_name in (None, view._replaced[index][0]):
            _, scope, spelling, original = view._replaced.pop(index)
            scope[spelling] = original
