"""Decisions on one student, and undoing any decision."""

from msgspec.structs import asdict, replace

from grader.classroom.adjustments_file import FILE_NAME
from grader.classroom.decisions import convert_decision, find_conflicting_row
from grader.classroom.models import Decision, DecisionKind, Edit, Target
from grader.classroom.overrides import describe_override
from grader.classroom.review.context import ReviewContext
from grader.classroom.review.errors import (
    MAX_POINTS,
    ConflictError,
    NotFoundError,
    validate_edit,
    validate_number,
    validate_version,
)
from grader.classroom.service import StudentView
from grader.errors import UsageError

MAX_DAYS_LATE = 1000


class OverrideService:
    """Each method returns the id of its decision. `version` is that of the StudentView."""

    def __init__(self, context: ReviewContext) -> None:
        self._context, self._store = context, context.store

    def set_part_score(
        self, student_id: str, part: str, score: float, edit: Edit, version: str
    ) -> int:
        score = validate_number(
            f"The score of {part}", score, 0, self._context.get_part_points(part)
        )
        return self._add(student_id, _make_decision("part_score", edit, score, part), version)

    def set_total(self, student_id: str, score: float, edit: Edit, version: str) -> int:
        """The total is final even if a part is pending."""
        score = validate_number("The total", score, 0, self._context.results.run.max_score)
        return self._add(student_id, _make_decision("total", edit, score), version)

    def add_bonus(self, student_id: str, points: float, edit: Edit, version: str) -> int:
        """`points` are added after the late penalty, and may be negative."""
        max_score = min(self._context.results.run.max_score, MAX_POINTS)
        if not (points := validate_number("The bonus", points, -max_score, max_score)):
            raise UsageError("A bonus of 0 points changes nothing.")
        return self._add(student_id, _make_decision("bonus", edit, points), version)

    def set_days_late(self, student_id: str, days: float, edit: Edit, version: str) -> int:
        run = self._context.results.run
        days = validate_number("Days late", days, 0, MAX_DAYS_LATE)
        if days and not run.late_policy:
            raise UsageError(
                f"{run.assignment} has no late policy. Add one, such as late: "
                "{percent_per_day: 10}, to its assignment.yaml, then build and grade again."
            )
        return self._add(student_id, _make_decision("days_late", edit, days), version)

    def choose_attempt(self, student_id: str, attempt_number: int, edit: Edit, version: str) -> int:
        if attempt_number not in self._context.get_student(student_id).attempt_results:
            raise NotFoundError(f"{student_id} has no graded attempt {attempt_number}.")
        return self._add(student_id, _make_decision("attempt", edit, attempt_number), version)

    def add_comment(self, student_id: str, part: str, edit: Edit, version: str) -> int:
        """Comment on `part`, or on the whole work if it is empty."""
        if part:
            self._context.get_part_points(part)
        decision = Decision("comment", part=part, **asdict(validate_edit(edit, needs_comment=True)))
        return self._add(student_id, decision, version)

    def resolve_flag(self, student_id: str, flag: str, edit: Edit, version: str) -> int:
        """Clear the review flag with the text `flag`, until the student's work changes."""
        decision = replace(_make_decision("resolution", edit, None), subject=flag, comment="")
        return self._add(student_id, decision, version)

    def undo_decision(self, decision_id: int, edit: Edit) -> int:
        """Undo a decision of any kind. The one that it had replaced applies again."""
        edit = validate_edit(edit)
        with self._context.apply_edit() as student_ids:
            is_valid_id = 0 < decision_id <= self._store.decisions.get_last_id()
            decision = self._store.decisions.get_decision(decision_id) if is_valid_id else None
            if not decision or decision.kind in ("undo", "rubric_item"):
                raise NotFoundError(f"There is no decision {decision_id} to undo.")
            if decision.is_undone:
                raise ConflictError("That decision has already been undone.")
            part, subject = decision.part, decision.subject
            targets = self._store.decisions.list_targets(decision_id)
            student_ids += (target.student_id for target in targets)
            if decision.kind == "rubric_score":
                student_ids += dict(self._store.rubrics.list_answer_students(part, subject))
            elif decision.kind == "credit":  # later members of the group have a flag for it
                members = self._store.summaries.list_group_rows(subject, part)
                student_ids += {row.id for row in members}.difference(student_ids)
            undo = Decision(
                "undo", edit.author, edit.reason, part=part, subject=subject, undoes=decision_id
            )
            return self._store.decisions.add_decision(undo, targets)

    def _add(self, student_id: str, decision: Decision, version: str) -> int:
        with self._context.apply_edit() as student_ids:
            view = self._context.get_student(student_id)
            validate_version(version, view.version, f"The score of {student_id}")
            self._reject_conflicts(view, decision)
            graded_scores = {part.name: part.score for part in view.result.parts}
            target = Target(
                student_id=student_id,
                upload_hash=view.counted_attempt.upload_hash,
                last_attempt=view.attempts[-1].number,
                graded_score=graded_scores.get(decision.part),
            )
            student_ids.append(student_id)
            return self._store.decisions.add_decision(decision, [target])

    def _reject_conflicts(self, view: StudentView, decision: Decision) -> None:
        rows = self._store.decisions.list_file_rows(view.record.id)
        if row := find_conflicting_row(convert_decision(decision), rows):
            raise ConflictError(
                f'{FILE_NAME}, line {row.line}, has "{describe_override(row)}" for this student, '
                "so nothing was saved. Change or delete that row."
            )
        if decision.kind == "resolution" and decision.subject not in view.review_flags:
            raise ConflictError("The student no longer has that review flag.")
        if view.result.is_total_overridden and decision.kind in (
            "part_score",
            "bonus",
            "days_late",
        ):
            raise ConflictError(
                "The total is overridden, so this would change nothing. Undo that first."
            )


def _make_decision(kind: DecisionKind, edit: Edit, value: float | None, part: str = "") -> Decision:
    return Decision(kind, part=part, value=value, **asdict(validate_edit(edit, needs_reason=True)))
