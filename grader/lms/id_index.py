"""Looking up an id that a user typed, or that a spreadsheet reformatted."""

import re
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from grader.lms.filenames import casefold_unicode

_T = TypeVar("_T", bound=Hashable)


class IdIndex(Generic[_T]):
    """A multimap from id to value, built from (id, value) `pairs`. Empty ids are left out."""

    def __init__(self, pairs: Iterable[tuple[str, _T]]) -> None:
        self._exact: dict[str, set[_T]] = {}
        self._normalised: dict[str, set[_T]] = {}
        for key, value in pairs:
            if key:
                self._exact.setdefault(key, set()).add(value)
                self._normalised.setdefault(_normalise_id(key), set()).add(value)

    def find_matches(self, key: str) -> set[_T]:
        """Return the exact matches of `key`, or else those that differ in case or zero padding."""
        return set(self._exact.get(key) or self._normalised.get(_normalise_id(key)) or ())


def _normalise_id(key: str) -> str:
    key = " ".join(casefold_unicode(key).split())
    number = re.fullmatch(r"0*(\d+?)([.,]0+)?", key)
    return number[1] if number else key
