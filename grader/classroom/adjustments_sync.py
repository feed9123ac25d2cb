"""Copies the rows of adjustments.csv into the store, so that every process applies the same."""

import time
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from grader.classroom.adjustments_file import FILE_NAME, read_overrides
from grader.classroom.hashing import compute_hash
from grader.classroom.models import RunRecord, ScoreEvent, ScoreOverride
from grader.classroom.output_directory import OutputDirectory
from grader.classroom.overrides import describe_override
from grader.classroom.store import Store
from grader.errors import UsageError

_HASH_STATE = "adjustments_hash"


def hash_adjustments(directory: OutputDirectory, run: RunRecord) -> tuple[str, str]:
    """Return the hash of the file as it is now, and that of the rows in the store."""
    content_hash = directory.hash_file(FILE_NAME) or compute_hash(b"")
    return f"{content_hash}-{run.number}", str(directory.store.database.get_state(_HASH_STATE))


def sync_adjustments(directory: OutputDirectory, run: RunRecord) -> None:
    """Store the file's rows if it has changed. Raises UsageError, and keeps the old, if invalid."""
    file_hash, stored_hash = hash_adjustments(directory, run)
    if file_hash == stored_hash:
        return
    store = directory.store
    overrides = read_overrides(directory.root, run, store.get_file_stems())
    _validate_attempt_choices(directory, overrides)
    with store.transaction():
        save_file_rows(store, overrides)
        store.database.set_state(_HASH_STATE, file_hash)


def save_file_rows(store: Store, overrides: Mapping[str, Sequence[ScoreOverride]]) -> None:
    """Replace the stored rows with `overrides`, by student id. A row that only moved is not new."""
    now, changed_ids = time.time(), []
    with store.transaction():
        for student_id in {*store.decisions.list_file_student_ids(), *overrides}:
            old_rows = store.decisions.list_file_rows(student_id)
            old_times = {_get_content(row): row.created_at for row in old_rows}
            rows = [
                replace(row, created_at=old_times.get(_get_content(row), now))
                for row in overrides.get(student_id, ())
            ]
            if rows != old_rows:
                store.decisions.save_file_rows(student_id, rows)
            contents = list(map(_get_content, rows))
            if contents != list(map(_get_content, old_rows)):
                changed_ids.append(student_id)
            for removed in (content for content in old_times if content not in contents):
                event = ScoreEvent("row_removed", detail=describe_override(removed))
                store.decisions.add_event(student_id, event)
        store.mark_unpublished(changed_ids)


def _get_content(row: ScoreOverride) -> ScoreOverride:
    return replace(row, line=0, created_at=0)


def _validate_attempt_choices(
    directory: OutputDirectory, overrides: Mapping[str, Sequence[ScoreOverride]]
) -> None:
    for student_id, rows in overrides.items():
        for row in (row for row in rows if row.attempt_number):
            numbers = [attempt.number for attempt in directory.store.list_attempts(student_id)]
            if row.attempt_number not in numbers:
                raise UsageError(
                    f"{directory.root / FILE_NAME}, line {row.line}: {student_id} "
                    f"has no attempt {row.attempt_number}. "
                    f"Their attempts: {', '.join(map(str, numbers))}."
                )
