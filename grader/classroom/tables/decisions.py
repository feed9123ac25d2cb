"""The log of staff decisions, the rows last read from adjustments.csv, and score events."""

import time
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict

from grader.classroom.models import Decision, ScoreEvent, ScoreOverride, StudentDecision, Target
from grader.classroom.tables.database import Database, encode_json


class DecisionTables:
    """A decision is never changed or deleted. A later one undoes it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add_decision(self, decision: Decision, targets: Iterable[Target] = ()) -> int:
        """Append `decision`, which applies to the students in `targets`, and return its id."""
        row = asdict(decision) | {"created_at": time.time()}
        del row["id"], row["is_undone"]
        with self._database.transaction():
            decision_id = self._database.upsert("decisions", row)
            self._database.write_many(
                "INSERT INTO decision_targets VALUES (?, ?, ?, ?, ?)",
                [
                    (decision_id, t.student_id, t.upload_hash, t.last_attempt, t.graded_score)
                    for t in targets
                ],
            )
        return decision_id

    def get_last_id(self) -> int:
        return int(self._database.select_value("max(id) FROM decisions") or 0)

    def get_decision(self, decision_id: int) -> Decision | None:
        decisions = self._database.select_records(
            Decision, "* FROM decision_log WHERE id = ?", decision_id
        )
        return next(iter(decisions), None)

    def list_targets(self, decision_id: int) -> list[Target]:
        return self._database.select_records(
            Target, "* FROM decision_targets WHERE decision_id = ?", decision_id
        )

    def count_targets(self, decision_id: int) -> int:
        query = "count(*) FROM decision_targets WHERE decision_id = ?"
        return int(self._database.select_value(query, decision_id))

    def list_student_decisions(self, student_id: str) -> list[StudentDecision]:
        """Return the decisions that name `student_id`, oldest first, undone ones included."""
        return self._database.select_records(
            StudentDecision,
            "* FROM decision_targets JOIN decision_log ON id = decision_id "
            "WHERE student_id = ? ORDER BY id",
            student_id,
        )

    def list_subject_decisions(self, subject: str, part: str | None = None) -> list[Decision]:
        """Return the decisions on `subject`, oldest first, and only in `part` if that is given."""
        return self._database.select_records(
            Decision,
            "* FROM decision_log WHERE subject = ? AND part = coalesce(?, part) ORDER BY id",
            subject,
            part,
        )

    def list_file_rows(self, student_id: str) -> list[ScoreOverride]:
        return self._database.select_json(
            ScoreOverride, "data FROM file_rows WHERE student_id = ? ORDER BY rowid", student_id
        )

    def list_file_student_ids(self) -> list[str]:
        return self._database.select_json(
            str, "DISTINCT json_quote(student_id) AS data FROM file_rows"
        )

    def save_file_rows(self, student_id: str, rows: Sequence[ScoreOverride]) -> None:
        self._database.write("DELETE FROM file_rows WHERE student_id = ?", student_id)
        self._database.write_many(
            "INSERT INTO file_rows VALUES (?, ?)", [(student_id, encode_json(row)) for row in rows]
        )

    def add_event(self, student_id: str, event: ScoreEvent) -> None:
        self._database.write(
            "INSERT INTO score_events VALUES (?, ?, ?, ?, ?, ?)",
            *(student_id, time.time(), event.kind, event.attempt_number, event.score, event.detail),
        )

    def list_events(self, student_id: str) -> list[ScoreEvent]:
        return self._database.select_records(
            ScoreEvent, "* FROM score_events WHERE student_id = ? ORDER BY rowid", student_id
        )
