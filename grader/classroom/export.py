"""Export stored scores to an LMS's gradebook. This is what `grader export` calls."""

import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from msgspec.structs import asdict, replace

from grader.classroom.models import StudentRow
from grader.classroom.output_directory import OutputDirectory, translate_storage_errors
from grader.classroom.publisher import Publisher
from grader.classroom.service import open_results
from grader.classroom.student_summary import build_row
from grader.classroom.summary import ScoreChange
from grader.errors import UsageError
from grader.lms.adapter import ScoreRecord
from grader.lms.export import ExportTarget, GradebookExport, export_scores
from grader.lms.registry import load_gradebook_adapter

_PENDING_REASON = "has a manual part pending, and no final score"


class Export(GradebookExport, frozen=True):
    """The ids in these fields are those of grades.csv."""

    moved: tuple[ScoreChange, ...]  # exported scores that differ from when they were last reported
    review_flags: dict[str, tuple[str, ...]]  # by id, for the students who still need review
    capped: tuple[str, ...]  # whose bonus was cut at the maximum, which the LMS may not exceed


def export(
    lms: str,
    results: str | os.PathLike[str],
    *,
    roster: str | os.PathLike[str],
    out: str | os.PathLike[str],
    column: str | None = None,
    teams: str | os.PathLike[str] | None = None,
) -> Export:
    """Write the scores in `results` to `out`, as the files that `lms` imports for `roster`.

    Raises UsageError for unusable arguments or files.
    """
    with open_results(Path(results), publish=True) as service, ExitStack() as stack:
        # adjustments.csv may have changed since grading, and every output has to agree.
        Publisher(service).publish_class()
        # One snapshot, so that an edit made meanwhile cannot split a score from its report.
        snapshot = stack.enter_context(open_results(Path(results)))
        stack.enter_context(snapshot.store.transaction(read_only=True))
        rows = [
            # A feedback file is named after the student's own, which a summary row leaves out.
            replace(build_row(view, snapshot.run), student=view.counted_attempt.student)
            for view in snapshot.iterate_students()
        ]
        _reject_pending_class(rows, Path(results))
        records = [
            ScoreRecord(
                student=row.student,
                score=row.score,
                load_result=partial(snapshot.get_result, row.id),
                needs_review=bool(row.review_flags and not row.adjustments),
                skip_reason=_PENDING_REASON if row.is_pending else "",
            )
            for row in rows
        ]
        target = OutputDirectory(Path(out), service.store, is_external=True)
        with translate_storage_errors(target.root):
            written = export_scores(
                lms,
                records,
                assignment_name=service.run.assignment,
                assignment_title=service.run.title,
                max_score=service.run.max_score,
                gradebook_path=Path(roster),
                target=ExportTarget(target.root, target.create_file, target.remove_file),
                column_name=column,
                teams_path=Path(teams) if teams else None,
            )
        exported_ids = set(written.student_ids.values())
        scores = {row.id: row.score for row in rows if row.id in exported_ids}
        is_capped = not load_gradebook_adapter(lms).accepts_extra_credit
        max_score = service.run.max_score
        return Export(
            **asdict(written),
            moved=service.report_scores(scores, exported=True),
            review_flags={row.id: row.review_flags for row in rows if row.review_flags},
            capped=tuple(id for id in scores if is_capped and (scores[id] or 0) > max_score),
        )


def _reject_pending_class(rows: list[StudentRow], results: Path) -> None:
    if any(row.is_pending for row in rows) and all(row.score is None for row in rows):
        raise UsageError(
            "No score is final: every student has a manual part pending. Score those with "
            f"grader serve {results}, or in {results / 'adjustments.csv'}."
        )
