"""The store's schema, as an ordered list of migrations. A new store runs all of them.

Never edit a released migration: append one. A migration reads stored records as plain data, so
that it keeps working when the classes change.
"""

import sqlite3
from collections.abc import Callable
from typing import Any

import msgspec

from grader.classroom.hashing import compute_hash

_VERSION_1 = """
CREATE TABLE run (one INTEGER PRIMARY KEY, run BLOB);
CREATE TABLE entries (id TEXT PRIMARY KEY, entry BLOB);
CREATE TABLE results (id TEXT PRIMARY KEY, graded BLOB);
CREATE TABLE uploads (id TEXT PRIMARY KEY, upload BLOB);
CREATE TABLE written (path TEXT, digest TEXT, PRIMARY KEY (path, digest)) WITHOUT ROWID
"""
_VERSION_2 = """
ALTER TABLE run RENAME TO old_run;
ALTER TABLE results RENAME TO old_results;
ALTER TABLE uploads RENAME TO old_uploads;
ALTER TABLE written RENAME TO written_files;
ALTER TABLE written_files RENAME COLUMN digest TO hash;
CREATE TABLE run (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    assignment TEXT NOT NULL,
    title TEXT NOT NULL,
    build TEXT NOT NULL,
    points TEXT NOT NULL,  -- JSON
    late_policy TEXT,  -- JSON
    number INTEGER NOT NULL,
    is_finished INTEGER NOT NULL,
    stub TEXT NOT NULL
);
CREATE TABLE students (
    id TEXT PRIMARY KEY,
    file_stem TEXT NOT NULL,
    report_hash TEXT NOT NULL DEFAULT '',
    published_files TEXT NOT NULL DEFAULT '{}',  -- JSON
    last_reported_score REAL,
    last_exported_score REAL,
    discarded_uploads TEXT NOT NULL DEFAULT '[]'  -- JSON
);
CREATE TABLE uploads (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE attempts (
    student_id TEXT NOT NULL REFERENCES students,
    number INTEGER NOT NULL,
    origin TEXT NOT NULL,
    order_key TEXT NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    is_late INTEGER NOT NULL,
    review_flags TEXT NOT NULL,  -- JSON
    files TEXT NOT NULL,  -- JSON
    upload_hash TEXT REFERENCES uploads,
    downloads TEXT NOT NULL,  -- JSON
    is_repeat INTEGER NOT NULL,
    prior_part_scores TEXT NOT NULL,  -- JSON
    prior_attempt_choice INTEGER,
    PRIMARY KEY (student_id, number)
);
CREATE TABLE results (
    student_id TEXT NOT NULL,
    attempt_number INTEGER NOT NULL,
    configuration_hash TEXT NOT NULL,  -- empty after a grader error
    hash TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (student_id, attempt_number),
    FOREIGN KEY (student_id, attempt_number) REFERENCES attempts ON DELETE CASCADE
);
CREATE TABLE unmatched_files (
    download TEXT NOT NULL,
    file TEXT NOT NULL,
    status TEXT NOT NULL,
    reason TEXT NOT NULL
)
"""
_VERSION_3 = """
ALTER TABLE run ADD COLUMN manual_parts TEXT NOT NULL DEFAULT '[]';
ALTER TABLE run ADD COLUMN past_points TEXT NOT NULL DEFAULT '[]';
ALTER TABLE students ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE students ADD COLUMN published_revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unpublished_students ON students (id) WHERE revision > published_revision;
CREATE TABLE state (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    author TEXT NOT NULL,
    reason TEXT NOT NULL,
    comment TEXT NOT NULL,
    part TEXT NOT NULL,
    subject TEXT NOT NULL,
    value REAL,
    item_ids TEXT NOT NULL,  -- JSON
    undoes INTEGER REFERENCES decisions,
    created_at REAL NOT NULL
);
CREATE INDEX decisions_by_subject ON decisions (subject, part);
CREATE INDEX decisions_by_undoes ON decisions (undoes) WHERE undoes IS NOT NULL;
CREATE TABLE decision_targets (
    decision_id INTEGER NOT NULL REFERENCES decisions,
    student_id TEXT NOT NULL REFERENCES students,
    upload_hash TEXT,
    last_attempt INTEGER NOT NULL,
    graded_score REAL,
    PRIMARY KEY (decision_id, student_id)
) WITHOUT ROWID;
CREATE INDEX targets_by_student ON decision_targets (student_id);
CREATE VIEW decision_log AS SELECT *,
    EXISTS (SELECT 1 FROM decisions AS later WHERE later.undoes = decisions.id) AS is_undone
    FROM decisions;
CREATE TABLE file_rows (student_id TEXT NOT NULL, data TEXT NOT NULL);
CREATE INDEX file_rows_by_student ON file_rows (student_id);
CREATE TABLE score_events (
    student_id TEXT NOT NULL,
    created_at REAL,
    kind TEXT NOT NULL,
    attempt_number INTEGER,
    score REAL,
    detail TEXT NOT NULL
);
CREATE INDEX events_by_student ON score_events (student_id);
CREATE TABLE rubric_items (
    id INTEGER PRIMARY KEY,
    part TEXT NOT NULL,
    description TEXT NOT NULL,
    points TEXT NOT NULL,  -- JSON
    is_removed INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    seed_description TEXT,
    seed_points REAL
);
CREATE TABLE answers (
    student_id TEXT NOT NULL,
    part TEXT NOT NULL,
    answer_key TEXT NOT NULL,
    excerpt TEXT NOT NULL,
    is_pending INTEGER NOT NULL,
    PRIMARY KEY (student_id, part)
) WITHOUT ROWID;
CREATE INDEX answers_by_key ON answers (part, answer_key, is_pending);
CREATE TABLE leases (
    part TEXT NOT NULL,
    answer_key TEXT NOT NULL,
    author TEXT NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (part, answer_key),
    UNIQUE (part, author)
) WITHOUT ROWID;
CREATE TABLE summaries (
    student_id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    id_order TEXT NOT NULL,
    name_order TEXT NOT NULL,
    notes TEXT NOT NULL,
    search_text TEXT NOT NULL,
    score REAL,
    score_so_far REAL,
    autograded_score REAL,
    is_pending INTEGER NOT NULL,
    needs_review INTEGER NOT NULL,
    is_late INTEGER NOT NULL,
    data TEXT NOT NULL  -- JSON
);
CREATE INDEX summaries_by_id ON summaries (
    id_order, student_id, score, score_so_far, autograded_score, is_pending, needs_review, is_late
);
CREATE TABLE fragments (
    student_id TEXT PRIMARY KEY,
    grade_row BLOB NOT NULL,
    file_rows BLOB NOT NULL,
    html_row BLOB NOT NULL,
    json_entry BLOB NOT NULL
);
CREATE TABLE work (student_id TEXT PRIMARY KEY, hash TEXT NOT NULL, checks TEXT NOT NULL);
CREATE TABLE mistakes (
    student_id TEXT NOT NULL,
    group_key TEXT NOT NULL,
    part TEXT NOT NULL,
    part_number INTEGER NOT NULL,
    points_lost REAL NOT NULL,
    is_named INTEGER NOT NULL,
    title TEXT NOT NULL,
    explanation TEXT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (group_key, student_id, part)
) WITHOUT ROWID;
CREATE INDEX mistakes_by_student ON mistakes (student_id);
CREATE TABLE staff (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    is_admin INTEGER NOT NULL,
    link_hash TEXT UNIQUE,  -- NULL once revoked
    created_at REAL NOT NULL
);
CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    name TEXT NOT NULL COLLATE NOCASE REFERENCES staff ON UPDATE CASCADE,
    expires_at REAL NOT NULL
)
"""


