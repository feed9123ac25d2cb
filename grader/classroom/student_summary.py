"""Derives a student's summary row, and their part of each class-wide file, from their view."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from grader.classroom.class_page import render_student_row
from grader.classroom.mistake_groups import build_mistake_entries, list_group_keys
from grader.classroom.models import Attempt, RunRecord, StudentRow
from grader.classroom.overrides import changes_total
from grader.classroom.service import StudentView
from grader.classroom.tables.rubrics import AnswerEntry
from grader.classroom.tables.summaries import CheckOutcomes, Fragments, MistakeEntry
from grader.lms.records import FileStatus
from grader.lms.spreadsheet import encode_csv
from grader.report import view_model
from grader.report.json import build_submission_entry
from grader.report.text import format_score
from grader.results import Result

FILE_HEADER = ("file", "id", "status", "reason")
_EXCERPT_LENGTH = 120


class StudentSummary(Struct, frozen=True):
    """Everything that the derived tables hold of one student."""

    row: StudentRow
    fragments: Fragments
    answers: list[AnswerEntry]
    work_hash: str  # covers the inputs of `mistakes` and `checks`
    mistakes: list[MistakeEntry]
    checks: CheckOutcomes


def build_summary(view: StudentView, run: RunRecord, work_hash: str) -> StudentSummary:
    row = build_row(view, run)
    return StudentSummary(
        row=row,
        fragments=build_fragments(view, row, run),
        answers=list(_build_answer_entries(view)),
        work_hash=work_hash,
        mistakes=list(build_mistake_entries(view.counted_record)),
        checks=_list_check_outcomes(view.result),
    )


def get_report_path(file_stem: str) -> str:
    return f"reports/{file_stem}.html"


def build_row(view: StudentView, run: RunRecord) -> StudentRow:
    result = view.result
    scores = {part.name: part.final_score for part in result.parts if part.verdict != "pending"}
    autograded_score = sum(part.final_score for part in result.parts if not part.is_manual)
    return StudentRow(
        id=result.id,
        name=result.name,
        student=replace(view.counted_attempt.student, files=()),
        file_stem=view.record.file_stem,
        attempt_count=len(view.attempts),
        upload_hash=view.counted_attempt.upload_hash,
        last_attempt=view.attempts[-1].number,
        score_so_far=view.score_so_far,
        pending_points=result.pending_points,
        autograded_score=None if view.score_so_far is None else round(autograded_score, 2),
        raw_score=result.raw_score,
        part_scores=tuple(map(scores.get, run.points)),
        overridden_parts=view.overridden_parts,
        total_overrides=tuple(filter(changes_total, view.overrides)),
        days_late=view.days_late,
        adjustments="; ".join(
            ": ".join(filter(None, [adjustment.what, adjustment.reason]))
            for adjustment in result.adjustments
        ),
        review_flags=view.review_flags,
        group_keys=tuple(dict(list_group_keys(view.counted_record))),
    )


def build_fragments(view: StudentView, row: StudentRow, run: RunRecord) -> Fragments:
    entry = build_submission_entry(view.result, get_report_path(row.file_stem))
    return Fragments(
        grade_row=encode_csv_rows([_build_grade_cells(view.result, row, run)]),
        file_rows=encode_csv_rows(
            [file.file, row.id, file.status, file.reason]
            for attempt in view.attempts
            for file in list_file_statuses(view, attempt)
        ),
        html_row=render_student_row(row).encode(),
        json_entry=json.dumps(entry | {"late": row.student.late}).encode("ascii"),
    )


def _build_answer_entries(view: StudentView) -> Iterator[AnswerEntry]:
    for part in view.result.parts:
        if key := view.answer_keys.get(part.name):
            texts = (block.content for block in part.answer if block.media_type.startswith("text/"))
            excerpt = " ".join(next(texts, "")[: 10 * _EXCERPT_LENGTH].split())[:_EXCERPT_LENGTH]
            is_pending = part.verdict == "pending" and not view.result.is_total_overridden
            yield AnswerEntry(part.name, key, excerpt, is_pending)


def _list_check_outcomes(result: Result) -> CheckOutcomes:
    return [
        (part.name, check.title, view_model.is_earned(check))
        for part in ([] if result.grader_failed else result.parts)
        for check in part.checks
    ]


def build_grade_header(run: RunRecord) -> list[str]:
    return [
        *("id", "name", "score", "raw_score", "max_score", *run.points),
        *("late", "days_late", "adjustments", "needs_a_look", "report"),
        *(("score_so_far", "pending_points") if run.manual_parts else ()),
    ]


def _build_grade_cells(result: Result, row: StudentRow, run: RunRecord) -> list[str]:
    graded_scores = {part.name: part.score for part in result.parts if part.verdict != "pending"}
    raw_score = None if any(part.verdict == "pending" for part in result.parts) else row.raw_score
    scores = [row.score, raw_score, run.max_score, *map(graded_scores.get, run.points)]
    pending_scores = [row.score_so_far, row.pending_points] if run.manual_parts else []

    def format_cell(score: float | None) -> str:
        return "" if score is None or row.score_so_far is None else format_score(score)

    return [
        row.id,
        row.name,
        *map(format_cell, scores),
        "yes" if row.student.late else "",
        "" if row.days_late is None else format_score(row.days_late),
        row.adjustments,
        " ".join(row.review_flags),
        get_report_path(row.file_stem),
        *map(format_cell, pending_scores),
    ]


def encode_csv_rows(rows: Iterable[Sequence[str]]) -> bytes:
    """Encode `rows` for the middle of a file, with no byte-order mark."""
    return b"".join(islice(encode_csv(rows), 1, None))


def list_file_statuses(view: StudentView, attempt: Attempt) -> Iterator[FileStatus]:
    """Yield the files of `attempt`, with a status that shows whether it counts in `view`."""
    counted_number = view.counted_attempt.number
    for file in attempt.student.files:
        if file.status != "graded" or len(view.attempts) == 1:
            yield file
        elif attempt.number == counted_number:
            yield FileStatus(file.file, "graded", f"attempt {attempt.number}")
        else:
            reason = f"attempt {attempt.number}; attempt {counted_number} counts"
            yield FileStatus(file.file, "superseded", reason)
