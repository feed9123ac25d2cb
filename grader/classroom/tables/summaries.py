"""What the class-wide pages and files need of each student, so that they decode no result.

All of it is derived, and is written again whenever a student is published.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from grader.classroom.models import StudentRow
from grader.classroom.tables.database import Database, encode_json

CHUNK_STUDENT_COUNT = 200
FragmentName = Literal["json_entry", "grade_row", "file_rows", "html_row"]
CheckOutcomes = list[tuple[str, str, bool]]  # the part, title and whether it is earned
# Letters that Unicode does not decompose into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"\u0142": "l", "\u00f8": "o", "\u0111": "d", "\u0131": "i", "\u00e6": "ae", "\u0153": "oe"}
)
_SUBSET_CONDITIONS = {"": "1", "review": "needs_review", "late": "is_late", "pending": "is_pending"}
_SORT_COLUMNS = {
    "id": "id_order",
    "name": "name_order",
    "score": "score_so_far",
    "notes": "notes",
    "errors_first": "score_so_far IS NOT NULL",
}
_MAX_QUERY_WORD_COUNT = 20


class MistakeEntry(Struct, frozen=True):
    """One student's mistake in one part."""

    group_key: str
    part: str
    part_number: int  # from 1, as in the report's anchors
    points_lost: float
    is_named: bool  # if not, it forms a group only if another student shares it
    title: str
    explanation: str
    code: str  # the faulty line


class Fragments(Struct, frozen=True):
    """One student's part of each class-wide file."""

    grade_row: bytes
    file_rows: bytes
    html_row: bytes
    json_entry: bytes


class GroupRow(Struct, frozen=True, array_like=True):
    key: str
    title: str
    explanation: str
    code: str
    parts: list[str]
    student_count: int
    points_lost: float
    examples: list[tuple[str, str, str, int]]  # id, name, file stem and part number


class SummaryTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save_row(self, row: StudentRow, fragments: Fragments) -> None:
        self._database.write(
            f"REPLACE INTO summaries VALUES ({', '.join('?' * 13)})",
            *(row.id, row.name, _make_sort_key(row.id), _make_sort_key(row.name), row.notes),
            _normalise_text(f"{row.id} {row.name} {row.notes}"),
            *(row.score, row.score_so_far, row.autograded_score),
            *(row.is_pending, bool(row.review_flags), row.student.late, encode_json(row)),
        )
        self._database.write(
            "REPLACE INTO fragments VALUES (?, ?, ?, ?, ?)", row.id, *astuple(fragments)
        )
        self._database.increment_state("class_revision")

    def get_work_hash(self, student_id: str) -> str:
        return str(self._database.select_value("hash FROM work WHERE student_id = ?", student_id))

    def save_work(
        self,
        student_id: str,
        work_hash: str,
        mistakes: Iterable[MistakeEntry],
        checks: CheckOutcomes,
    ) -> None:
        """Save what follows from the result that counts, which `work_hash` identifies."""
        self._database.write(
            "REPLACE INTO work VALUES (?, ?, ?)", student_id, work_hash, encode_json(checks)
        )
        self._database.write("DELETE FROM mistakes WHERE student_id = ?", student_id)
        self._database.write_many(
            "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(student_id, *astuple(mistake)) for mistake in mistakes],
        )
        self._database.increment_state("work_revision")

    def get_row(self, student_id: str) -> StudentRow | None:
        rows = self._database.select_json(
            StudentRow, "data FROM summaries WHERE student_id = ?", student_id
        )
        return next(iter(rows), None)

    def list_rows(self) -> list[StudentRow]:
        """Return every row, in order of id."""
        return self._database.select_json(StudentRow, "data FROM summaries ORDER BY student_id")

    def list_group_rows(self, group_key: str, part: str) -> list[StudentRow]:
        """Return the members of a group, and only those with the mistake in `part` if given."""
        return self._database.select_json(
            StudentRow,
            "data FROM summaries WHERE student_id IN (SELECT student_id FROM mistakes "
            "WHERE group_key = ? AND ? IN ('', part)) ORDER BY student_id",
            group_key,
            part,
        )

    def search_rows(
        self, query: str, subset: str, *, sort: str | int, descending: bool, offset: int, limit: int
    ) -> tuple[list[StudentRow], int]:
        """Return one page of the rows in `subset` that match `query`, and the count of all.

        `sort` is a column's name or a part's index.
        """
        parameters = re.findall(r"[^\s,;]+", _normalise_text(query))[:_MAX_QUERY_WORD_COUNT]
        conditions = ["instr(search_text, ?)"] * len(parameters)
        if subset in _SUBSET_CONDITIONS:
            conditions.append(_SUBSET_CONDITIONS[subset])
        else:
            conditions.append("student_id IN (SELECT student_id FROM mistakes WHERE group_key = ?)")
            parameters.append(subset)
        if isinstance(sort, int):
            order = f"json_extract(data, '$.part_scores[{sort}]')"
        else:
            order = _SORT_COLUMNS.get(sort, "id_order")
        order_clause = f"ORDER BY {order} {'DESC' if descending else ''}, id_order, student_id"
        source = f"FROM summaries WHERE {' AND '.join(conditions)}"
        rows = self._database.select_json(
            StudentRow,
            # The inner query sorts row ids, which is quicker than sorting their data.
            f"data FROM summaries WHERE rowid IN (SELECT rowid {source} {order_clause} "
            f"LIMIT ? OFFSET ?) {order_clause}",
            *(*parameters, limit, offset),
        )
        return rows, self._database.select_value(f"count(*) {source}", *parameters)

    def count_rows(self) -> tuple[int, int, int, int]:
        """Return how many students there are, and how many are pending, need review or are late."""
        (counts,) = self._database.select_tuples(
            "count(*), total(is_pending), total(needs_review), total(is_late) FROM summaries"
        )
        return int(counts[0]), int(counts[1]), int(counts[2]), int(counts[3])

    def list_scores(self, column: Literal["score", "autograded_score"]) -> list[float]:
        return self._database.select_json(
            float, f"{column} AS data FROM summaries WHERE {column} IS NOT NULL"
        )

    def count_check_outcomes(self) -> list[tuple[CheckOutcomes, int]]:
        """Return each distinct list of outcomes, with its count of students."""
        return self._database.select_json(
            tuple[CheckOutcomes, int],
            "'[' || checks || ',' || count(*) || ']' AS data FROM work GROUP BY checks",
        )

    def list_groups(self, example_count: int) -> list[GroupRow]:
        """Return the mistake groups. The text of each is that of its first student."""
        return self._database.select_json(
            GroupRow,
            "json_array(group_key, title, explanation, code, json_group_array(DISTINCT part), "
            "count(DISTINCT student_id), total(points_lost), json((SELECT json_group_array("
            "json_array(id, name, file_stem, number)) FROM (SELECT student_id, min(part_number) "
            "AS number FROM mistakes WHERE group_key = first.group_key GROUP BY student_id "
            "LIMIT ?) JOIN summaries USING (student_id) JOIN students ON id = student_id))) "
            "AS data, min(student_id) FROM mistakes AS first GROUP BY group_key "
            "HAVING is_named OR count(*) > 1",
            example_count,
        )

    def iterate_fragments(self, name: FragmentName, separator: str = "") -> Iterator[bytes]:
        """Yield the fragments `name` in order of id, CHUNK_STUDENT_COUNT joined at a time."""
        last_id, comparison = "", ">="
        while True:
            ((chunk, last_id),) = self._database.select_tuples(
                f"CAST(group_concat({name}, ?) AS BLOB), max(student_id) FROM (SELECT student_id, "
                f"{name} FROM fragments WHERE student_id {comparison} ? "
                "ORDER BY student_id LIMIT ?)",
                *(separator, last_id, CHUNK_STUDENT_COUNT),
            )
            if last_id is None:
                return
            comparison = ">"
            yield chunk or b""


def _normalise_text(text: str) -> str:
    """Fold letter case and accents, as class.js does."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    if letters.isascii():
        return letters
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_PLAIN_LETTERS)


def _make_sort_key(text: str) -> str:
    """Pad numbers, so that "s9" sorts before "s10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), _normalise_text(text))
