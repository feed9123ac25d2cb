"""One run of `grade`: store the download, grade each stale attempt, and publish."""

import gc
import queue
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress

from msgspec.structs import replace

from grader.assignment.records import Exercise
from grader.classroom.adjustments_file import create_overrides_file, read_overrides
from grader.classroom.adjustments_sync import save_file_rows, sync_adjustments
from grader.classroom.executors import GradingExecutor
from grader.classroom.filenames import reserve_filename
from grader.classroom.ingestion import Ingestion, count_upload_bytes, make_grader_error
from grader.classroom.manual_parts import seed_rubrics
from grader.classroom.models import RunRecord
from grader.classroom.output_directory import OutputDirectory
from grader.classroom.publisher import Publisher
from grader.classroom.service import ResultService
from grader.classroom.student_summary import list_file_statuses
from grader.classroom.summary import Summary
from grader.errors import UsageError
from grader.lms.download import Download
from grader.lms.filenames import casefold_unicode
from grader.lms.records import FileStatus
from grader.results import GradingRecord

MAX_PENDING_BYTES = 100 << 20  # of uploads in memory, beyond which no more are submitted
MIN_COLLECTED_BYTES = 32 << 20  # an upload this large is worth a garbage collection
_AttemptKey = tuple[str, int]  # student id, attempt number


