"""Rubric items, the index of students' answers, and the leases that graders hold on them."""

import time
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from grader.classroom.models import RubricItem
from grader.classroom.tables.database import Database

# The id of the rubric score that is in force for a row of `answers`.
_CURRENT_SCORE_ID = (
    "(SELECT max(id) FROM decision_log WHERE subject = answer_key AND part = answers.part "
    "AND kind = 'rubric_score' AND NOT is_undone)"
)


class AnswerEntry(Struct, frozen=True):
    """One student's answer to one manual part."""

    part: str
    key: str
    excerpt: str
    is_pending: bool


class AnswerCounts(Struct, frozen=True):
    student_count: int
    scored_student_count: int
    answer_count: int
    scored_answer_count: int


class RubricTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def list_items(self, part: str) -> list[RubricItem]:
        """Return the items of `part` in order of creation, removed ones included."""
        return self._database.select_records(
            RubricItem, "* FROM rubric_items WHERE part = ? ORDER BY id", part
        )

    def get_item(self, item_id: int) -> RubricItem | None:
        items = self._database.select_records(
            RubricItem, "* FROM rubric_items WHERE id = ?", item_id
        )
        return next(iter(items), None)

    def save_item(self, item: RubricItem) -> int:
        """Insert `item` if its id is 0, or else update it. Return its id."""
        row = asdict(item) | {"id": item.id or None, "revision": item.revision + 1}
        row_id = self._database.upsert("rubric_items", row)
        return item.id or row_id

    def list_item_students(self, item: RubricItem) -> list[str]:
        """Return the ids of the students whose rubric score has `item`."""
        return self._database.select_json(
            str,
            "json_quote(student_id) AS data FROM answers JOIN decisions "
            f"ON id = {_CURRENT_SCORE_ID} WHERE answers.part = ? "
            "AND ? IN (SELECT value FROM json_each(item_ids))",
            item.part,
            item.id,
        )

    def count_item_students(self, part: str) -> dict[int, int]:
        """Return, by item id, how many students have that item of `part`."""
        rows = self._database.select_tuples(
            f"item.value, count(*) FROM answers JOIN decisions ON decisions.id = "
            f"{_CURRENT_SCORE_ID}, json_each(item_ids) AS item WHERE answers.part = ? GROUP BY 1",
            part,
        )
        return dict(rows)

    def save_answers(self, student_id: str, entries: Iterable[AnswerEntry]) -> None:
        self._database.write("DELETE FROM answers WHERE student_id = ?", student_id)
        self._database.write_many(
            "INSERT INTO answers VALUES (?, ?, ?, ?, ?)",
            [(student_id, e.part, e.key, e.excerpt, e.is_pending) for e in entries],
        )
        # An answer may have been scored since `entries` were computed.
        self._database.write(
            f"UPDATE answers SET is_pending = 0 WHERE student_id = ? AND {_CURRENT_SCORE_ID}",
            student_id,
        )

    def mark_scored(self, part: str, key: str) -> None:
        for statement in ("UPDATE answers SET is_pending = 0", "DELETE FROM leases"):
            self._database.write(f"{statement} WHERE part = ? AND answer_key = ?", part, key)

    def list_answer_students(self, part: str, key: str) -> list[tuple[str, str]]:
        """Return the id and name of each student whose answer to `part` has `key`."""
        return self._database.select_json(
            tuple[str, str],
            "json_array(student_id, name) AS data FROM answers JOIN summaries USING (student_id) "
            "WHERE part = ? AND answer_key = ? ORDER BY student_id",
            part,
            key,
        )

    def count_answers(self, part: str) -> AnswerCounts:
        (counts,) = self._database.select_tuples(
            "total(size), total(size - pending), count(*), total(NOT pending) FROM (SELECT "
            "count(*) AS size, sum(is_pending) AS pending FROM answers WHERE part = ? "
            "GROUP BY answer_key)",
            part,
        )
        return AnswerCounts(*map(int, counts))

    def list_answers(self, part: str, offset: int, limit: int) -> list[tuple[str, int, str, int]]:
        """Return the key, student count, excerpt and score's decision id (or 0) of each answer."""
        return self._database.select_json(
            tuple[str, int, str, int],
            f"json_array(answer_key, count(*), excerpt, coalesce({_CURRENT_SCORE_ID}, 0)) AS data "
            "FROM answers WHERE part = ? GROUP BY answer_key ORDER BY answer_key LIMIT ? OFFSET ?",
            *(part, limit, offset),
        )

    def find_free_answer(self, part: str, author: str, after: str) -> str | None:
        """Return the first pending key above `after` that nobody but `author` holds."""
        key: str | None = self._database.select_value(
            "answer_key FROM answers WHERE part = ? AND answer_key > ? AND is_pending "
            "AND NOT EXISTS (SELECT 1 FROM leases WHERE leases.part = answers.part "
            "AND leases.answer_key = answers.answer_key AND author != ? AND expires_at > ?) "
            "ORDER BY answer_key LIMIT 1",
            *(part, after, author, time.time()),
        )
        return key

    def find_leased_answer(self, part: str, author: str) -> str | None:
        """Return the key that `author` holds, if it is still pending."""
        key: str | None = self._database.select_value(
            "answer_key FROM leases JOIN answers USING (part, answer_key) "
            "WHERE part = ? AND author = ? AND is_pending LIMIT 1",
            part,
            author,
        )
        return key

    def get_lease_holder(self, part: str, key: str) -> str:
        author = self._database.select_value(
            "author FROM leases WHERE part = ? AND answer_key = ? AND expires_at > ?",
            *(part, key, time.time()),
        )
        return str(author or "")

    def save_lease(self, part: str, key: str, author: str, expires_at: float) -> None:
        """This replaces the lease that `author` held in `part`, and any other on `key`."""
        self._database.write(
            "REPLACE INTO leases VALUES (?, ?, ?, ?)", part, key, author, expires_at
        )

    def find_previous_answer(self, part: str, author: str, before: str) -> str | None:
        """Return the key that `author` first scored before the key `before`, or else last."""
        key: str | None = self._database.select_value(
            "subject FROM decisions WHERE author = ?1 AND part = ?2 AND kind = 'rubric_score' "
            "AND EXISTS (SELECT 1 FROM answers WHERE answers.part = ?2 AND answer_key = subject) "
            "GROUP BY subject HAVING min(id) < coalesce((SELECT min(id) FROM decisions "
            "WHERE subject = ?3 AND part = ?2 AND author = ?1 AND kind = 'rubric_score'), 1e18) "
            "ORDER BY min(id) DESC LIMIT 1",
            *(author, part, before),
        )
        return key
