"""The messages between the grader and the worker that analyses failures."""

from msgspec import Struct

from grader.assignment.records import Case, Part
from grader.diagnosis.diagnostics import Diagnostic
from grader.sandbox.protocol import CallResult
from grader.scoring.orientation import Orientation
from grader.submission.records import Statement


class FailingPart(Struct, frozen=True):
    """A part, with its public cases and their outcomes."""

    part: Part
    orientation: Orientation
    cases: tuple[Case, ...]  # checks share cases and outcomes, so each is sent once
    outcomes: tuple[CallResult, ...]
    runs: dict[int, list[tuple[int, int]]]  # by check, the indices of each case and its outcome
    failing: tuple[int, ...]
    wrong_helpers: tuple[str, ...]  # the part is analysed only once these are patched


class DiagnosisRequest(Struct, frozen=True):
    statements: tuple[Statement, ...]  # in the order of the bundle's code
    parts: tuple[Part, ...]
    judges: str
    failing_parts: tuple[FailingPart, ...]
    passed: tuple[str, ...]


class CheckDiagnostic(Struct, frozen=True, tag=True):
    part: str
    check_index: int
    diagnostic: Diagnostic
    cause_index: int = 0  # within the part
    is_masked: bool = False  # by an earlier cause, so the check's scored results do not show it
