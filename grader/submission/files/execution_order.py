"""The order in which a saved notebook's cells ran, as its execution counts record it."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from grader.results import Source

_BOUND_NAME = re.compile(
    r"^(?:%time +)?(?:(?:def|class) +(\w+)|(\w++)(?:[.\[][^=\n(]*+)? *+[-+*/]{0,2}=(?!=))", re.M
)
_IMPORT = re.compile(r"^(?:import|from) ", re.MULTILINE)


def sort_by_execution(execution_counts: Mapping[Source, int | None]) -> list[Source]:
    """The cells in an order that leaves the definitions that the kernel had.

    `execution_counts` is in document order, with None for a cell that was not run. A repeated
    count means several kernel sessions, whose order is unknown, so document order is kept.
    """
    executed = {cell: count for cell, count in execution_counts.items() if count}
    if not executed or len(set(executed.values())) < len(executed):
        return list(execution_counts)
    bound_names = {cell: _find_bound_names(cell) for cell in execution_counts}
    executed_names = Counter(name for cell in executed for name in bound_names[cell])
    sort_keys: dict[Source, float] = {}
    latest_count = 0
    for cell, count in execution_counts.items():
        latest_count = max(latest_count, count or 0)
        # A cell that did not run follows those above it, but never overrides one that ran.
        is_overridden = any(name in executed_names for name in bound_names[cell])
        sort_keys[cell] = count or (0 if is_overridden else latest_count)
    # A count records only the last run. A setup cell that was run again also ran before the
    # cells below it, which may need it.
    setup_cells = set(_find_setup_cells(bound_names, executed_names))
    earliest_below = math.inf
    for cell in reversed(sort_keys):
        earliest_below = min(earliest_below, sort_keys[cell] or math.inf)
        if cell in setup_cells:
            sort_keys[cell] = min(sort_keys[cell], earliest_below)
    return sorted(execution_counts, key=sort_keys.__getitem__)


def _find_bound_names(cell: Source) -> set[str]:
    return {declared or assigned for declared, assigned in _BOUND_NAME.findall(cell.text)}


def _find_setup_cells(
    bound_names: Mapping[Source, set[str]], executed_names: Counter[str]
) -> Iterator[Source]:
    """Imports and definitions that mention no name whose value depends on the order of running."""
    unsettled_names = set().union(*bound_names.values())
    for cell, names in bound_names.items():
        unique_names = {name for name in names if executed_names[name] <= 1}
        mentioned_names = set(re.findall(r"\w+", cell.text)) - unique_names
        if (names or _IMPORT.search(cell.text)) and mentioned_names.isdisjoint(unsettled_names):
            unsettled_names -= names
            yield cell
