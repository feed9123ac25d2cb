"""Grading manual parts by rubric: the items, the queue of answers, and their scores."""

import time
from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict, replace

from grader.classroom.manual_parts import compute_rubric_score, find_rubric_score
from grader.classroom.models import Decision, Edit, RubricItem
from grader.classroom.review.context import ReviewContext
from grader.classroom.review.errors import (
    ConflictError,
    NotFoundError,
    validate_edit,
    validate_number,
    validate_text,
    validate_version,
)
from grader.classroom.review.history import convert_timestamp, get_item_subject
from grader.classroom.tables.rubrics import AnswerCounts
from grader.errors import UsageError
from grader.results import AnswerBlock

LEASE_SECONDS = 600
MAX_LISTED_STUDENT_COUNT = 50
MAX_ITEM_COUNT = 200


class Progress(AnswerCounts, frozen=True):
    part: str
    points: float


class Answer(Struct, frozen=True):
    """One distinct answer, and its score if it has one."""

    part: str
    key: str
    blocks: tuple[AnswerBlock, ...]  # empty for the students who gave no answer
    student_count: int
    students: list[tuple[str, str]]  # the id and name of the first few
    claimed_by: str
    version: str
    score: float | None = None
    item_ids: tuple[int, ...] = ()
    extra_points: float = 0.0
    comment: str = ""
    author: str = ""
    time: datetime | None = None
    decision_id: int | None = None


class AnswerRow(Struct, frozen=True):
    key: str
    student_count: int
    score: float | None
    author: str
    excerpt: str


