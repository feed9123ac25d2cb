"""Why an edit or a query is refused, and the validation that edits share."""

import math

from grader.classroom.models import Edit
from grader.errors import UsageError
from grader.text import replace_surrogates

MAX_TEXT_LENGTH = 10_000
MAX_POINTS = 1_000_000


class NotFoundError(UsageError):
    """No such student, part, answer, group, rubric item, member or decision."""


class ConflictError(UsageError):
    """The edit would replace something that its author has not seen, or may not replace."""


def validate_number(name: str, value: float, low: float, high: float = MAX_POINTS) -> float:
    """Return `value`, rounded to two decimals. Raises UsageError unless it is in `low`..`high`."""
    if not (math.isfinite(value) and low <= value <= high):
        raise UsageError(f"{name} must be from {low:,.10g} to {high:,.10g}, not {value:g}.")
    return round(value, 2) + 0.0


def validate_text(name: str, text: str, *, required: bool = False) -> str:
    """Return `text`, stripped and with line feeds. Raises UsageError if it is too long."""
    text = replace_surrogates(text).replace("\r\n", "\n").replace("\0", "").strip()
    if required and not text:
        raise UsageError(f"The {name} is required.")
    if len(text) > MAX_TEXT_LENGTH:
        raise UsageError(f"The {name} exceeds MAX_TEXT_LENGTH={MAX_TEXT_LENGTH:,} characters.")
    return text


def validate_edit(edit: Edit, *, needs_reason: bool = False, needs_comment: bool = False) -> Edit:
    return Edit(
        author=validate_text("author", edit.author, required=True),
        reason=validate_text("reason", edit.reason, required=needs_reason),
        comment=validate_text("comment", edit.comment, required=needs_comment),
    )


def validate_version(expected: str, current: str, subject: str) -> None:
    """Raise ConflictError if the author saw `subject` at another version than the `current`."""
    if expected != current:
        raise ConflictError(
            f"{subject} has changed since this page was loaded, so nothing was saved. "
            "Check the current state, and save again."
        )
