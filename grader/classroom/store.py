"""Every attempt, result and staff decision of one output directory, in SQLite.

This module has the students, their work and their published files, and `tables/` has the rest.
Transactions are short. Attempts, results and decisions are on disk when their commit returns.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.classroom.hashing import compute_hash
from grader.classroom.models import Attempt, RunRecord, ScoreEvent, StudentRecord
from grader.classroom.tables.database import Database, convert_row, encode_json, report_damage
from grader.classroom.tables.decisions import DecisionTables
from grader.classroom.tables.rubrics import RubricTables
from grader.classroom.tables.summaries import SummaryTables
from grader.lms.records import FileStatus
from grader.results import GradingRecord
from grader.submission.records import Upload

_UNPUBLISHED_STUDENTS = (
    "FROM students WHERE revision > published_revision "
    "AND EXISTS (SELECT 1 FROM results WHERE student_id = id)"
)
# The column of `attempts` that holds each encoded field of Attempt.student.
_STUDENT_COLUMNS = {
    "id": "student_id",
    "origin": "origin",
    "attempt": "order_key",
    "name": "name",
    "email": "email",
    "late": "is_late",
    "doubts": "review_flags",
    "files": "files",
}
_T = TypeVar("_T")


class Store:
    """For one thread at a time. A damaged record raises sqlite3.DatabaseError."""

    def __init__(self, path: Path) -> None:
        """Open or create the database at `path`, and migrate it to the current version."""
        self.database = Database(path)
        self.transaction = self.database.transaction
        self.decisions = DecisionTables(self.database)
        self.rubrics = RubricTables(self.database)
        self.summaries = SummaryTables(self.database)

    def close(self) -> None:
        self.database.connection.close()

    def get_run(self) -> RunRecord | None:
        rows = self.database.select_rows("* FROM run")
        return convert_row(rows[0], RunRecord) if rows else None

    def save_run(self, run: RunRecord) -> None:
        self.database.upsert("run", {"id": 1, **msgspec.structs.asdict(run)})

    def get_file_stems(self) -> dict[str, str]:
        """Return every student's file stem by id, in order of id."""
        query = "json_array(id, file_stem) AS data FROM students ORDER BY id"
        return dict(self.database.select_json(tuple[str, str], query))

    def get_student(self, student_id: str) -> StudentRecord:
        """Raises KeyError for an unknown `student_id`."""
        rows = self.database.select_rows("* FROM students WHERE id = ?", student_id)
        if not rows:
            raise KeyError(student_id)
        return convert_row(rows[0], StudentRecord)

    def add_student(self, student_id: str, file_stem: str) -> None:
        """Does nothing if `student_id` is already stored."""
        self.database.upsert("students", {"id": student_id, "file_stem": file_stem})

    def get_revision(self, student_id: str) -> int:
        return int(self.database.select_value("revision FROM students WHERE id = ?", student_id))

    def mark_unpublished(self, student_ids: Iterable[str]) -> None:
        """Call this in the transaction that changes a score, so that no crash can hide it."""
        self.database.write(
            "UPDATE students SET revision = revision + 1 "
            "WHERE id IN (SELECT value FROM json_each(?))",
            encode_json(list(student_ids)),
        )

    def list_unpublished(self, limit: int) -> list[str]:
        """Return up to `limit` ids of the students whose summary and files are outdated."""
        return self.database.select_json(
            str, f"json_quote(id) AS data {_UNPUBLISHED_STUDENTS} LIMIT ?", limit
        )

    def count_unpublished(self) -> int:
        return int(self.database.select_value(f"count(*) {_UNPUBLISHED_STUDENTS}"))

    def save_publication(self, record: StudentRecord) -> bool:
        """Record that the files in `record` show its revision. Return False if that is outdated."""
        cursor = self.database.write(
            "UPDATE students SET report_hash = ?1, published_files = ?2, published_revision = ?3 "
            "WHERE id = ?4 AND published_revision <= ?3",
            *(record.report_hash, encode_json(record.published_files), record.revision, record.id),
        )
        return bool(cursor.rowcount)

    def get_reported_scores(self) -> dict[str, tuple[float | None, float | None]]:
        """Return each student's score as last reported and as last exported, in order of id."""
        rows = self.database.connection.execute(
            "SELECT id, last_reported_score, last_exported_score FROM students ORDER BY id"
        )
        return {student_id: (reported, exported) for student_id, reported, exported in rows}

    def save_reported_scores(self, scores: Mapping[str, float], *, exported: bool) -> None:
        """Record `scores`, by student id, as shown to the instructor and perhaps `exported`."""
        with self.transaction():
            self.database.connection.executemany(
                "UPDATE students SET last_reported_score = :score, last_exported_score = "
                "CASE WHEN :exported THEN :score ELSE last_exported_score END WHERE id = :id",
                [{"id": id, "score": score, "exported": exported} for id, score in scores.items()],
            )

    def list_attempts(self, student_id: str) -> list[Attempt]:
        """Return the attempts of `student_id`, in order of arrival."""
        rows = self.database.select_rows(
            "* FROM attempts WHERE student_id = ? ORDER BY number", student_id
        )
        for row in rows:
            row["student"] = {field: row[column] for field, column in _STUDENT_COLUMNS.items()}
        return [convert_row(row, Attempt) for row in rows]

    def save_attempt(self, attempt: Attempt) -> None:
        row = msgspec.structs.asdict(attempt)
        student = msgspec.to_builtins(row.pop("student"))
        row |= {column: student[field] for field, column in _STUDENT_COLUMNS.items()}
        self.database.upsert("attempts", row)

    def delete_unread_attempt(self, attempt: Attempt) -> None:
        """Delete the placeholder for files that the grader had failed to read."""
        self.database.write(
            "DELETE FROM attempts WHERE student_id = ? AND number = ? AND upload_hash IS NULL",
            *(attempt.student.id, attempt.number),
        )

    def list_stale_attempts(self, configuration_hash: str) -> list[tuple[str, str, int]]:
        """Return (upload hash, student id, number) of each attempt that has to be graded."""
        return self.database.connection.execute(
            "SELECT upload_hash, attempts.student_id, number FROM attempts LEFT JOIN results "
            "ON results.student_id = attempts.student_id AND attempt_number = number "
            "WHERE upload_hash IS NOT NULL AND configuration_hash IS NOT ? "
            "ORDER BY attempts.student_id, number",
            (configuration_hash,),
        ).fetchall()

    def get_upload(self, upload_hash: str) -> Upload:
        rows = self.database.select_rows("rowid AS row_id FROM uploads WHERE hash = ?", upload_hash)
        if not rows:
            raise sqlite3.DatabaseError(f"upload {upload_hash} is missing")
        # SELECT would copy the value within SQLite first.
        with self.database.connection.blobopen(
            "uploads", "data", rows[0]["row_id"], readonly=True
        ) as blob:
            row = {"hash": upload_hash, "data": blob.read()}
        return _decode_blob(row, Upload, f"upload {upload_hash}")

    def add_upload(self, upload: Upload) -> str:
        """Store `upload` once, however many attempts hold it, and return its hash."""
        data = msgspec.msgpack.encode(upload)
        upload_hash = compute_hash(data)
        # SQLite copies a bound value twice, and a notebook's outputs can be hundreds of megabytes.
        cursor = self.database.connection.execute(
            "INSERT OR IGNORE INTO uploads VALUES (?, zeroblob(?))", (upload_hash, len(data))
        )
        if cursor.rowcount and cursor.lastrowid:
            with self.database.connection.blobopen("uploads", "data", cursor.lastrowid) as blob:
                blob.write(data)
        return upload_hash

    def get_results(self, student_id: str) -> dict[int, GradingRecord]:
        """Return the results by attempt number. An attempt that awaits grading has none."""
        rows = self.database.select_rows("* FROM results WHERE student_id = ?", student_id)
        return {
            row["attempt_number"]: _decode_blob(row, GradingRecord, f"a result of {student_id}")
            for row in rows
        }

    def save_result(
        self,
        student_id: str,
        attempt_number: int,
        graded: GradingRecord,
        configuration_hash: str = "",
    ) -> None:
        """A grader error is saved without `configuration_hash`, so the next run retries it."""
        data = msgspec.msgpack.encode(graded)
        cache_key = "" if graded.result.grader_failed else configuration_hash
        score = None if graded.result.grader_failed else graded.result.raw_score
        with self.transaction():
            self.database.write(
                "REPLACE INTO results VALUES (?, ?, ?, ?, ?)",
                *(student_id, attempt_number, cache_key, compute_hash(data), data),
            )
            event = ScoreEvent("graded", attempt_number, score, graded.result.build)
            self.decisions.add_event(student_id, event)
            self.mark_unpublished([student_id])

    def list_unmatched_files(self) -> list[FileStatus]:
        """Return the files of every download that belong to no student."""
        rows = self.database.select_rows("* FROM unmatched_files ORDER BY download, rowid")
        return [convert_row(row, FileStatus) for row in rows]

    def save_unmatched_files(self, download: str, files: Iterable[FileStatus]) -> None:
        with self.transaction():
            self.database.connection.execute(
                "DELETE FROM unmatched_files WHERE download = ?", (download,)
            )
            self.database.connection.executemany(
                "INSERT INTO unmatched_files VALUES (?, ?, ?, ?)",
                [(download, file.file, file.status, file.reason) for file in files],
            )

    def has_written(self, path: str, content_hash: str | None = None) -> bool:
        """Return whether the grader has ever written to `path`, and `content_hash` if given."""
        if content_hash is None:
            return bool(
                self.database.select_value("1 FROM written_files WHERE path = ? LIMIT 1", path)
            )
        return bool(
            self.database.select_value(
                "1 FROM written_files WHERE path = ? AND hash = ?", path, content_hash
            )
        )

    def add_written_hashes(self, hashes: Mapping[str, str]) -> None:
        with self.transaction(durable=False):  # the files are not synced either
            self.database.write_many(
                "INSERT OR IGNORE INTO written_files VALUES (?, ?)", hashes.items()
            )


def _decode_blob(row: Mapping[str, Any], record_type: type[_T], description: str) -> _T:
    with report_damage(description):
        if compute_hash(row["data"]) != row["hash"]:
            raise ValueError("its checksum does not match")
        return msgspec.msgpack.decode(row["data"], type=record_type)
