"""The extension point for an LMS. Subclass `LmsAdapter`, and add a line to `registry.ADAPTERS`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from msgspec import Struct

from grader.lms.gradebook import ColumnQuery, Gradebook, RosterEntry
from grader.lms.records import Student
from grader.lms.roster import Roster
from grader.results import Result
from grader.submission.files.upload import Member

Listing = Sequence[tuple[str, Member]]  # each file, with its path below the download's root


class AttributedFile(Struct, frozen=True):
    """A file of a download, and the students who submitted it."""

    member: Member
    students: tuple[Student, ...]  # a team has several, and the download's own index has none
    name: str  # as the student named it; empty for the LMS's own metadata


class ScoreRecord(Struct, frozen=True):
    """One student's final score, to be exported."""

    student: Student
    score: float | None  # None after a grader error
    load_result: Callable[[], Result]  # called only if a feedback file is built
    needs_review: bool = False  # if so, a score of zero does not replace a score in the gradebook
    skip_reason: str = ""  # why `score` is None, if not for a grader error


class FeedbackFile(Struct, frozen=True):
    name: str  # its path in the feedback zip; a team's members may share one
    render: Callable[[Result], bytes]


class LmsAdapter(ABC):
    """One LMS's formats. Only `parse_download` is required."""

    # Whether ordinary file names may look like this LMS's. If so, a tie goes to the plain layout.
    has_ambiguous_filenames: ClassVar[bool] = False
    # Whether its student ids are database keys, which mean nothing to another LMS.
    has_internal_ids: ClassVar[bool] = False
    # Whether it imports a score above the maximum. If not, the export limits it to the maximum.
    accepts_extra_credit: ClassVar[bool] = False

    def __init__(self, name: str) -> None:
        """`name` is the key in the registry: the CLI's argument, and each `Student.origin`."""
        self.name = name

    @abstractmethod
    def parse_download(self, listing: Listing) -> list[AttributedFile]:
        """Return the files of `listing` that are named as this LMS names them.

        A student's files with equal `Student.attempt_key` form one attempt.
        """

    def read_gradebook(self, path: Path, query: ColumnQuery) -> Gradebook:
        """Parse the gradebook at `path`, and select its score column by `query`."""
        raise NotImplementedError

    def match_student(self, student: Student, roster: Roster) -> set[RosterEntry]:
        """Return the entries of `roster` for `student`, who comes from this LMS's own download."""
        return roster.find_by_id(student.id)

    def match_team(self, student: Student, roster: Roster) -> set[RosterEntry]:
        """Return the members in `roster` if `student`, from this LMS's download, names a team."""
        return roster.find_team(student.name or student.id)

    def explain_mismatch(self, students: Sequence[Student]) -> str:
        """Return the likely cause when none of `students` matches a row of the gradebook."""
        return (
            f"The submissions have ids such as {students[0].id}. "
            "Is this the gradebook of the same course and LMS?"
        )

    def build_feedback_file(
        self, student: Student, entry: RosterEntry, gradebook: Gradebook
    ) -> FeedbackFile | None:
        """Return the file that gives `entry` of `gradebook` the report on `student`, if any can."""
        raise NotImplementedError

    @property
    def supports_gradebook(self) -> bool:
        return type(self).read_gradebook is not LmsAdapter.read_gradebook

    @property
    def supports_feedback(self) -> bool:
        return type(self).build_feedback_file is not LmsAdapter.build_feedback_file