def _create_version_1(connection: sqlite3.Connection) -> None:
    _execute_statements(connection, _VERSION_1)


def _split_entries_into_attempts(connection: sqlite3.Connection) -> None:
    """Version 1 held one msgpack entry for each student. It becomes their first attempt."""
    _execute_statements(connection, _VERSION_2)
    try:
        for (data,) in connection.execute("SELECT run FROM old_run"):
            _convert_run(connection, msgspec.msgpack.decode(data))
        for entry_data, upload_data, result_data in connection.execute(
            "SELECT entry, upload, graded FROM entries "
            "LEFT JOIN old_uploads USING (id) LEFT JOIN old_results USING (id)"
        ):
            _convert_entry(connection, msgspec.msgpack.decode(entry_data), upload_data, result_data)
    except (ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError) as error:
        raise sqlite3.DatabaseError(f"a version 1 record is invalid: {error}") from error
    for table in ("old_run", "entries", "old_results", "old_uploads"):
        connection.execute(f"DROP TABLE {table}")


def _convert_run(connection: sqlite3.Connection, run: dict[str, Any]) -> None:
    description = (run["assignment"], run["title"], run["build"])
    progress = (1, run["finished"])
    _insert_row(connection, "run", 1, *description, run["points"], run["late"], *progress, "")
    for download, files in run["strays"].items():
        for file in files:
            status = (file["file"], file["status"], file["reason"])
            _insert_row(connection, "unmatched_files", download, *status)


