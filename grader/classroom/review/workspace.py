"""One output directory, shared by the threads of a server: pooled connections, and publishing.

An edit marks its students as unpublished in the transaction that stores it. Whatever is not
published before the edit returns is left to one background thread, or to the next start.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from grader.classroom.adjustments_sync import hash_adjustments, sync_adjustments
from grader.classroom.output_directory import open_output_directory, translate_storage_errors
from grader.classroom.publisher import Publisher
from grader.classroom.review.context import ReviewContext, VersionedCache
from grader.classroom.review.service import ReviewService
from grader.classroom.service import ResultService
from grader.errors import UsageError

MAX_SYNCHRONOUS_CLASS_SIZE = 400  # up to here, an edit returns once every file is written
MAX_SYNCHRONOUS_STUDENT_COUNT = 20  # in a larger class, it waits for this many students' own
_COALESCING_SECONDS = 0.5
_IDLE_RATIO = 5  # the background thread rests this many times as long as the class files took


class Workspace:
    """Thread-safe."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.publish_error = ""  # why the files are outdated, such as a full disk
        self._cache = VersionedCache()
        self._connections = ExitStack()
        self._idle_services: list[ResultService] = []
        self._has_changes, self._is_closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._publish_in_background, daemon=True)

    def start(self) -> None:
        """Publish what a killed process or an earlier release left, and start the thread."""
        with self._borrow_results() as results:
            self._sync_adjustments(results)
            publisher = Publisher(results)
            publisher.mark_outdated_rendering()
            with self._record_publish_error():
                publisher.publish_changed_students()
                publisher.publish_class_files(force=True)
        self._thread.start()

    def close(self) -> None:
        with self._connections:
            if self._thread.is_alive():
                self._is_closing.set()
                self._has_changes.set()
                self._thread.join()
                with self._borrow_results() as results:
                    self._publish_changes(results)

    @contextmanager
    def open_service(self) -> Iterator[ReviewService]:
        """Lend a service, under adjustments.csv as it now stands, to one thread at a time."""
        with self._borrow_results() as results:
            context = ReviewContext(results, self._cache, self._publish_edit)
            context.adjustments_error = self._sync_adjustments(results)
            yield ReviewService(context)

    def flush(self) -> None:
        """Bring every file up to date. Raises UsageError if adjustments.csv is invalid."""
        with self._borrow_results() as results:
            sync_adjustments(results.directory, results.run)
            self._publish_changes(results)
        self.publish_error = ""

    @contextmanager
    def _borrow_results(self) -> Iterator[ResultService]:
        with translate_storage_errors(self.root):
            try:
                results = self._idle_services.pop()
            except IndexError:
                opening = open_output_directory(self.root, lock=False)
                results = ResultService(self._connections.enter_context(opening))
            try:
                results.refresh_run()
                yield results
            finally:
                self._idle_services.append(results)

    def _sync_adjustments(self, results: ResultService) -> str:
        """Apply adjustments.csv if it has changed. Return why it is invalid, or else ""."""
        file_hash, stored_hash = hashes = hash_adjustments(results.directory, results.run)
        if file_hash == stored_hash:
            return ""

        def sync_file() -> str:
            try:
                sync_adjustments(results.directory, results.run)
            except UsageError as error:
                return str(error)
            return ""

        # An invalid file is parsed once. A run may add the student or attempt that it names.
        work_revision = results.store.database.get_state("work_revision")
        message = self._cache.get_value("adjustments", (hashes, work_revision), sync_file)
        if not message and self._thread.is_alive():
            student_ids = results.store.list_unpublished(MAX_SYNCHRONOUS_STUDENT_COUNT + 1)
            self._publish_edit(results, student_ids)
        return message

    def _publish_edit(self, results: ResultService, student_ids: list[str]) -> None:
        class_size = results.store.database.select_value("max(rowid) FROM students") or 0
        with self._record_publish_error():
            if class_size <= MAX_SYNCHRONOUS_CLASS_SIZE:
                self._publish_changes(results)
            elif len(student_ids) <= MAX_SYNCHRONOUS_STUDENT_COUNT:
                for student_id in student_ids:
                    Publisher(results).publish_student(student_id)
        self._has_changes.set()

    def _publish_changes(self, results: ResultService) -> None:
        publisher = Publisher(results)
        publisher.publish_changed_students()
        publisher.publish_class_files()

    def _publish_in_background(self) -> None:
        while self._has_changes.wait() and not self._is_closing.is_set():
            self._has_changes.clear()
            class_seconds = 0.0
            with self._record_publish_error(), self._borrow_results() as results:
                publisher = Publisher(results)
                publisher.publish_changed_students()
                start_time = time.monotonic()
                publisher.publish_class_files()
                class_seconds = time.monotonic() - start_time
                self.publish_error = ""
            if self._is_closing.wait(max(_COALESCING_SECONDS, _IDLE_RATIO * class_seconds)):
                return

    @contextmanager
    def _record_publish_error(self) -> Iterator[None]:
        """A file that cannot be written must not make a stored edit look as if it had failed."""
        try:
            with translate_storage_errors(self.root):
                yield
        except UsageError as error:
            self.publish_error = str(error)
            self._has_changes.set()  # try again


@contextmanager
def open_workspace(root: Path) -> Iterator[Workspace]:
    """Open the results in `root` for a server. Raises UsageError if there are none."""
    workspace = Workspace(root)
    try:
        workspace.start()
        yield workspace
    finally:
        workspace.close()
