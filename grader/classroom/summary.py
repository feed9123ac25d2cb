"""What `grade` returns."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from grader.lms.records import FileStatus
from grader.results import Result


class ScoreChange(Struct, frozen=True):
    id: str
    before: float
    after: float


class Summary(Struct, frozen=True):
    """Covers every student in the output directory, those of earlier runs included."""

    out: Path
    origin: str
    max_score: float
    scores: dict[str, float | None]  # by id; None if pending, or after a grader error
    pending: dict[str, float]  # the score so far, by id, where a manual part is unscored
    graded: int  # how many students had work graded in this run
    earlier: tuple[str, ...]  # not in this download, and kept from an earlier one
    moved: tuple[ScoreChange, ...]  # since the scores were last reported
    late: tuple[str, ...]  # late in the download, with no days late given
    review_flags: dict[str, tuple[str, ...]]  # by id, for the students who need review
    uncounted_files: tuple[FileStatus, ...]  # files of this download that count for nobody
    backup_paths: tuple[Path, ...]  # where outputs that someone had edited were moved

    @property
    def need_a_look(self) -> tuple[str, ...]:
        return tuple(self.review_flags)

    @property
    def grader_errors(self) -> list[str]:
        return [id for id, score in self.scores.items() if score is None and id not in self.pending]

    def result(self, id: str) -> Result:
        """Read the result of student `id`, after overrides. Raises KeyError for an unknown id."""
        from grader.classroom.service import open_results

        with open_results(self.out) as service:
            return service.get_result(id)

    def results(self) -> Iterator[Result]:
        """Yield every student's result, one at a time, in order of id."""
        from grader.classroom.service import open_results

        with open_results(self.out) as service:
            for student_id in self.scores:
                yield service.get_result(student_id)
