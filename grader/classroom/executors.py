"""The interface of a grading executor, and the local one. `cluster` has the Dask executor."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from grader.assignment.records import Assignment, Exercise
from grader.results import GradingRecord
from grader.sandbox.pool import WorkerPool
from grader.submission.records import Upload


class GradingExecutor(Protocol):
    jobs: int  # how many submissions are graded at once

    def prepare(self, assignment: Assignment, *, pictures: bool) -> None:
        """Raises UsageError if student code cannot be run as asked."""

    def submit(self, upload: Upload, student_id: str) -> Future[GradingRecord]: ...


class _LocalExecutor:
    def __init__(self, worker_pool: WorkerPool, pool: ThreadPoolExecutor, jobs: int) -> None:
        self._worker_pool, self._pool, self.jobs = worker_pool, pool, jobs

    def prepare(self, assignment: Assignment, *, pictures: bool) -> None:
        from grader.pipeline import grade_submission

        self._grade = lambda upload, student_id: grade_submission(
            assignment, upload, self._worker_pool, id=student_id, with_feedback=pictures
        )
        self._worker_pool.wait_ready()

    def submit(self, upload: Upload, student_id: str) -> Future[GradingRecord]:
        return self._pool.submit(self._grade, upload, student_id)


@contextmanager
def open_local_executor(
    exercise: Exercise, jobs: int | None, *, sandbox: bool, protected_paths: list[Path]
) -> Iterator[GradingExecutor]:
    """Yield an executor of `jobs` threads at once, while its fork server warms up."""
    jobs = jobs or _count_usable_cores()
    pool = ThreadPoolExecutor(jobs)
    try:
        with WorkerPool(exercise.preload, sandbox=sandbox, protect=protected_paths) as worker_pool:
            yield _LocalExecutor(worker_pool, pool, jobs)
    finally:
        pool.shutdown(cancel_futures=True)  # quick, since closing the worker pool cancels its work


def _count_usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