class BatchRun:
    def __init__(
        self,
        directory: OutputDirectory,
        download: Download,
        exercise: Exercise,
        *,
        stub: str,
        configuration_hash: str,
        executor: GradingExecutor,
        progress: Callable[[int, int], None],
    ) -> None:
        """A stored result is reused if it has the same `configuration_hash`."""
        self._directory, self._store = directory, directory.store
        self._download, self._exercise, self._stub = download, exercise, stub
        self._configuration_hash = configuration_hash
        self._executor, self._progress = executor, progress
        # Each future's attempts, and the size of its upload in bytes.
        self._pending: dict[Future[GradingRecord], tuple[list[_AttemptKey], int]] = {}
        self._completed: queue.SimpleQueue[Future[GradingRecord]] = queue.SimpleQueue()
        self._stale_counts: Counter[str] = Counter()  # by student id

        self._download_ids = {
            student.id for submission in download.attempts for student in submission.students
        }
        self._file_stems = self._store.get_file_stems()
        used_stems = set(map(casefold_unicode, self._file_stems.values()))
        for student_id in sorted(self._download_ids - self._file_stems.keys()):
            self._file_stems[student_id] = reserve_filename(student_id, used_stems)
        self._service = self._start_run()
        self._publisher = Publisher(self._service)

    def execute(self) -> Summary:
        create_overrides_file(self._directory.root)
        Ingestion(self._service, self._download, self._file_stems).store_download(self._exercise)
        sync_adjustments(self._directory, self._service.run)  # it may choose a new attempt
        graded_count = self._grade_stale_attempts()
        return self._publish_and_summarise(graded_count)

    def _start_run(self) -> ResultService:
        """Nothing is stored if adjustments.csv is invalid."""
        previous = self._store.get_run()
        run = self._make_run_record(previous)
        overrides = read_overrides(self._directory.root, run, self._file_stems)
        with self._store.transaction():
            self._store.save_run(run)
            save_file_rows(self._store, overrides)
            seed_rubrics(self._store, run.manual_parts)
            if previous and previous.build != run.build:  # the parts or the late policy may differ
                self._store.mark_unpublished(self._file_stems)
        return ResultService(self._directory)

    def _make_run_record(self, previous: RunRecord | None) -> RunRecord:
        exercise = self._exercise
        if previous and previous.assignment != exercise.name:
            raise UsageError(
                f"{self._directory.root} holds the results of {previous.assignment}. "
                f"Choose another --out for {exercise.name}."
            )
        past_points = previous.past_points if previous else ()
        if previous and previous.points != exercise.points_by_part:
            past_points += ((time.time(), previous.points),)
        return RunRecord(
            assignment=exercise.name,
            title=exercise.title,
            build=exercise.build,
            points=exercise.points_by_part,
            late_policy=exercise.late,
            number=previous.number + 1 if previous else 1,
            stub=self._stub,
            manual_parts=exercise.manual_parts,
            past_points=past_points,
        )

    def _grade_stale_attempts(self) -> int:
        """Grade each upload once, however many attempts hold it. Return the count of students."""
        attempts_by_upload: dict[str, list[_AttemptKey]] = {}
        stale_attempts = self._store.list_stale_attempts(self._configuration_hash)
        for upload_hash, student_id, number in stale_attempts:
            attempts_by_upload.setdefault(upload_hash, []).append((student_id, number))
            self._stale_counts[student_id] += 1
        student_count = len(self._stale_counts)
        self._report_progress()
        for upload_hash, attempt_keys in attempts_by_upload.items():
            self._submit_upload(upload_hash, attempt_keys)
            while self._is_saturated():
                self._collect_result()
        while self._pending:
            self._collect_result()
        return student_count

    def _submit_upload(self, upload_hash: str, attempt_keys: list[_AttemptKey]) -> None:
        """Only the executor keeps the upload, so it is freed before publishing reads it again."""
        upload = self._store.get_upload(upload_hash)
        future = self._executor.submit(upload, attempt_keys[0][0])
        self._pending[future] = attempt_keys, count_upload_bytes(upload)
        future.add_done_callback(self._completed.put)

    def _is_saturated(self) -> bool:
        pending_bytes = sum(byte_count for _, byte_count in self._pending.values())
        return len(self._pending) > 2 * self._executor.jobs or pending_bytes > MAX_PENDING_BYTES

    def _collect_result(self) -> None:
        future = None
        while future is None:
            with suppress(queue.Empty):
                future = self._completed.get(timeout=0.5)  # Windows cannot interrupt a plain wait
        attempt_keys, upload_bytes = self._pending.pop(future)
        if upload_bytes >= MIN_COLLECTED_BYTES:
            gc.collect()  # the loader's reference cycles still hold the upload
        error = future.exception()
        if isinstance(error, UsageError):
            raise error
        graded = make_grader_error(self._exercise, error) if error else future.result()
        for student_id, number in attempt_keys:
            self._stale_counts[student_id] -= 1
            if not self._stale_counts[student_id]:
                del self._stale_counts[student_id]
            try:
                self._save_result(student_id, number, graded)
            except (OSError, sqlite3.Error, UsageError):
                raise  # a storage error affects every student
            except Exception as failure:
                self._save_result(student_id, number, make_grader_error(self._exercise, failure))
            self._report_progress()

    def _save_result(self, student_id: str, attempt_number: int, graded: GradingRecord) -> None:
        self._store.save_result(student_id, attempt_number, graded, self._configuration_hash)
        if student_id not in self._stale_counts:
            self._publisher.publish_student(student_id, defer_summary=True)

    def _report_progress(self) -> None:
        student_count = len(self._file_stems)
        self._progress(student_count - len(self._stale_counts), student_count)

    def _publish_and_summarise(self, graded_count: int) -> Summary:
        self._publisher.publish_class()
        rows = self._store.summaries.list_rows()
        scores = {row.id: row.score for row in rows}
        superseded_files = self._list_superseded_files(
            row.id for row in rows if row.attempt_count > 1
        )
        unmatched_files = [
            file for file in self._download.unmatched_files if file.status != "ignored"
        ]
        with self._store.transaction():
            score_changes = self._service.report_scores(scores, exported=False)
            self._store.save_run(replace(self._service.run, is_finished=True))
        return Summary(
            out=self._directory.root,
            origin=self._download.origin,
            max_score=self._exercise.points,
            scores=scores,
            pending={row.id: row.score_so_far or 0.0 for row in rows if row.is_pending},
            graded=graded_count,
            earlier=tuple(row.id for row in rows if row.id not in self._download_ids),
            moved=score_changes,
            late=tuple(row.id for row in rows if row.needs_days_late),
            review_flags={row.id: row.review_flags for row in rows if row.review_flags},
            uncounted_files=(*unmatched_files, *superseded_files),
            backup_paths=tuple(self._directory.backup_paths),
        )

    def _list_superseded_files(self, student_ids: Iterable[str]) -> list[FileStatus]:
        """Return this download's files for each of `student_ids` if none of them counts."""
        files: list[FileStatus] = []
        for view in map(self._service.get_student, self._download_ids.intersection(student_ids)):
            attempts = [
                attempt
                for attempt in view.attempts
                if attempt.downloads.get(self._download.source) == self._service.run.number
            ]
            if view.counted_attempt not in attempts:
                files += (
                    file for attempt in attempts for file in list_file_statuses(view, attempt)
                )
        return sorted(
            (file for file in files if file.status != "ignored"), key=lambda file: file.file
        )