def _convert_entry(
    connection: sqlite3.Connection, entry: dict[str, Any], upload_data: bytes, result_data: bytes
) -> None:
    student = entry["student"]
    student_id = student["id"]
    upload_hash = compute_hash(upload_data) if entry["upload"] else None
    if upload_hash:
        connection.execute(
            "INSERT OR IGNORE INTO uploads VALUES (?, ?)", (upload_hash, upload_data)
        )
    _insert_row(
        connection,
        "students",
        student_id,
        entry["stem"],
        entry["shown"],
        entry["files"],
        entry["announced"],
        None,
        entry.get("replaced", []),
    )
    _insert_row(
        connection,
        "attempts",
        student_id,
        1,
        *(student[field] for field in ("origin", "attempt", "name", "email", "late", "doubts")),
        student["files"],
        upload_hash,
        {entry["download"]: 1},
        False,
        entry.get("marks_for_earlier_work", {}),
        None,
    )
    result = (entry["graded_with"], compute_hash(result_data), result_data)
    _insert_row(connection, "results", student_id, 1, *result)


def _add_review_tables(connection: sqlite3.Connection) -> None:
    """Each stored result starts its student's history. Publishing fills the derived tables."""
    _execute_statements(connection, _VERSION_3)
    rows = connection.execute("SELECT student_id, attempt_number, data FROM results ORDER BY 1, 2")
    try:
        for student_id, number, data in rows:
            result = msgspec.msgpack.decode(data)["result"]
            has_failed = any(part["verdict"] == "grader_error" for part in result["parts"])
            event = ("graded", number, None if has_failed else result["raw_score"], result["build"])
            _insert_row(connection, "score_events", student_id, None, *event)
    except (ValueError, LookupError, TypeError, msgspec.DecodeError) as error:
        raise sqlite3.DatabaseError(f"a version 2 result is invalid: {error}") from error


def _insert_row(connection: sqlite3.Connection, table: str, *values: object) -> None:
    """Insert `values` into `table`, with lists and dicts as JSON."""
    row = [
        msgspec.json.encode(value).decode() if isinstance(value, list | dict) else value
        for value in values
    ]
    connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _execute_statements(connection: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this does not commit the open transaction."""
    for statement in script.split(";"):
        connection.execute(statement)


# MIGRATIONS[n] converts version n to version n + 1, inside the caller's transaction.
MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _create_version_1,
    _split_entries_into_attempts,
    _add_review_tables,
)
