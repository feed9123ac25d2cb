"""Keeps a full disk out of scores.

Student code can swallow a real ENOSPC and raise a false one, so no exception is evidence. A job
that wrote files and lost points while space was low runs again, with no other job's workers
alive. That result counts only if the grader itself could write to the disk around each worker.
"""

import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from grader.log import LazyLogger
from grader.sandbox.errors import DiskFullError, WorkerStartError
from grader.sandbox.scratch import MIN_FREE_BYTES

T = TypeVar("T")
logger = LazyLogger(__name__)
# Above these, workers cannot exhaust the file system between two samples.
LOW_FREE_BYTES, LOW_FREE_INODE_COUNT = 2**30, 50_000
RETRY_DELAYS_SECONDS = (0.0, 0.5)


class _JobState(threading.local):
    """Of the job that the current thread runs."""

    wrote_files = False
    write_failed = False
    data_bytes = 0
    probe_error: OSError | None = None


class DiskGuard:
    """Shared by all the threads that start workers under `directory`."""

    def __init__(self, directory: str) -> None:
        self.directory = directory
        self.job = _JobState()
        self._last_low_time = float("-inf")
        self._condition = threading.Condition()
        self._worker_threads: dict[object, int] = {}
        self._exclusive_thread: int | None = None

    def sample_free_space(self) -> bool:
        """Return whether free space is low, and record it for the jobs in progress."""
        try:
            is_low = shutil.disk_usage(self.directory).free < LOW_FREE_BYTES
            if hasattr(os, "statvfs"):
                status = os.statvfs(self.directory)
                is_low |= bool(status.f_files) and status.f_favail < LOW_FREE_INODE_COUNT
        except OSError:
            is_low = True
        if is_low:
            self._last_low_time = time.monotonic()
        return is_low

    def register_worker(self, key: object) -> None:
        """Blocks during another thread's exclusive run, unless that run awaits this thread."""
        thread = threading.get_ident()
        with self._condition:
            self._condition.wait_for(
                lambda: (
                    self._exclusive_thread in (None, thread)
                    or thread in self._worker_threads.values()
                )
            )
            self._probe_if_idle()
            self._worker_threads[key] = thread

    def unregister_worker(self, key: object) -> None:
        with self._condition:
            self._worker_threads.pop(key, None)
            self._probe_if_idle()
            self._condition.notify_all()

    def run_job(self, job: Callable[[], T], has_full_score: Callable[[T], bool]) -> T:
        """Return a result of `job` that no full disk has affected, or raise DiskFullError."""
        state, start_time = self.job, time.monotonic()
        state.wrote_files = state.write_failed = False
        state.data_bytes = 0
        try:
            result = job()
            was_low = self._last_low_time >= start_time
            if not (state.write_failed or (state.wrote_files and was_low)):
                return result
            if has_full_score(result):
                return result
        except (WorkerStartError, OSError):
            if not self.sample_free_space() and self._last_low_time < start_time:
                raise
        return self._retry_exclusively(job, has_full_score)

    def _retry_exclusively(self, job: Callable[[], T], has_full_score: Callable[[T], bool]) -> T:
        state = self.job
        for delay_seconds in RETRY_DELAYS_SECONDS:
            time.sleep(delay_seconds)
            logger.info("Running a job again, alone: %s may have been full", self.directory)
            state.probe_error = None
            try:
                with self._exclude_other_threads():
                    result = job()
            except (WorkerStartError, OSError):
                if state.probe_error is None:
                    raise
            else:
                if state.probe_error is None or has_full_score(result):
                    return result
        raise DiskFullError(
            f"Cannot write {MIN_FREE_BYTES + state.data_bytes:,} bytes to {self.directory}: "
            f"{state.probe_error}. Free some space, or set TMPDIR, and grade again."
        )

    @contextmanager
    def _exclude_other_threads(self) -> Iterator[None]:
        thread = threading.get_ident()
        with self._condition:
            self._condition.wait_for(lambda: self._exclusive_thread is None)
            self._exclusive_thread = thread
        try:
            with self._condition:
                self._condition.wait_for(lambda: set(self._worker_threads.values()) <= {thread})
            yield
        finally:
            with self._condition:
                self._exclusive_thread = None
                self._condition.notify_all()

    @property
    def is_exclusive(self) -> bool:
        return self._exclusive_thread is not None

    def _probe_if_idle(self) -> None:
        """A real write, because statvfs does not show a user's disk quota."""
        if self._exclusive_thread == threading.get_ident() and not self._worker_threads:
            try:
                with tempfile.TemporaryFile(dir=self.directory) as file:
                    file.write(os.urandom(MIN_FREE_BYTES + self.job.data_bytes))
            except OSError as error:
                self.job.probe_error = error
