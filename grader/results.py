"""What grading one submission produces: plain data, ready to show or to store.

Everything in a `Result` may be shown to its student. Any text in it may be the student's own.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Verdict = Literal[
    "passed",
    "wrong",
    "raised",
    "not_started",
    "missing",
    "blocked",
    "timed_out",
    "out_of_memory",
    "crashed",
    "grader_error",
    "pending",  # a manual part that staff have not scored
    "scored",  # a manual part that they have
]
Group = Literal["values", "robustness"]


class Source(Struct, frozen=True):
    """A file, or one cell of a notebook, as the student sees it. Lines end in a line feed."""

    file: str
    text: str
    cell: int | None = None  # counted from 1, over cells of every type

    def get_location(self, line: int | None) -> "Place":
        return Place(self.file, line, self.cell)


class Place(Struct, frozen=True):
    file: str
    line: int | None = None  # counted from 1, within the cell if there is one
    cell: int | None = None

    def __str__(self) -> str:
        cell = f", cell {self.cell}" if self.cell else ""
        return self.file + cell + (f", line {self.line}" if self.line else "")


class Operand(Struct, frozen=True):
    name: str  # the student's own expression
    shape: tuple[int, ...]


class Broadcast(Struct, frozen=True):
    """Two arrays that met. `result` is None when their shapes did not fit."""

    left: Operand
    right: Operand
    result: tuple[int, ...] | None


class Finding(Struct, frozen=True):
    """One cause of lost points, or one piece of advice."""

    kind: str
    message: str  # what happened, then why; paragraphs are separated by a blank line
    next_step: str = ""
    cause: str = ""  # a few words, the same for all who make this mistake; empty if unnamed
    file: str | None = None
    line: int | None = None
    cell: int | None = None
    columns: tuple[int, int] | None = None  # the expression on that line, as a slice of it
    related: tuple[Place, ...] = ()  # other lines that it mentions; in doubt, if `line` is None
    broadcast: Broadcast | None = None


def attach_location(finding: Finding, location: Place | None) -> Finding:
    if not location:
        return finding
    return replace(finding, file=location.file, line=location.line, cell=location.cell)


class Shown(Struct, frozen=True):
    """A value laid out as a table. A number is one entry, and a rank-1 array is one row."""

    name: str
    summary: str  # such as "shape (5, 4)", "a number" or "None"
    rows: tuple[tuple[str, ...], ...] = ()
    differing: tuple[tuple[int, int], ...] = ()  # (row, column) in `rows`
    shortened: bool = False
    row_labels: tuple[str, ...] = ()  # one for each of `rows`, unless it is an array
    column_labels: tuple[str, ...] = ()
    note: str = ""  # such as "tensor, float32"


class Comparison(Struct, frozen=True):
    yours: Shown
    expected: Shown
    right: bool


class Failure(Struct, frozen=True):
    """The first case that a check failed."""

    call: str  # such as "sigmoid(z)"
    summary: str  # one sentence that says what happened
    inputs: tuple[Shown, ...] = ()
    outputs: tuple[Comparison, ...] = ()
    raised_at: Place | None = None
    printed: str = ""
    driver_source: str = ""  # the test driver that made the calls, if there is one
    driver_line: int | None = None  # the step that raised, counted from 1 in `driver_source`


class CheckResult(Struct, frozen=True):
    title: str
    group: Group
    points: float  # what it is worth; only "passed" and "void" earn them
    status: Literal["passed", "void", "failed", "failed_hidden", "not_run"]
    failure: Failure | None = None  # a public case, or None when there is none to show


class AnswerBlock(Struct, frozen=True):
    """One cell of a manual part's answer, or one of that cell's saved outputs."""

    # "text/markdown", "text/x-python", "text/plain", "text/html", "text/latex" or an image type
    media_type: str
    content: str  # base64 for an image, SVG included


class Adjustment(Struct, frozen=True):
    """An instructor's change to a score, or a comment when `change` is 0."""

    what: str  # such as "2 days late"
    change: float
    reason: str = ""


class PartResult(Struct, frozen=True):
    name: str
    score: float
    max_score: float
    verdict: Verdict
    findings: tuple[Finding, ...] = ()  # likeliest cause first
    checks: tuple[CheckResult, ...] = ()
    blocked_by: tuple[str, ...] = ()  # failed parts that may be costing this one points
    marked_with: tuple[str, ...] = ()  # failed parts that the reference's versions stood in for
    fingerprint: str = ""  # equal for submissions that give the same wrong outputs
    adjusted_score: float | None = None  # what staff gave in place of `score`
    answer: tuple[AnswerBlock, ...] = ()  # of a manual part; empty if it is not filled in
    rubric: tuple[Adjustment, ...] = ()  # the items and comments behind a manual part's `score`

    @property
    def final_score(self) -> float:
        return self.score if self.adjusted_score is None else self.adjusted_score

    @property
    def is_manual(self) -> bool:
        return self.verdict in ("pending", "scored")


class Note(Struct, frozen=True):
    """Something to know about how the submission was read. It costs nothing."""

    kind: str
    message: str
    for_staff: bool = False  # whether an instructor should also take a look


class Figure(Struct, frozen=True, tag=True):
    label: str
    text: str  # such as "96.4%"


class Curves(Struct, frozen=True, tag=True):
    label: str
    x_label: str
    x: tuple[float, ...]
    yours: tuple[float | None, ...]  # None where the value is not finite
    expected: tuple[float | None, ...] = ()


class Images(Struct, frozen=True, tag=True):
    label: str
    tiles: tuple[tuple[tuple[float, ...], ...], ...]  # each scaled into -1..1
    captions: tuple[str, ...] = ()


class Picture(Struct, frozen=True, tag=True):
    title: str
    caption: str
    panels: tuple[Figure | Curves | Images, ...]


class Result(Struct, frozen=True):
    id: str
    assignment: str
    title: str
    build: str
    score: float  # after adjustments
    raw_score: float
    max_score: float
    parts: tuple[PartResult, ...]
    public_only: bool  # a self-check: hidden cases were not run
    name: str = ""  # the student's name, when the download gives one
    sources: tuple[Source, ...] = ()  # the files and cells that were graded or pointed at
    notes: tuple[Note, ...] = ()
    advice: tuple[Finding, ...] = ()
    pictures: tuple[Picture, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    is_total_overridden: bool = False  # staff set `score`, so it is final whatever the parts are

    @property
    def passed(self) -> bool:
        """Whether every autograded part passed."""
        return all(part.verdict == "passed" or part.is_manual for part in self.parts)

    @property
    def pending_points(self) -> float:
        """What the unscored manual parts are worth. Until that is 0, `score` is not final."""
        if self.is_total_overridden:
            return 0.0
        return round(sum(part.max_score for part in self.parts if part.verdict == "pending"), 2)

    @property
    def at_least(self) -> bool:
        """Whether grading, which charges a mistake once, may give more than this score."""
        return self.public_only and any(part.blocked_by for part in self.parts)

    @property
    def grader_failed(self) -> bool:
        return any(part.verdict == "grader_error" for part in self.parts)


class StaffFailure(Struct, frozen=True):
    """A failure on a hidden case, or in a run that held reference code."""

    part: str
    check: str
    failure: Failure


class GradingRecord(Struct, frozen=True):
    """A result, with what only staff may see kept apart from it."""

    result: Result
    hidden_failures: tuple[StaffFailure, ...] = ()
    traceback: str = ""  # ours, after a grader error
    staff_findings: dict[str, Finding] = {}  # by part, from runs that held reference code
