"""Credit or a comment for everyone in a mistake group, as one decision."""

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from grader.classroom.hashing import compute_hash
from grader.classroom.models import Decision, Edit, StudentRow, Target
from grader.classroom.overrides import compute_total
from grader.classroom.overview import MistakeGroup
from grader.classroom.review.context import ReviewContext
from grader.classroom.review.errors import (
    NotFoundError,
    validate_edit,
    validate_number,
    validate_version,
)
from grader.classroom.review.history import HistoryEntry, build_decision_entry


class CreditChange(Struct, frozen=True, gc=False):
    id: str
    name: str
    part_before: float | None
    part_after: float | None
    total_before: float | None  # the score so far; None after a grader error
    total_after: float | None
    skip_reason: str  # why the part's score does not change


class CreditPreview(Struct, frozen=True):
    changes: list[CreditChange]  # one for each member of the group
    changed_count: int
    version: str


class MistakeService:
    def __init__(self, context: ReviewContext) -> None:
        self._context, self._store = context, context.store

    def get_group(self, key: str) -> MistakeGroup:
        for group in self._context.get_work_overview().groups:
            if group.key == key:
                return group
        raise NotFoundError("No student has that mistake any more.")

    def list_credits(self, key: str) -> list[HistoryEntry]:
        """Return the decisions on the group `key`, oldest first."""
        decisions = self._store.decisions.list_subject_decisions(key)
        return [build_decision_entry(self._store, decision) for decision in decisions]

    def preview_credit(self, key: str, part: str, score: float | None) -> CreditPreview:
        """Show the effect of raising `part` to at least `score`. None stands for a comment."""
        score = self._validate_credit(key, part, score)
        return self._build_preview(self._store.summaries.list_group_rows(key, part), part, score)

    def apply_credit(
        self, key: str, part: str, score: float | None, edit: Edit, version: str
    ) -> int:
        """Apply the preview that has `version` to its students, and return the decision's id."""
        score = self._validate_credit(key, part, score)
        edit = validate_edit(edit, needs_reason=score is not None, needs_comment=score is None)
        with self._context.apply_edit() as student_ids:
            rows = self._store.summaries.list_group_rows(key, part)
            validate_version(version, self._build_preview(rows, part, score).version, "The group")
            student_ids += (row.id for row in rows)
            return self._store.decisions.add_decision(
                Decision("credit", part=part, subject=key, value=score, **asdict(edit)),
                [Target(row.id, row.upload_hash, row.last_attempt, None) for row in rows],
            )

    def _validate_credit(self, key: str, part: str, score: float | None) -> float | None:
        group = self.get_group(key)
        if not part and score is None:
            return None
        points = self._context.get_part_points(part, group.parts)
        return None if score is None else validate_number(f"The score of {part}", score, 0, points)

    def _build_preview(
        self, rows: list[StudentRow], part: str, score: float | None
    ) -> CreditPreview:
        part_index = list(self._context.results.run.points).index(part) if part else None
        changes = [self._build_change(row, part, part_index, score) for row in rows]
        # Without the totals, so that rubric grading meanwhile does not outdate the preview.
        state = [
            (row.id, row.upload_hash, change.part_before, change.part_after)
            for row, change in zip(rows, changes, strict=True)
        ]
        changed_count = sum(change.part_before != change.part_after for change in changes)
        return CreditPreview(changes, changed_count, compute_hash(msgspec.msgpack.encode(state)))

    def _build_change(
        self, row: StudentRow, part: str, part_index: int | None, score: float | None
    ) -> CreditChange:
        before = after = None if part_index is None else row.part_scores[part_index]
        total, skip_reason = row.score_so_far, ""
        if score is None or before is None:
            skip_reason = "gets the comment only"
        elif part in row.overridden_parts:
            skip_reason = "has an override of their own"
        elif before >= score:
            skip_reason = "already has at least this score"
        else:
            after = score
            if total is not None:
                subtotal = round(sum(filter(None, row.part_scores)) + score - before, 2)
                late_policy = self._context.results.run.late_policy
                total, _ = compute_total(subtotal, row.total_overrides, late_policy)
        return CreditChange(row.id, row.name, before, after, row.score_so_far, total, skip_reason)
