"""The self-check: public cases only, with no course needed."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from grader.assignment import course
from grader.assignment.records import Assignment
from grader.errors import UsageError, format_suggestion
from grader.results import GradingRecord, Note, Result
from grader.sandbox.pool import Cancelled, WorkerPool
from grader.student.course_files import locate_course_files
from grader.student.locate import find_original_exercise, read_exercise_name
from grader.submission.records import Upload


class _InterruptibleWorkerPool(WorkerPool):
    """A pool whose running requests can be cancelled without stopping its fork server."""

    def __init__(self, preload: Sequence[str]) -> None:
        self.interrupted = threading.Event()
        super().__init__(preload, sandbox=None)

    def raise_if_closed(self) -> None:
        super().raise_if_closed()
        if self.interrupted.is_set():
            raise Cancelled


class Checker:
    """Runs self-checks on one fork server, so that the `preload` modules are imported once."""

    def __init__(
        self,
        preload: Sequence[str],
        load_assignment: Callable[[], Assignment],
        notes: Sequence[Note] = (),
    ) -> None:
        self._worker_pool, self._notes = _InterruptibleWorkerPool(preload), notes
        try:  # this runs concurrently with the fork server's imports
            self.assignment = load_assignment()
            import grader.pipeline  # noqa: F401
            from grader.report.html import preload_templates

            preload_templates()
        except BaseException:
            self.close()
            raise

    @classmethod
    def for_exercise(cls, directory: Path) -> Self:
        exercise = course.read_exercise(directory)
        notes = _check_build_mismatch(exercise.name, exercise.build, directory)
        return cls(
            exercise.preload,
            lambda: locate_course_files(course.load_for_checking(directory), directory),
            notes,
        )

    def check(
        self,
        upload: Upload,
        submission_id: str,
        part_name: str | None = None,
        with_feedback: bool = True,
        on_scored: Callable[[Result], None] | None = None,
    ) -> GradingRecord:
        """Grade `upload` on the public cases of `part_name`, or of every part.

        `on_scored` receives the result before supplementary feedback is computed.
        Raises `Cancelled` after `interrupt`.
        """
        from grader.pipeline import grade_submission

        def prepend_notes(result: Result) -> Result:
            return replace(result, notes=(*self._notes, *result.notes))

        exercise = self.assignment.exercise
        part_names = list(exercise.points_by_part)
        if part_name and part_name not in part_names:
            hint = format_suggestion(part_name, part_names) or f" It has: {', '.join(part_names)}."
            raise UsageError(f"{exercise.name} has no part named {part_name}.{hint}")
        self._worker_pool.wait_ready()
        record = grade_submission(
            self.assignment,
            upload,
            self._worker_pool,
            id=submission_id,
            part_name=part_name,
            with_feedback=with_feedback,
            on_scored=(lambda result: on_scored(prepend_notes(result))) if on_scored else None,
        )
        return replace(record, result=prepend_notes(record.result))

    def interrupt(self) -> None:
        """Cancel the running check, and later ones until `resume`. Call it from another thread."""
        self._worker_pool.interrupted.set()
        for worker in self._worker_pool.workers.copy():
            worker.kill()

    def resume(self) -> None:
        self._worker_pool.interrupted.clear()

    def close(self) -> None:
        self._worker_pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _check_build_mismatch(name: str, build: str, directory: Path) -> list[Note]:
    """Return a note if `build` differs from that of the exercise `directory` was copied from."""
    original_directory = find_original_exercise(name, directory)
    if (
        not original_directory
        or not read_exercise_name(original_directory)
        or course.read_exercise(original_directory).build == build
    ):
        return []
    message = (
        f"These cases are not the build of {name} that is in {original_directory}. "
        f"If that one is newer, run grader start {name} again, which keeps your work."
    )
    return [Note("other_build", message)]


def get_submission_id(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem
