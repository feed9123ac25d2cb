"""Writes every file of the output directory from the service's view of the results.

Several threads and processes may publish at once, and older data never replaces newer. A student's
files are written only while the revision that they show is still the store's. The class-wide files
are built under a lock.
"""

import threading
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from grader.classroom.class_page import render_class_page
from grader.classroom.hashing import compute_hash
from grader.classroom.models import RunRecord, ScoreEvent, StudentRecord
from grader.classroom.overview import build_overview, build_work_overview
from grader.classroom.service import ResultService, StudentView
from grader.classroom.staff_files import build_staff_files
from grader.classroom.student_summary import (
    FILE_HEADER,
    StudentSummary,
    build_grade_header,
    build_summary,
    encode_csv_rows,
    get_report_path,
)
from grader.classroom.version import hash_package_source
from grader.lms.spreadsheet import encode_csv
from grader.report.html import render_report
from grader.report.json import encode_results_chunks

_BATCH_STUDENT_COUNT = 25


class _Publication(NamedTuple):
    record: StudentRecord  # with the hashes of the files that were written
    summary: StudentSummary
    last_decision_id: int  # the latest in the store when the student was read


# A file lock is polled, which wastes CPU and can starve a thread, so threads queue here first.
_CLASS_FILES_LOCK = threading.Lock()


class Publisher:
    def __init__(self, service: ResultService) -> None:
        self._service, self._directory, self._store = service, service.directory, service.store
        self._published_ids: set[str] = set()
        self._publications: list[_Publication] = []  # not yet in the store

    def publish_class(self) -> None:
        """Check every file against the store, and bring it up to date."""
        for student_id in self._store.get_file_stems():
            if student_id not in self._published_ids:
                self.publish_student(student_id, defer_summary=True)
        self.publish_changed_students()
        self._store.database.set_state("published_source_hash", hash_package_source())
        self.publish_class_files(force=True)

    def mark_outdated_rendering(self) -> None:
        """Mark every student as changed if another version of this package published them."""
        database = self._store.database
        with database.transaction():
            if database.get_state("published_source_hash") != hash_package_source():
                self._store.mark_unpublished(self._store.get_file_stems())
                database.set_state("published_source_hash", hash_package_source())

    def publish_changed_students(self) -> None:
        self._save_publications()
        while student_ids := self._store.list_unpublished(_BATCH_STUDENT_COUNT):
            for student_id in student_ids:
                self.publish_student(student_id, defer_summary=True)
            self._save_publications()

    def publish_student(self, student_id: str, *, defer_summary: bool = False) -> None:
        """Bring the report, staff files and summary of `student_id` up to date.

        With `defer_summary`, the summaries of many students share one transaction.
        """
        hashes = None
        while hashes is None:
            last_decision_id = self._store.decisions.get_last_id()
            view = self._service.get_student(student_id)
            record, run, hashes = view.record, self._service.run, view.record.published_files
            work_hash, report_hash = _compute_hashes(view, run)
            is_current = report_hash == record.report_hash and self._directory.has_files(hashes)
            if not is_current:
                hashes = self._write_student_files(view)
        if not is_current or record.published_revision < record.revision:
            record = replace(record, report_hash=report_hash, published_files=hashes)
            summary = build_summary(view, run, work_hash)
            self._publications.append(_Publication(record, summary, last_decision_id))
        self._published_ids.add(student_id)
        if not defer_summary or len(self._publications) >= _BATCH_STUDENT_COUNT:
            self._save_publications()

    def _write_student_files(self, view: StudentView) -> dict[str, str] | None:
        """Return the hashes of the files, or None if `view` has been outdated meanwhile."""
        record = view.record
        staff_files = build_staff_files(view, self._store)
        files = {f"staff/{record.file_stem}/{path}": data for path, data in staff_files.items()}
        files[get_report_path(record.file_stem)] = render_report(view.result).encode()
        return self._directory.replace_files(
            record.published_files,
            files,
            lambda: self._store.get_revision(record.id) == record.revision,
        )

    def _save_publications(self) -> None:
        if self._publications:
            with self._store.transaction(durable=False):
                for publication in self._publications:
                    self._save_publication(*publication)
            self._publications.clear()

    def _save_publication(
        self, record: StudentRecord, summary: StudentSummary, last_decision_id: int
    ) -> None:
        store, row = self._store, summary.row
        if not store.save_publication(record):
            return  # another publisher has saved a later revision
        old_row = store.summaries.get_row(row.id)
        store.summaries.save_row(row, summary.fragments)
        if summary.answers or old_row:
            store.rubrics.save_answers(row.id, summary.answers)
        if old_row and (old_row.score, old_row.score_so_far) != (row.score, row.score_so_far):
            detail = "pending" if row.is_pending else ""
            store.decisions.add_event(row.id, ScoreEvent("score", None, row.score_so_far, detail))
        if not old_row or summary.work_hash != store.summaries.get_work_hash(row.id):
            store.summaries.save_work(row.id, summary.work_hash, summary.mistakes, summary.checks)
            # A decision on this answer or mistake could not know that the student has it.
            if store.decisions.get_last_id() != last_decision_id:
                store.mark_unpublished([row.id])

    def publish_class_files(self, *, force: bool = False) -> None:
        """Write the class-wide files from the students' fragments, if those changed or `force`."""
        directory, store, summaries = self._directory, self._store, self._store.summaries
        # Read before waiting, so that one write serves every edit that waited for the lock.
        required_revision = store.database.get_state("class_revision")
        with _CLASS_FILES_LOCK, directory.acquire_class_lock():
            if not force and store.database.get_state("files_revision") >= required_revision:
                return
            revision = store.database.get_state("class_revision")
            self._service.refresh_run()
            run = self._service.run
            directory.write_chunks("results.json", self._generate_json_chunks())
            header = encode_csv([build_grade_header(run)])
            directory.write_chunks(
                "grades.csv", chain(header, summaries.iterate_fragments("grade_row"))
            )
            directory.write_chunks("files.csv", self._generate_file_chunks())
            overview = build_overview(store, run, build_work_overview(store, run))
            row_chunks = summaries.iterate_fragments("html_row")
            directory.write_chunks("index.html", render_class_page(run, overview, row_chunks))
            with store.transaction(durable=False):
                store.database.set_state("files_revision", revision)

    def _generate_json_chunks(self) -> Iterator[bytes]:
        run = self._service.run
        head, tail = encode_results_chunks(run.assignment, run.build, ())
        yield head
        for index, chunk in enumerate(self._store.summaries.iterate_fragments("json_entry", ",\n")):
            yield b",\n" if index else b"\n"
            yield chunk
        yield tail

    def _generate_file_chunks(self) -> Iterator[bytes]:
        yield from encode_csv([FILE_HEADER])
        yield from self._store.summaries.iterate_fragments("file_rows")
        unmatched_files = self._store.list_unmatched_files()
        yield encode_csv_rows([file.file, "", file.status, file.reason] for file in unmatched_files)


def _compute_hashes(view: StudentView, run: RunRecord) -> tuple[str, str]:
    """Hash the graded work that counts, and then everything that is published of `view`.

    Both cover the templates and rendering code, which the configuration hash leaves out.
    """
    attempts = [(attempt.upload_hash, attempt.student) for attempt in view.attempts]
    work = [hash_package_source(), attempts, view.attempt_results, view.counted_attempt.number]
    work_hash = compute_hash(msgspec.msgpack.encode(work))
    overrides = [view.result, view.review_flags, view.days_late, view.overridden_parts]
    assignment = [run.points, run.manual_parts]
    return work_hash, compute_hash(msgspec.msgpack.encode([work_hash, overrides, assignment]))
