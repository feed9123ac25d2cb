"""What a detector reports."""

from typing import Literal

from msgspec import Struct

from grader.results import Broadcast
from grader.sandbox.protocol import StackFrame

CONVENTION_PRIORITY = 45
TRAINING_PRIORITY, OUTPUT_RELATION_PRIORITY, LOWEST_PRIORITY = 100, 150, 1000


class DiagnosticKind(Struct, frozen=True):
    """How the resolver treats a diagnostic. In both priorities, the lowest number wins."""

    name: str  # becomes `Finding.kind`
    priority: int  # as the explanation
    location_priority: int | None = LOWEST_PRIORITY  # as the blamed line; None never blames it
    # "complete" replaces the whole message. "location" is shown when its line is blamed, and
    # "candidates" when no line is. "preface" precedes the summary of the failure.
    role: Literal["explanation", "complete", "preface", "location", "candidates"] = "explanation"
    supplements: tuple[int, int] | None = None  # shown beside explanations in this priority range
    supersedes: tuple[str, ...] = ()  # the names of the kinds that it removes
    overrides_cause: bool = False
    vetoes_location: bool = False
    is_own_fault: bool = False  # a failing helper cannot explain it
    is_conclusive: bool = False  # it explains all wrong values, so no later detector runs
    is_symptom: bool = False  # its location is where the code stopped, which may not be the cause


class Diagnostic(Struct, frozen=True):
    kind: DiagnosticKind
    text: str = ""
    next_step: str = ""
    cause: str = ""
    location: StackFrame | None = None
    related: tuple[StackFrame, ...] = ()
    broadcast: Broadcast | None = None


SIGNATURE = DiagnosticKind("signature", 20, location_priority=2, role="complete", is_own_fault=True)
KNOWN_MISTAKE = DiagnosticKind(
    "known_mistake", 70, supplements=(0, LOWEST_PRIORITY), overrides_cause=True, is_own_fault=True
)