class RubricService:
    def __init__(self, context: ReviewContext) -> None:
        self._context, self._store, self._tables = context, context.store, context.store.rubrics

    def list_progress(self) -> list[Progress]:
        return [self.get_progress(part.name) for part in self._context.results.run.manual_parts]

    def get_progress(self, part: str) -> Progress:
        points = self._get_points(part)
        return Progress(part=part, points=points, **asdict(self._tables.count_answers(part)))

    def list_items(self, part: str) -> list[RubricItem]:
        self._get_points(part)
        return [item for item in self._tables.list_items(part) if not item.is_removed]

    def count_item_uses(self, part: str) -> dict[int, int]:
        """Return how many students have each item of `part`, by its id."""
        counts = self._tables.count_item_students(part)
        return {item.id: counts.get(item.id, 0) for item in self.list_items(part)}

    def add_item(self, part: str, description: str, points: float, author: str) -> int:
        """Return the id of the new item."""
        with self._context.apply_edit():
            if len(self.list_items(part)) >= MAX_ITEM_COUNT:
                raise UsageError(f"{part} already has MAX_ITEM_COUNT={MAX_ITEM_COUNT} items.")
            item = self._validate_item(RubricItem(0, part, description, points))
            return self._save_item(item, author, f"added: {_describe_item(item)}")

    def update_item(
        self, item_id: int, description: str, points: float, author: str, version: str
    ) -> None:
        """The score of everyone who has the item follows."""
        with self._context.apply_edit() as student_ids:
            old_item = self._get_item(item_id, version)
            item = self._validate_item(replace(old_item, description=description, points=points))
            if item != old_item:
                change = f"changed from {_describe_item(old_item)} to {_describe_item(item)}"
                self._save_item(item, author, change)
                student_ids += self._tables.list_item_students(item)

    def remove_item(self, item_id: int, author: str, version: str) -> None:
        """The answers that have the item lose its points, and stay scored."""
        with self._context.apply_edit() as student_ids:
            item = replace(self._get_item(item_id, version), is_removed=True)
            self._save_item(item, author, f"removed: {_describe_item(item)}")
            student_ids += self._tables.list_item_students(item)

    def claim_answer(self, part: str, author: str, after: str = "") -> str | None:
        """Lease a pending answer to `author`, and return its key, or None if none is free.

        It is the one that they already hold, unless `after` is a key to move on from.
        """
        self._get_points(part)
        with self._store.transaction(durable=False):
            key = (
                (None if after else self._tables.find_leased_answer(part, author))
                or self._tables.find_free_answer(part, author, after)
                or self._tables.find_free_answer(part, author, "")
            )
            if key:
                self._tables.save_lease(part, key, author, time.time() + LEASE_SECONDS)
            return key

    def get_previous_answer(self, part: str, author: str, before: str = "") -> str | None:
        """Return the key that `author` scored before the key `before`, or else most recently."""
        return self._tables.find_previous_answer(part, author, before)

    def get_answer(self, part: str, key: str) -> Answer:
        with self._store.transaction(read_only=True):
            students = self._list_students(part, key)
            log = self._store.decisions.list_subject_decisions(key, part)
            answer = Answer(
                part=part,
                key=key,
                blocks=self._find_blocks(part, key, dict(students)),
                student_count=len(students),
                students=students[:MAX_LISTED_STUDENT_COUNT],
                claimed_by=self._tables.get_lease_holder(part, key),
                version=_get_version(log),
            )
            if not (decision := find_rubric_score(log)):
                return answer
            items = self.list_items(part)
        return replace(
            answer,
            score=compute_rubric_score(decision, items, self._get_points(part))[0],
            item_ids=tuple(item.id for item in items if item.id in decision.item_ids),
            extra_points=decision.value or 0.0,
            comment=decision.comment,
            author=decision.author,
            time=convert_timestamp(decision.created_at),
            decision_id=decision.id,
        )

    def list_answers(self, part: str, offset: int = 0, limit: int = 100) -> list[AnswerRow]:
        items, points, rows = self.list_items(part), self._get_points(part), []
        for key, count, excerpt, decision_id in self._tables.list_answers(part, offset, limit):
            if decision := decision_id and self._store.decisions.get_decision(decision_id):
                score, _ = compute_rubric_score(decision, items, points)
                rows.append(AnswerRow(key, count, score, decision.author, excerpt))
            else:
                rows.append(AnswerRow(key, count, None, "", excerpt))
        return rows

    def score_answer(
        self,
        part: str,
        key: str,
        *,
        item_ids: Iterable[int],
        extra_points: float = 0,
        edit: Edit,
        version: str,
    ) -> int:
        """Score everyone who gives the answer `key`, now or later. Return the decision's id."""
        points = self._get_points(part)
        decision = Decision(
            "rubric_score",
            part=part,
            subject=key,
            value=validate_number("Extra points", extra_points, -points, points),
            item_ids=tuple(sorted(set(item_ids))),
            **asdict(validate_edit(edit)),
        )
        with self._context.apply_edit() as student_ids:
            student_ids += dict(self._list_students(part, key))
            log = self._store.decisions.list_subject_decisions(key, part)
            validate_version(version, _get_version(log), "The score of this answer")
            if not {item.id for item in self.list_items(part)}.issuperset(decision.item_ids):
                raise ConflictError(
                    "A selected rubric item has been removed, so nothing was saved."
                )
            self._tables.mark_scored(part, key)
            return self._store.decisions.add_decision(decision)

    def _get_points(self, part: str) -> float:
        manual_parts = self._context.results.run.manual_parts
        return self._context.get_part_points(part, [part.name for part in manual_parts])

    def _list_students(self, part: str, key: str) -> list[tuple[str, str]]:
        if students := self._tables.list_answer_students(part, key):
            return students
        raise NotFoundError(f"No student's current work has that answer to {part}.")

    def _find_blocks(
        self, part: str, key: str, student_ids: Iterable[str]
    ) -> tuple[AnswerBlock, ...]:
        for view in map(self._context.get_student, student_ids):
            if view.answer_keys.get(part) == key:  # a run may have just replaced the work
                return next(result.answer for result in view.result.parts if result.name == part)
        raise NotFoundError(f"No student's current work has that answer to {part}.")

    def _get_item(self, item_id: int, version: str) -> RubricItem:
        item = self._tables.get_item(item_id) if 0 < item_id < 2**63 else None
        if not item:
            raise NotFoundError(f"There is no rubric item {item_id}.")
        validate_version(version, "removed" if item.is_removed else item.version, "The rubric item")
        return item

    def _validate_item(self, item: RubricItem) -> RubricItem:
        points = self._get_points(item.part)
        description = validate_text("description", item.description, required=True)
        if any(
            other.description == description and other.id != item.id
            for other in self.list_items(item.part)
        ):
            raise ConflictError(f'{item.part} already has the item "{description}".')
        item_points = validate_number("An item's points", item.points, -points, points)
        return replace(item, description=description, points=item_points)

    def _save_item(self, item: RubricItem, author: str, change: str) -> int:
        item_id = self._tables.save_item(item)
        self._store.decisions.add_decision(
            Decision(
                "rubric_item",
                author=validate_text("author", author, required=True),
                reason=f"Rubric item {change}",
                part=item.part,
                subject=get_item_subject(item_id),
            )
        )
        return item_id


def _get_version(log: list[Decision]) -> str:
    return str(log[-1].id if log else 0)


def _describe_item(item: RubricItem) -> str:
    return f'"{item.description}" ({item.points:+g})'
