"""What the review services share: one connection, a cache, and the path that every edit takes."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from grader.classroom.overview import WorkOverview, build_work_overview
from grader.classroom.review.errors import NotFoundError
from grader.classroom.service import ResultService, StudentView
from grader.errors import UsageError

_T = TypeVar("_T")


class VersionedCache:
    """Holds the latest value under each name. One thread builds it while the others wait."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[object, Any]] = {}
        self._locks: dict[str, threading.Lock] = {}

    def get_value(self, name: str, version: object, build: Callable[[], _T]) -> _T:
        with self._locks.setdefault(name, threading.Lock()):
            if name not in self._entries or self._entries[name][0] != version:
                self._entries[name] = version, build()
            value: _T = self._entries[name][1]
            return value


class ReviewContext:
    def __init__(
        self,
        results: ResultService,
        cache: VersionedCache,
        publish: Callable[[ResultService, list[str]], None],
    ) -> None:
        """`publish` is called after each edit, with the ids of the students that it affects."""
        self.results, self.store, self.cache = results, results.store, cache
        self._publish = publish
        self.adjustments_error = ""

    @contextmanager
    def apply_edit(self) -> Iterator[list[str]]:
        """Commit the enclosed writes, then publish the students whose ids are in the list."""
        if self.adjustments_error:  # the edit may conflict with a row that cannot be read
            raise UsageError(f"Nothing was saved. Fix this first: {self.adjustments_error}")
        student_ids: list[str] = []
        with self.store.transaction():
            yield student_ids
            self.store.mark_unpublished(student_ids)
        self._publish(self.results, student_ids)

    def get_student(self, student_id: str) -> StudentView:
        try:
            return self.results.get_student(student_id)
        except KeyError:
            raise NotFoundError(f'No student has the id "{student_id}".') from None

    def get_part_points(self, part: str, parts: Iterable[str] | None = None) -> float:
        """Raises NotFoundError unless `part` is in the assignment, and among `parts` if given."""
        points = self.results.run.points
        if part not in points or (parts is not None and part not in parts):
            raise NotFoundError(f'"{part}" is not one of the parts {", ".join(parts or points)}.')
        return points[part]

    def get_work_value(self, name: str, build: Callable[[], _T]) -> _T:
        """Call `build` once for each state of the graded work."""
        return self.cache.get_value(name, self.store.database.get_state("work_revision"), build)

    def get_work_overview(self) -> WorkOverview:
        return self.get_work_value(
            "overview", lambda: build_work_overview(self.store, self.results.run)
        )
