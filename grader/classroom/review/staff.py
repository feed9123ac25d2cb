"""Staff members, their sign-in links and their sessions. Only hashes of the secrets are stored."""

import hashlib
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from grader.classroom.output_directory import open_output_directory
from grader.classroom.review.errors import ConflictError, NotFoundError
from grader.classroom.tables.database import Database
from grader.errors import UsageError

SESSION_SECONDS = 30 * 24 * 3600
MAX_NAME_LENGTH = 80
_MEMBER_COLUMNS = "name, is_admin, created_at, link_hash IS NULL AS is_revoked"


class StaffMember(Struct, frozen=True):
    name: str
    is_admin: bool
    created_at: datetime
    is_revoked: bool


class StaffService:
    def __init__(self, database: Database) -> None:
        self._database = database

    def list_members(self) -> list[StaffMember]:
        """Return the members in order of creation, revoked ones included."""
        return self._database.select_records(
            StaffMember, f"{_MEMBER_COLUMNS} FROM staff ORDER BY rowid"
        )

    def add_member(self, name: str, *, is_admin: bool = False) -> str:
        """Return the secret of the new member's link. A revoked member's `name` may be reused."""
        name = _validate_name(name)
        with self._database.transaction():
            if self._database.select_value("link_hash FROM staff WHERE name = ?", name):
                raise ConflictError(f'A staff member is already named "{name}".')
            return self.issue_link(name, is_admin=is_admin)

    def issue_link(self, name: str, *, is_admin: bool = False) -> str:
        """Add the member `name`, or replace their link, and return its secret. Sessions stay."""
        secret = secrets.token_urlsafe(32)
        self._database.write(
            "INSERT INTO staff VALUES (?, ?, ?, ?) ON CONFLICT (name) DO UPDATE "
            "SET is_admin = excluded.is_admin, link_hash = excluded.link_hash",
            *(_validate_name(name), is_admin, _hash_secret(secret), time.time()),
        )
        return secret

    def rename_member(self, name: str, new_name: str) -> None:
        """The link and sessions stay. Earlier decisions keep `name`."""
        new_name = _validate_name(new_name)
        with self._database.transaction():
            if self._database.select_value(
                "1 FROM staff WHERE name = ? AND name != ?", new_name, name
            ):
                raise ConflictError(f'A staff member is already named "{new_name}".')
            self._update_member(name, "name", new_name)

    def revoke_member(self, name: str) -> None:
        """Invalidate the link and every session of `name`. Their decisions stay."""
        with self._database.transaction():
            self._update_member(name, "link_hash", None)
            self._database.write("DELETE FROM sessions WHERE name = ?", name)

    def create_session(self, link_secret: str) -> str | None:
        """Return the secret of a new session, or None if `link_secret` is invalid."""
        secret, now = secrets.token_urlsafe(32), time.time()
        with self._database.transaction():
            self._database.write("DELETE FROM sessions WHERE expires_at <= ?", now)
            cursor = self._database.write(
                "INSERT INTO sessions SELECT ?, name, ? FROM staff WHERE link_hash = ?",
                *(_hash_secret(secret), now + SESSION_SECONDS, _hash_secret(link_secret)),
            )
        return secret if cursor.rowcount else None

    def get_session_member(self, session_secret: str) -> StaffMember | None:
        members = self._database.select_records(
            StaffMember,
            f"{_MEMBER_COLUMNS} FROM sessions JOIN staff USING (name) "
            "WHERE hash = ? AND expires_at > ?",
            *(_hash_secret(session_secret), time.time()),
        )
        return next(iter(members), None)

    def delete_session(self, session_secret: str) -> None:
        self._database.write("DELETE FROM sessions WHERE hash = ?", _hash_secret(session_secret))

    def _update_member(self, name: str, column: str, value: str | None) -> None:
        cursor = self._database.write(f"UPDATE staff SET {column} = ? WHERE name = ?", value, name)
        if not cursor.rowcount:
            raise NotFoundError(f'No staff member is named "{name}".')


@contextmanager
def open_staff(root: Path) -> Iterator[StaffService]:
    """Open the staff list of the results in `root`, which may be being served or graded."""
    with open_output_directory(root, lock=False) as directory:
        yield StaffService(directory.store.database)


def _hash_secret(secret: str) -> str:
    """A secret has 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _validate_name(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise UsageError(f"A name must have 1 to {MAX_NAME_LENGTH} printable characters.")
    return name
