"""The user-facing exception, and spelling suggestions for its messages."""

import difflib
from collections.abc import Iterable


class UsageError(Exception):
    """Invalid arguments or files. The message names the cause; commands print it and exit 2."""


def find_nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the item of `choices` most similar to `word`, if its similarity reaches `cutoff`."""
    choices_by_casefold = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold(), choices_by_casefold, n=1, cutoff=cutoff)
    return choices_by_casefold[matches[0]] if matches else None


def format_suggestion(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that suggests the item of `choices` nearest to `word`, or "" if none."""
    match = find_nearest(word, choices)
    return f" Did you mean {match}?" if match else ""
