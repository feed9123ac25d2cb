"""What `grade` and `export` print when they finish."""

from collections.abc import Mapping, Sequence
from itertools import islice
from statistics import fmean
from textwrap import shorten
from typing import TYPE_CHECKING

from grader.classroom.summary import ScoreChange, Summary
from grader.lms.records import PLAIN_ORIGIN
from grader.report.text import escape_line, format_score

if TYPE_CHECKING:
    from grader.classroom.export import Export

MAX_LISTED_COUNT = 10
MAX_FLAG_LENGTH = 200


def format_grading_summary(summary: Summary) -> str:
    out, student_count = summary.out, len(summary.scores)
    scores = [score for score in summary.scores.values() if score is not None]
    source = "" if summary.origin == PLAIN_ORIGIN else f" from {summary.origin.title()}"
    lines = [
        f"{_format_student_count(student_count)}{source}: {summary.graded} graded now, "
        f"{student_count - summary.graded} unchanged."
    ]
    if scores and not summary.pending:
        mean, max_score = format_score(round(fmean(scores), 1)), format_score(summary.max_score)
        lines[0] += f" Mean {mean} / {max_score}."
    if summary.pending:
        lines.append(
            f"Pending: {_format_student_count(len(summary.pending))} with a manual part to score, "
            f"and no final score. Run: grader serve {out}"
        )
    uncounted_paths = [file.file for file in summary.uncounted_files]
    backup_paths = list(map(str, summary.backup_paths))
    lines += [
        *_format_score_changes(summary.moved),
        *_format_list("Kept from an earlier download", summary.earlier),
        *_format_list(f"Late, with no days late in {out / 'adjustments.csv'}", summary.late),
        *_format_review_flags("Need review", summary.review_flags),
        *_format_list(f"Not counted (see {out / 'files.csv'})", uncounted_paths),
        *_format_list("Edited since the last run, so moved to", backup_paths),
        *_format_list(f"Grader errors, with no score (see {out / 'staff'})", summary.grader_errors),
        f"Class page: {out / 'index.html'}",
        f"Scores:     {out / 'grades.csv'}",
        f"Reports:    {out / 'reports'} (the only directory for students)",
    ]
    return "\n".join(map(escape_line, lines))


def format_export_summary(export: "Export") -> str:
    lines = [
        f'Filled in "{export.column}" for {_format_student_count(len(export.scores))}.',
        *_format_score_changes(export.moved),
        *_format_review_flags("Still need review", export.review_flags),
        *_format_list("Replaced another score", export.replaced),
        *_format_list("Limited to the maximum, so enter their bonus by hand", export.capped),
    ]
    if export.skipped:
        lines.append("Not exported:")
        lines += [
            f"  {row.id}{f' ({row.name})' if row.name else ''} {row.reason}"
            for row in export.skipped
        ]
    lines += _format_list(
        "No feedback file, so send their reports from reports/", export.without_feedback
    )
    lines.append(f"Gradebook: {export.gradebook}")
    if export.feedback:
        lines.append(f"Feedback:  {export.feedback}")
    return "\n".join(map(escape_line, lines))


def _format_score_changes(changes: Sequence[ScoreChange]) -> list[str]:
    lines = [
        f"  {change.id}: {format_score(change.before)} -> {format_score(change.after)}"
        for change in changes
    ]
    return ["Scores that moved:", *lines] if lines else []


def _format_review_flags(label: str, review_flags: Mapping[str, Sequence[str]]) -> list[str]:
    lines = [
        f"  {student_id}: {shorten(' '.join(flags), MAX_FLAG_LENGTH, placeholder=' ...')}"
        for student_id, flags in islice(review_flags.items(), MAX_LISTED_COUNT)
    ]
    if (omitted_count := len(review_flags) - len(lines)) > 0:
        lines.append(f"  and {omitted_count} more: see needs_a_look in grades.csv")
    return [f"{label}:", *lines] if lines else []


def _format_student_count(count: int) -> str:
    return f"{count} student{'' if count == 1 else 's'}"


def _format_list(label: str, names: Sequence[str]) -> list[str]:
    omitted_count = len(names) - MAX_LISTED_COUNT
    suffix = f" and {omitted_count} more" if omitted_count > 0 else ""
    return [f"{label}: {', '.join(names[:MAX_LISTED_COUNT])}{suffix}"] if names else []
