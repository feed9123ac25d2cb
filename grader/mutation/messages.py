"""The messages between `verify` and the worker that runs mutants."""

from typing import Literal

from msgspec import Struct

from grader.assignment.records import Case, Part
from grader.submission.records import Statement

# An "incompetent" mutant does not load, or runs far longer than the solution.
MutantOutcome = Literal[
    "killed", "killed_by_hidden", "survived", "equivalent", "incompetent", "skipped"
]


class MutationRequest(Struct, frozen=True):
    statements: tuple[Statement, ...]
    part: Part
    judges: str
    # The cases of each check, by the outcome of failing one of them. They are run in order.
    stages: dict[MutantOutcome, tuple[tuple[Case, ...], ...]]
    start_index: int
    given_lines: frozenset[int] = frozenset()  # of code that students do not write


class Mutant(Struct, frozen=True, tag=True):
    index: int
    total_count: int
    outcome: MutantOutcome
    line: int
    diff: str
