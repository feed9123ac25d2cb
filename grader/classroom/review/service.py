"""Everything that one request of the review app may read or change."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from grader.classroom.models import RunRecord, StudentRow
from grader.classroom.overview import ClassOverview, build_overview
from grader.classroom.review.context import ReviewContext
from grader.classroom.review.errors import NotFoundError
from grader.classroom.review.history import HistoryEntry, build_history
from grader.classroom.review.mistakes import MistakeService
from grader.classroom.review.overrides import OverrideService
from grader.classroom.review.rubrics import RubricService
from grader.classroom.review.staff import StaffService
from grader.classroom.service import ResultService, StudentView
from grader.submission.records import Upload

_MAX_OFFSET = 2**31
_T = TypeVar("_T")


class StudentPage(Struct, frozen=True):
    rows: list[StudentRow]
    total_count: int  # of the matching students, on all pages


class ReviewService:
    def __init__(self, context: ReviewContext) -> None:
        self._context, self._store = context, context.store
        self.results = context.results
        self.adjustments_error = context.adjustments_error  # the last valid rows apply meanwhile
        self.overrides = OverrideService(context)
        self.mistakes = MistakeService(context)
        self.rubrics = RubricService(context)
        self.staff = StaffService(self._store.database)

    @property
    def run(self) -> RunRecord:
        return self.results.run

    def count_unpublished(self) -> int:
        """Return the count of students whose summary and files are still being updated."""
        return self._store.count_unpublished()

    def get_overview(self) -> ClassOverview:
        return build_overview(self._store, self.run, self._context.get_work_overview())

    def list_students(
        self,
        query: str = "",
        subset: str = "",
        sort: str = "id",
        descending: bool = False,
        offset: int = 0,
        limit: int = 100,
    ) -> StudentPage:
        """Return the students in `subset` whose id, name or notes have every word of `query`.

        `subset` is "", "review", "late", "pending" or the key of a mistake group. `sort` is "id",
        "name", "score", "notes" or "part:NAME".
        """
        part_indices = {f"part:{name}": index for index, name in enumerate(self.run.points)}
        rows, total_count = self._store.summaries.search_rows(
            query,
            subset,
            sort=part_indices.get(sort, sort),
            descending=descending,
            offset=min(offset, _MAX_OFFSET),
            limit=limit,
        )
        return StudentPage(rows, total_count)

    def get_student(self, student_id: str) -> StudentView:
        return self._context.get_student(student_id)

    def get_history(self, student_id: str) -> list[HistoryEntry]:
        with self._store.transaction(read_only=True):
            return build_history(self._store, self.get_student(student_id))

    def get_upload(self, student_id: str, attempt_number: int) -> Upload:
        for attempt in self._store.list_attempts(student_id):
            if attempt.number == attempt_number:
                upload_hash = attempt.upload_hash
                return self._store.get_upload(upload_hash) if upload_hash else Upload()
        raise NotFoundError(f"{student_id} has no attempt {attempt_number}.")

    def get_similarity(self, build: Callable[[ResultService], _T]) -> _T:
        """Return the value of `build`, which is called once for each state of the graded work."""
        return self._context.get_work_value("similarity", lambda: build(self.results))
