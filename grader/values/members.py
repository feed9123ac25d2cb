"""What set members and dict keys share: they must be hashable, and are matched by lookup."""

from collections import Counter
from typing import Any

from grader.values.base import Sanitiser

_MAX_HASH_COLLISION_COUNT = 256
_SIGNIFICANT_DIGITS = 9


def sanitise_member(member: Any, sanitiser: Sanitiser) -> Any:
    return _make_hashable(sanitiser.sanitise(member))


def _make_hashable(value: Any) -> Any:
    return tuple(map(_make_hashable, value)) if isinstance(value, list | tuple) else value


def normalise_member(member: Any) -> Any:
    """`member` with its floats rounded, so that 0.1 + 0.2 finds 0.3."""
    if isinstance(member, float):
        if member != member:
            return (float, "nan")
        return member if member.is_integer() else float(f"{member:.{_SIGNIFICANT_DIGITS}g}")
    if isinstance(member, tuple | frozenset):
        return type(member)(map(normalise_member, member))
    return member


def validate_members(members: list[Any]) -> list[Any]:
    """Reject decoded `members` that are unhashable, or would make a hash table quadratic."""
    count = max(Counter(map(hash, members)).values(), default=0)
    if count > _MAX_HASH_COLLISION_COUNT:
        raise ValueError(f"{count} members share a hash, which exceeds {_MAX_HASH_COLLISION_COUNT}")
    return members
