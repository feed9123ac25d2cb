"""One SQLite connection: transactions, migration, and conversion between rows and records.

The write-ahead log lets other processes read at any time, and write between two transactions.
"""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.classroom.migrations import MIGRATIONS
from grader.errors import UsageError

BUSY_TIMEOUT_SECONDS = 30
_JSON_COLUMNS = frozenset(
    {
        "points",
        "late_policy",
        "manual_parts",
        "past_points",
        "published_files",
        "discarded_uploads",
        "review_flags",
        "files",
        "downloads",
        "prior_part_scores",
        "item_ids",
    }
)
# SQLite's busy handler sleeps for up to 0.1 s at a time. A thread that waits here wakes at once.
_WRITE_LOCK = threading.RLock()
_T = TypeVar("_T")


class Database:
    """For one thread at a time. A damaged record raises sqlite3.DatabaseError."""

    def __init__(self, path: Path) -> None:
        """Open or create the database at `path`, and migrate it to the current version."""
        self._path = path
        self.connection = sqlite3.connect(
            path, timeout=BUSY_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            version = self._read_version()
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA synchronous = FULL")
            self.connection.execute("PRAGMA foreign_keys = ON")
            self._is_durable = True
            if version < len(MIGRATIONS):
                self._migrate()
        except BaseException:
            self.connection.close()
            raise

    @contextmanager
    def transaction(self, *, read_only: bool = False, durable: bool = True) -> Iterator[None]:
        """Make the enclosed calls atomic. Inside another transaction, this joins that one.

        If `read_only`, they see a snapshot and block nobody. A `durable` commit is on disk when it
        returns. Any other survives a killed process, and is synced by the next durable one.
        """
        if self.connection.in_transaction:
            yield
        elif read_only:
            self.connection.execute("BEGIN")
            with self.connection:
                yield
        else:
            if durable != self._is_durable:
                self.connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                self._is_durable = durable
            with _WRITE_LOCK, self.connection:
                self.connection.execute("BEGIN IMMEDIATE")
                yield

    def write(self, statement: str, *parameters: object) -> sqlite3.Cursor:
        if self.connection.in_transaction:  # the common case, which needs no context manager
            return self.connection.execute(statement, parameters)
        with self.transaction():
            return self.connection.execute(statement, parameters)

    def write_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self.connection.executemany(statement, rows)

    def upsert(self, table: str, row: Mapping[str, object]) -> int:
        """Unlike REPLACE, this keeps the columns that `row` omits and the rows that refer to it.

        Returns the rowid, if the row is new.
        """
        updates = ", ".join(f"{column} = excluded.{column}" for column in row)
        cursor = self.write(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT DO UPDATE SET {updates}",
            *(encode_json(value) if key in _JSON_COLUMNS else value for key, value in row.items()),
        )
        return cursor.lastrowid or 0

    def select_tuples(self, query: str, *parameters: object) -> list[Any]:
        return self.connection.execute(f"SELECT {query}", parameters).fetchall()

    def select_value(self, query: str, *parameters: object) -> Any:
        """Return the first column of the only row, or None if there is no row."""
        rows = self.select_tuples(query, *parameters)
        return rows[0][0] if rows else None

    def select_rows(self, query: str, *parameters: object) -> list[dict[str, Any]]:
        cursor = self.connection.execute(f"SELECT {query}", parameters)
        columns = [description[0] for description in cursor.description]
        with report_damage("a JSON column"):
            return [
                {
                    column: msgspec.json.decode(value or "null")
                    if column in _JSON_COLUMNS
                    else value
                    for column, value in zip(columns, row, strict=True)
                }
                for row in cursor
            ]

    def select_records(self, record_type: type[_T], query: str, *parameters: object) -> list[_T]:
        return [convert_row(row, record_type) for row in self.select_rows(query, *parameters)]

    def select_json(self, item_type: type[_T], query: str, *parameters: object) -> list[_T]:
        """Decode the JSON in the column `data` of each row of `query`.

        They are fetched as one value: a thread waits for the interpreter lock after each row.
        """
        text = self.select_value(f"group_concat(data) FROM (SELECT {query})", *parameters)
        with report_damage("a JSON column"):
            return msgspec.json.decode(f"[{text or ''}]", type=list[item_type])  # type: ignore[valid-type]

    def get_state(self, name: str) -> Any:
        """Return the counter or hash `name`, or 0 if it was never set."""
        return self.select_value("value FROM state WHERE name = ?", name) or 0

    def set_state(self, name: str, value: int | str) -> None:
        self.write("REPLACE INTO state VALUES (?, ?)", name, value)

    def increment_state(self, name: str) -> None:
        self.write(
            "INSERT INTO state VALUES (?, 1) ON CONFLICT DO UPDATE SET value = value + 1", name
        )

    def _read_version(self) -> int:
        (version,) = self.connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise UsageError(
                f"{self._path} was written by a newer grader (store version {version}). "
                "Upgrade array-grader to read it."
            )
        return int(version)

    def _migrate(self) -> None:
        with self.transaction():
            # Read again under the write lock: another process may have migrated meanwhile.
            for migration in MIGRATIONS[self._read_version() :]:
                migration(self.connection)
            self.connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def encode_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def convert_row(row: object, record_type: type[_T]) -> _T:
    with report_damage("a row"):
        return msgspec.convert(row, record_type, strict=False)  # SQLite has no boolean type


@contextmanager
def report_damage(description: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, ValueError, TypeError) as error:
        raise sqlite3.DatabaseError(f"{description} is invalid: {error}") from error
