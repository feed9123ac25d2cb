"""The records that the store holds."""

from typing import Literal
from urllib.parse import quote

from msgspec import Struct

from grader.assignment.records import LatePolicy, ManualPart
from grader.lms.records import Student


class RunRecord(Struct, frozen=True):
    """The last run, with all that later commands need of the assignment."""

    assignment: str
    title: str
    build: str
    points: dict[str, float]  # by part
    late_policy: LatePolicy | None = None
    number: int = 1
    is_finished: bool = False
    stub: str = ""  # the code that every student was given
    manual_parts: tuple[ManualPart, ...] = ()
    # Each earlier value of `points`, after the time at which a run replaced it. Oldest first.
    past_points: tuple[tuple[float, dict[str, float]], ...] = ()

    @property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 2)

    def get_points_at(self, timestamp: float) -> dict[str, float]:
        return next((points for end, points in self.past_points if timestamp < end), self.points)


class StudentRecord(Struct, frozen=True):
    """What is stored about a student, apart from their attempts."""

    id: str
    file_stem: str  # names their report, and their directory under staff/
    report_hash: str = ""  # covers every input of their published files
    published_files: dict[str, str] = {}  # content hashes, by path
    # Hashes of the uploads that store version 1 replaced without keeping them.
    discarded_uploads: tuple[str, ...] = ()
    revision: int = 1  # increases whenever something that their score follows from changes
    published_revision: int = 0  # the one that their summary and files show


class Attempt(Struct, frozen=True):
    """One version of a student's work."""

    student: Student  # as the download describes them, with the LMS's ordering key
    number: int  # from 1, in order of arrival; adjustments.csv refers to it
    upload_hash: str | None  # None if the grader failed to read the files
    downloads: dict[str, int]  # the last run that found it there, by path, in order of arrival
    # Equals work that had been replaced, and no ordering key shows which is later.
    is_repeat: bool = False
    # The overrides that adjustments.csv held when it arrived, and so were meant for other work.
    prior_part_scores: dict[str, float] = {}
    prior_attempt_choice: int | None = None


class ScoreOverride(Struct, frozen=True, omit_defaults=True):
    """A change to one student's score: a row of adjustments.csv, or the effect of a decision."""

    line: int = 0  # in adjustments.csv
    part: str = ""
    score: float | None = None  # of `part`
    days_late: float | None = None
    comment: str = ""  # the student sees it
    attempt_number: int | None = None
    bonus: float | None = None
    total: float | None = None
    created_at: float = 0  # when it was decided or first read, in seconds since the epoch


class Edit(Struct, frozen=True):
    """Who makes a decision, and why. The student sees `comment`, and nothing else of this."""

    author: str
    reason: str = ""
    comment: str = ""


DecisionKind = Literal[
    "part_score",
    "total",
    "bonus",
    "days_late",
    "attempt",
    "comment",
    "resolution",  # `subject` is the text of a review flag
    "credit",  # `subject` is the key of a mistake group, and `value` a minimum score for `part`
    "rubric_score",  # `subject` is the key of an answer, and `value` is added to the items' points
    "rubric_item",  # `subject` is "item ID", and `reason` describes the change
    "undo",  # `part` and `subject` are those of the decision that it undoes
]


class Decision(Struct, frozen=True):
    """One entry of the log of staff decisions."""

    kind: DecisionKind
    author: str
    reason: str = ""
    comment: str = ""
    part: str = ""
    subject: str = ""
    value: float | None = None
    item_ids: tuple[int, ...] = ()
    undoes: int | None = None
    # Set by the store:
    id: int = 0
    created_at: float = 0
    is_undone: bool = False


class Target(Struct, frozen=True):
    """A student to whom a decision applies, and the state of their work when it was made."""

    student_id: str
    upload_hash: str | None  # of the attempt that counted
    last_attempt: int
    graded_score: float | None  # of the decision's part


class StudentDecision(Decision, frozen=True):
    """A decision, with the fields of one student's Target."""

    upload_hash: str | None = None
    last_attempt: int = 0
    graded_score: float | None = None


class ScoreEvent(Struct, frozen=True):
    """Something other than a decision that belongs in the history of a score."""

    kind: Literal["graded", "score", "row_removed"]
    attempt_number: int | None = None
    score: float | None = None  # None after a grader error
    detail: str = ""
    created_at: float | None = None  # None if it was graded before store version 3


class RubricItem(Struct, frozen=True):
    id: int
    part: str
    description: str  # students see it
    points: float
    is_removed: bool = False
    revision: int = 0
    # What assignment.yaml last said, if the item comes from there.
    seed_description: str | None = None
    seed_points: float | None = None

    @property
    def version(self) -> str:
        return str(self.revision)


class StudentRow(Struct, frozen=True, gc=False):
    """One student's summary. Scores are after overrides, and None after a grader error."""

    id: str
    name: str
    student: Student  # of the attempt that counts, without its files
    file_stem: str
    attempt_count: int
    upload_hash: str | None
    last_attempt: int
    score_so_far: float | None
    pending_points: float
    autograded_score: float | None
    raw_score: float
    part_scores: tuple[float | None, ...]  # in the order of the run's parts; None if pending
    overridden_parts: tuple[str, ...]  # whose score was set for this student alone
    total_overrides: tuple[ScoreOverride, ...]  # those that apply to the sum of the parts
    days_late: float | None
    adjustments: str
    review_flags: tuple[str, ...]
    group_keys: tuple[str, ...]

    @property
    def is_pending(self) -> bool:
        return self.score_so_far is not None and self.pending_points > 0

    @property
    def score(self) -> float | None:
        """The final score. None if a part is pending, or after a grader error."""
        return None if self.is_pending else self.score_so_far

    @property
    def quoted_stem(self) -> str:
        return quote(self.file_stem)

    @property
    def needs_days_late(self) -> bool:
        return self.student.late and self.days_late is None

    @property
    def notes(self) -> str:
        late_note = "Late." if self.needs_days_late else ""
        return " ".join(filter(None, [late_note, *self.review_flags, self.adjustments]))[:300]
