"""Scores of manual parts. A rubric score belongs to an answer's content, and not to a student."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from grader.assignment.records import ManualPart
from grader.classroom.hashing import compute_hash
from grader.classroom.models import Decision, RubricItem
from grader.classroom.store import Store
from grader.results import Adjustment, AnswerBlock, Result

BLANK_KEY = "blank"
_STARTING_ITEM = "Starting points"


def compute_answer_key(blocks: Iterable[AnswerBlock]) -> str:
    """Equal for answers that differ only in whitespace. Decisions store it: keep it stable."""
    contents = [(block.media_type, " ".join(block.content.split())) for block in blocks]
    contents = [(media_type, content) for media_type, content in contents if content]
    return compute_hash(msgspec.msgpack.encode(contents))[:20] if contents else BLANK_KEY


def get_answer_keys(result: Result) -> dict[str, str]:
    """Return the key of each answer by part. The answers of a grader error may be unread."""
    return {
        part.name: compute_answer_key(part.answer)
        for part in result.parts
        if part.is_manual and (part.answer or not result.grader_failed)
    }


def find_rubric_score(decisions: Iterable[Decision]) -> Decision | None:
    """Return the score in force among one answer's `decisions`, which are oldest first."""
    scores = [d for d in decisions if d.kind == "rubric_score" and not d.is_undone]
    return scores[-1] if scores else None


def compute_rubric_score(
    decision: Decision, items: Iterable[RubricItem], max_score: float
) -> tuple[float, tuple[Adjustment, ...]]:
    """Return the score that `decision` gives with the current `items`, and its explanation."""
    lines = [
        Adjustment(item.description, item.points)
        for item in items
        if item.id in decision.item_ids and not item.is_removed
    ]
    if decision.value or decision.comment:
        label = "Points from staff" if decision.value else "Comment"
        lines.append(Adjustment(label, decision.value or 0.0, decision.comment))
    total = round(sum(line.change for line in lines), 2)
    score = min(max(total, 0.0), max_score) + 0.0
    if score != total:
        lines.append(Adjustment(f"Limited to between 0 and {max_score:g}", round(score - total, 2)))
    return score, tuple(lines)


def apply_rubric_scores(
    result: Result, answer_keys: dict[str, str], store: Store
) -> tuple[Result, dict[str, Decision]]:
    """Score each answer of `result` that has a rubric score. Return those decisions by part too."""
    decisions = {
        name: decision
        for name, key in answer_keys.items()
        if (decision := find_rubric_score(store.decisions.list_subject_decisions(key, name)))
    }
    if not decisions:
        return result, {}
    parts, raw_score = [], result.raw_score
    for part in result.parts:
        if decision := decisions.get(part.name):
            items = store.rubrics.list_items(part.name)
            score, rubric = compute_rubric_score(decision, items, part.max_score)
            raw_score = round(raw_score + score, 2)
            parts.append(replace(part, verdict="scored", score=score, rubric=rubric))
        else:
            parts.append(part)
    return replace(result, parts=tuple(parts), score=raw_score, raw_score=raw_score), decisions


def seed_rubrics(store: Store, parts: Sequence[ManualPart]) -> None:
    """Bring what has changed in the rubrics of `parts` into `store`. Staff edits take priority."""
    for part in parts:
        rubric = dict(part.rubric)
        if rubric and max(rubric.values()) <= 0:  # deductions alone would always give 0
            rubric = {_STARTING_ITEM: part.points} | rubric
        for item in store.rubrics.list_items(part.name):
            description = item.seed_description or item.description
            if item.is_removed and item.seed_description is None:
                continue
            updated = _merge_seed(store, item, description, rubric.pop(description, None))
            if updated != item:
                store.rubrics.save_item(updated)
                store.mark_unpublished(store.rubrics.list_item_students(item))
        for description, points in rubric.items():
            item = RubricItem(0, part.name, description, points)
            store.rubrics.save_item(replace(item, seed_description=description, seed_points=points))


def _merge_seed(
    store: Store, item: RubricItem, description: str, points: float | None
) -> RubricItem:
    """`points` is what assignment.yaml now gives `description`, or None if it has no such item."""
    if points is not None:
        new_points = points if item.points == item.seed_points else item.points
        return replace(item, points=new_points, seed_description=description, seed_points=points)
    is_unedited = (item.description, item.points) == (item.seed_description, item.seed_points)
    if is_unedited and not item.is_removed and not store.rubrics.list_item_students(item):
        return replace(item, is_removed=True, seed_description=None, seed_points=None)
    return item
