"""The history of a score: gradings, rows of adjustments.csv and decisions, in one timeline."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from grader.classroom.decisions import describe_decision
from grader.classroom.manual_parts import get_answer_keys
from grader.classroom.models import Decision, ScoreEvent
from grader.classroom.overrides import describe_override
from grader.classroom.service import StudentView
from grader.classroom.store import Store
from grader.report.text import format_score


class HistoryEntry(Struct, frozen=True):
    """For staff only."""

    time: datetime | None  # None if an earlier release graded it
    source: Literal["grader", "staff", "adjustments.csv"]
    description: str
    author: str = ""
    reason: str = ""
    comment: str = ""
    decision_id: int | None = None  # set if it can be undone now
    is_undone: bool = False
    student_count: int = 1  # how many students an undo affects


def convert_timestamp(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def get_item_subject(item_id: int) -> str:
    return f"item {item_id}"


def build_history(store: Store, view: StudentView) -> list[HistoryEntry]:
    """Return the history of `view`'s student, oldest first."""
    student_id = view.record.id
    decisions = [
        *store.decisions.list_student_decisions(student_id),
        *_list_rubric_log(store, view),
    ]
    entries = [
        *_build_event_entries(store.decisions.list_events(student_id)),
        *(
            HistoryEntry(
                convert_timestamp(row.created_at),
                "adjustments.csv",
                f"Line {row.line}: {describe_override(row)}",
                comment=row.comment,
            )
            for row in store.decisions.list_file_rows(student_id)
        ),
        *(build_decision_entry(store, decision) for decision in decisions),
    ]
    return sorted(entries, key=lambda entry: entry.time or convert_timestamp(0))


def build_decision_entry(store: Store, decision: Decision) -> HistoryEntry:
    if decision.kind == "rubric_score":
        student_count = len(store.rubrics.list_answer_students(decision.part, decision.subject))
    else:
        student_count = store.decisions.count_targets(decision.id)
    is_undoable = not decision.is_undone and decision.kind not in ("undo", "rubric_item")
    return HistoryEntry(
        time=convert_timestamp(decision.created_at),
        source="staff",
        description=_describe_decision(store, decision),
        author=decision.author,
        reason="" if decision.kind == "rubric_item" else decision.reason,
        comment=decision.comment,
        decision_id=decision.id if is_undoable else None,
        is_undone=decision.is_undone,
        student_count=student_count,
    )


def _describe_decision(store: Store, decision: Decision) -> str:
    if decision.undoes and (undone := store.decisions.get_decision(decision.undoes)):
        return f"Undone: {_describe_decision(store, undone)}"
    if decision.kind == "resolution":
        return f"Resolved: {decision.subject}"
    if decision.kind == "rubric_item":
        return decision.reason
    if decision.kind == "rubric_score":
        items = store.rubrics.list_items(decision.part)
        labels = [f'"{item.description}"' for item in items if item.id in decision.item_ids]
        labels += [f"{format_score(decision.value, signed=True)} points"] if decision.value else []
        return f"{decision.part} scored by rubric: {', '.join(labels) or 'no items'}"
    description = describe_decision(decision)
    return description if decision.part and decision.value is not None else _capitalise(description)


def _capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def _list_rubric_log(store: Store, view: StudentView) -> list[Decision]:
    """Return the decisions on any answer of `view`'s student, and later edits of their items."""
    answers = {
        answer
        for graded in view.attempt_results.values()
        for answer in get_answer_keys(graded.result).items()
    }
    log = {
        decision.id: decision
        for part, key in answers
        for decision in store.decisions.list_subject_decisions(key, part)
    }
    for score in list(log.values()):
        for item_id in score.item_ids:
            edits = store.decisions.list_subject_decisions(get_item_subject(item_id))
            log |= {edit.id: edit for edit in edits if edit.id > score.id}
    return list(log.values())


def _build_event_entries(events: list[ScoreEvent]) -> Iterator[HistoryEntry]:
    graded_numbers = set()
    for event in events:
        time = None if event.created_at is None else convert_timestamp(event.created_at)
        score = "a grader error" if event.score is None else format_score(event.score)
        if event.kind == "graded":
            verb = "regraded" if event.attempt_number in graded_numbers else "graded"
            graded_numbers.add(event.attempt_number)
            description = f"Attempt {event.attempt_number} {verb}: {score} (build {event.detail})"
            yield HistoryEntry(time, "grader", description)
        elif event.kind == "score":
            suffix = " so far, with a part pending" if event.detail == "pending" else ""
            yield HistoryEntry(time, "grader", f"The score became {score}{suffix}")
        else:
            yield HistoryEntry(time, "adjustments.csv", f"Row removed: {event.detail}")
