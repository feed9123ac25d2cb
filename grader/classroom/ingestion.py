"""Adds the work in a download to the store, as attempts. Nothing that is stored is replaced."""

import traceback
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from msgspec.structs import replace

from grader.assignment.records import Exercise
from grader.classroom.models import Attempt
from grader.classroom.overrides import get_attempt_choice
from grader.classroom.service import ResultService
from grader.lms.download import Download
from grader.lms.records import Student
from grader.results import GradingRecord
from grader.scoring.totals import build_error_record
from grader.submission.records import Upload

# Submissions are read outside a transaction and saved in groups, since each commit syncs the disk.
MAX_TRANSACTION_SUBMISSION_COUNT = 100
MAX_TRANSACTION_BYTES = 16 << 20

# The students of one submission, with their work or with the grader's failure to read it.
_ReadSubmission = tuple[Sequence[Student], Upload | GradingRecord]


def count_upload_bytes(upload: Upload) -> int:
    return sum(len(file.data) for file in upload.files)


def make_grader_error(exercise: Exercise, error: BaseException) -> GradingRecord:
    """Return the result for an `error` outside the pipeline, such as the death of every worker."""
    return build_error_record(exercise, "", "".join(traceback.format_exception(error)))


class Ingestion:
    def __init__(
        self, service: ResultService, download: Download, file_stems: Mapping[str, str]
    ) -> None:
        """`file_stems` has a name for every student of `download`, by id."""
        self._service, self._store = service, service.store
        self._download, self._file_stems = download, file_stems

    def store_download(self, exercise: Exercise) -> None:
        pending: list[_ReadSubmission] = []
        pending_bytes = 0
        for submission in sorted(self._download.attempts, key=attrgetter("order_key")):
            try:
                students, upload = submission.read_files()
            except Exception as error:
                pending.append((submission.students, make_grader_error(exercise, error)))
            else:
                pending.append((students, upload))
                pending_bytes += count_upload_bytes(upload)
            is_full = len(pending) >= MAX_TRANSACTION_SUBMISSION_COUNT
            if is_full or pending_bytes >= MAX_TRANSACTION_BYTES:
                self._save_submissions(pending)
                pending, pending_bytes = [], 0
        self._save_submissions(pending)
        self._store.save_unmatched_files(self._download.source, self._download.unmatched_files)

    def _save_submissions(self, submissions: Iterable[_ReadSubmission]) -> None:
        with self._store.transaction():
            for students, work in submissions:
                upload_hash = self._store.add_upload(work) if isinstance(work, Upload) else None
                for student in students:
                    self._store.add_student(student.id, self._file_stems[student.id])
                    attempt = self._make_attempt(student, upload_hash)
                    self._store.save_attempt(attempt)
                    if isinstance(work, GradingRecord):
                        self._store.save_result(student.id, attempt.number, work)

    def _make_attempt(self, student: Student, upload_hash: str | None) -> Attempt:
        """Return the stored attempt that this work is, seen once more, or else a new attempt."""
        source, run_number = self._download.source, self._service.run.number
        attempts = []
        for attempt in self._store.list_attempts(student.id):
            is_retry = source in attempt.downloads or student.attempt_key
            if attempt.upload_hash is None and is_retry and _has_same_key(attempt, student):
                self._store.delete_unread_attempt(attempt)
            else:
                attempts.append(attempt)
        peers = [attempt for attempt in attempts if _has_same_key(attempt, student)]
        if known := self._find_known_attempt(peers, upload_hash):
            return replace(known, student=student, downloads=known.downloads | {source: run_number})
        overrides = self._store.decisions.list_file_rows(student.id)
        return Attempt(
            student=student,
            number=attempts[-1].number + 1 if attempts else 1,
            upload_hash=upload_hash,
            downloads={source: run_number},
            is_repeat=bool(attempts) and self._is_repeat(student, upload_hash, attempts),
            prior_part_scores={
                row.part: row.score for row in overrides if attempts and row.score is not None
            },
            prior_attempt_choice=get_attempt_choice(overrides),
        )

    def _find_known_attempt(self, peers: list[Attempt], upload_hash: str | None) -> Attempt | None:
        """`peers` share an ordering key, or have none, so only their content tells them apart."""
        source, run_number = self._download.source, self._service.run.number
        run_numbers = [peer.downloads[source] for peer in peers if source in peer.downloads]
        previous_run = max((number for number in run_numbers if number < run_number), default=1)
        matches = [peer for peer in peers if peer.upload_hash == upload_hash]
        for peer in matches:
            if peer.downloads.get(source, 0) >= previous_run:
                return peer  # this download has not changed
        if matches and matches[-1] is peers[-1] and not (run_numbers and peers[-1].is_repeat):
            return peers[-1]
        return None

    def _is_repeat(
        self, student: Student, upload_hash: str | None, attempts: list[Attempt]
    ) -> bool:
        """Return whether new work may be only a copy of a download that was replaced since."""
        if any(self._download.source in attempt.downloads for attempt in attempts):
            return False  # the download itself has changed back
        same_origin = [attempt for attempt in attempts if attempt.student.origin == student.origin]
        if any(
            attempt.upload_hash == upload_hash and _has_same_key(attempt, student)
            for attempt in same_origin
        ):
            return True
        is_ordered_by_lms = bool(student.attempt_key and same_origin)
        discarded_uploads = self._store.get_student(student.id).discarded_uploads
        return not is_ordered_by_lms and upload_hash in discarded_uploads


def _has_same_key(attempt: Attempt, student: Student) -> bool:
    return (attempt.student.origin, attempt.student.attempt_key) == (
        student.origin,
        student.attempt_key,
    )
