"""Writing scores into an LMS's gradebook, and reports into its feedback zip."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import IO

from msgspec import Struct

from grader.errors import UsageError
from grader.lms.adapter import LmsAdapter, ScoreRecord
from grader.lms.feedback import write_zip
from grader.lms.gradebook import ColumnQuery, Gradebook, RosterEntry
from grader.lms.matching import NO_SUBMISSION, NOT_IN_GRADEBOOK, SkippedStudent, match_students
from grader.lms.registry import load_gradebook_adapter


class ExportTarget(Struct, frozen=True):
    """Where the files go. The caller decides what may be overwritten or removed."""

    directory: Path
    create_file: Callable[[str], AbstractContextManager[IO[bytes]]]  # takes a file name
    remove_file: Callable[[str], None]  # for an earlier export's zip, which may not exist


class GradebookExport(Struct, frozen=True):
    """What `export_scores` wrote. Ids are the gradebook's, except for an unmatched submission."""

    gradebook: Path
    feedback: Path | None  # a zip, where the LMS accepts one
    column: str
    scores: dict[str, float]  # as written, scaled to the column's maximum
    student_ids: dict[str, str]  # for each id in `scores`, the `Student.id` that earned it
    skipped: tuple[SkippedStudent, ...]
    without_feedback: tuple[str, ...]  # scored, but the LMS would accept no readable file
    replaced: tuple[str, ...]  # whose cell held a different score


def export_scores(
    lms: str,
    records: Sequence[ScoreRecord],
    *,
    assignment_name: str,
    assignment_title: str,
    max_score: float,
    gradebook_path: Path,
    target: ExportTarget,
    column_name: str | None = None,
    teams_path: Path | None = None,
) -> GradebookExport:
    """Write `records`, each out of `max_score`, to `target` as the files that `lms` imports.

    `gradebook_path` is the LMS's own export. Its score column is `column_name`, or else the one
    named like `assignment_name` or `assignment_title`. `teams_path` is a spreadsheet of teams.
    Raises UsageError for unusable arguments or files, before anything is written.
    """
    adapter = load_gradebook_adapter(lms)
    if not records:
        raise UsageError("There are no scores to export. Run grader grade first.")
    query = ColumnQuery((assignment_name, assignment_title), column_name)
    gradebook = adapter.read_gradebook(gradebook_path, query)
    stem = f"{assignment_name}-{adapter.name}"
    output_path = target.directory / (stem + gradebook.file_suffix)
    if output_path.resolve() == gradebook_path.resolve():
        raise UsageError(f"{gradebook_path} would be replaced. Choose another --out.")
    students = [record.student for record in records]
    matches, unmatched = match_students(adapter, students, gradebook, teams_path)
    if not matches:
        ambiguities = (
            f"{student.id} {student.reason}."
            for student in unmatched
            if student.reason not in (NOT_IN_GRADEBOOK, NO_SUBMISSION)
        )
        cause = next(ambiguities, "") or adapter.explain_mismatch(students)
        raise UsageError(f"No submission matches a row of {gradebook_path}. {cause}")

    records_by_id = {record.student.id: record for record in records}
    scored_records, scores, skipped = {}, {}, []
    for entry, student in matches.items():
        record = records_by_id[student.id]
        if reason := _get_skip_reason(entry, record, entry.row.cells[gradebook.score_column]):
            skipped.append(SkippedStudent(entry.id, entry.name, reason))
        else:
            scored_records[entry] = record
            scores[entry] = _scale_score(
                record.score or 0, max_score, entry.max_score, adapter.accepts_extra_credit
            )
    score_cells = {
        entry: str(score).replace(".", gradebook.decimal_separator)
        for entry, score in scores.items()
    }
    target.directory.mkdir(parents=True, exist_ok=True)
    with target.create_file(output_path.name) as file:
        file.write(gradebook.encode_upload(score_cells))
    feedback_path, without_feedback = _write_feedback(
        adapter, gradebook, scored_records, target, f"{stem}-feedback.zip"
    )
    return GradebookExport(
        gradebook=output_path,
        feedback=feedback_path,
        column=gradebook.spreadsheet.header[gradebook.score_column].strip(),
        scores={entry.id: float(score) for entry, score in scores.items()},
        student_ids={entry.id: record.student.id for entry, record in scored_records.items()},
        skipped=(*skipped, *unmatched),
        without_feedback=without_feedback,
        replaced=tuple(
            entry.id
            for entry, score in scores.items()
            if _parse_score(entry.row.cells[gradebook.score_column]) not in (None, score)
        ),
    )


def _get_skip_reason(entry: RosterEntry, record: ScoreRecord, score_cell: str) -> str:
    if record.score is None:
        return record.skip_reason or "has a grader error, not a score"
    if entry.skip_reason:
        return entry.skip_reason
    if record.needs_review and not record.score and _parse_score(score_cell):
        return f"keeps {score_cell.strip()}: the work earned nothing here, and needs review"
    return ""


def _parse_score(cell: str) -> Decimal | None:
    """Parse a gradebook's `cell`, in which the last comma or dot is the decimal separator."""
    match = re.fullmatch(r"(\d[\d.,\s']*?)(?:[.,](\d*))?", cell.strip(), re.ASCII)
    return Decimal(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0")) if match else None


def _scale_score(
    score: float, max_score: float, column_max_score: float, accepts_extra_credit: bool
) -> Decimal:
    precision, limit = Decimal("0.01"), Decimal(str(column_max_score))
    scaled = Decimal(str(score)) * limit / Decimal(str(max_score))
    if score > max_score and accepts_extra_credit:
        return scaled.quantize(precision, ROUND_HALF_UP)
    return min(scaled.quantize(precision, ROUND_HALF_UP), limit.quantize(precision, ROUND_DOWN))


def _write_feedback(
    adapter: LmsAdapter,
    gradebook: Gradebook,
    records: Mapping[RosterEntry, ScoreRecord],
    target: ExportTarget,
    zip_name: str,
) -> tuple[Path | None, tuple[str, ...]]:
    """Return the path of the zip, if it has any file, and the ids in `records` that have none."""
    if not adapter.supports_feedback:
        return None, ()
    files, without_feedback = {}, []
    for entry, record in records.items():
        if feedback_file := adapter.build_feedback_file(record.student, entry, gradebook):
            files[feedback_file.name] = feedback_file.render, record
        else:
            without_feedback.append(entry.id)
    if not files:
        target.remove_file(zip_name)
        return None, tuple(without_feedback)
    with target.create_file(zip_name) as file:
        write_zip(
            file, ((name, render(record.load_result())) for name, (render, record) in files.items())
        )
    return target.directory / zip_name, tuple(without_feedback)
