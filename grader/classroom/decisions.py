"""Merges a student's decisions with their rows of adjustments.csv, into one list of overrides.

A row takes priority over a decision, a later decision over an earlier one, and a student's own
score over credit for a mistake group. Whatever is overruled or outdated yields a review flag.
"""

from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec import Struct

from grader.classroom.adjustments_file import FILE_NAME
from grader.classroom.models import Attempt, Decision, ScoreOverride, StudentDecision
from grader.classroom.overrides import describe_override
from grader.results import Result

_REPLACING_KINDS = ("part_score", "total", "days_late", "attempt")
_UNFIT_FLAG = '"{}" no longer fits the assignment, and is not applied.'


class MergedOverrides(Struct, frozen=True):
    overrides: list[ScoreOverride]
    overridden_parts: tuple[str, ...]  # whose score was set for this student alone
    flags: list[str]


def convert_decision(decision: Decision) -> ScoreOverride:
    """Return the effect of `decision`, as if nothing overruled it."""
    kind, value = decision.kind, decision.value
    return ScoreOverride(
        part=decision.part,
        comment=decision.comment,
        score=value if kind in ("part_score", "credit") else None,
        days_late=value if kind == "days_late" else None,
        attempt_number=int(value) if kind == "attempt" and value else None,
        bonus=value if kind == "bonus" else None,
        total=value if kind == "total" else None,
        created_at=decision.created_at,
    )


def describe_decision(decision: Decision) -> str:
    """A phrase for staff, such as "sigmoid scored 12"."""
    if decision.kind == "credit" and decision.value is not None:
        return f"{decision.part} raised to {decision.value:g} for a mistake group"
    suffix = " for a mistake group" if decision.kind == "credit" else ""
    return describe_override(convert_decision(decision)) + suffix


def find_conflicting_row(
    override: ScoreOverride, rows: Iterable[ScoreOverride]
) -> ScoreOverride | None:
    """Return the first of `rows` whose effect `override` would replace."""
    for row in rows:
        if (
            (override.part == row.part and None not in (override.score, row.score))
            or None not in (override.days_late, row.days_late)
            or None not in (override.attempt_number, row.attempt_number)
            or (override.total is not None and (row.score is not None or row.days_late))
        ):
            return row
    return None


def select_current_decisions(decisions: Iterable[StudentDecision]) -> list[StudentDecision]:
    """Drop those of `decisions`, which are oldest first, that were undone or replaced."""
    current: dict[object, StudentDecision] = {}
    for decision in decisions:
        if decision.is_undone or decision.kind == "undo":
            continue
        key: object = decision.id
        if decision.kind in _REPLACING_KINDS:
            key = decision.kind, decision.part
        elif decision.kind == "credit":  # given again, to cover later submissions
            key = decision.subject, decision.part, decision.value, decision.comment
        current[key] = decision
    return list(current.values())


def merge_overrides(
    result: Result,
    counted: Attempt,
    rows: Sequence[ScoreOverride],
    decisions: Sequence[StudentDecision],
    group_keys: Container[str],
) -> MergedOverrides:
    """Merge `rows` with the current `decisions`. `result` and `group_keys` are of `counted`."""
    overrides = list(rows)
    flags: list[str] = []
    for decision in decisions:
        if decision.kind in ("resolution", "credit"):
            continue
        override = convert_decision(decision)
        if row := find_conflicting_row(override, rows):
            flags += flag_overruled_decision(describe_decision(decision), override, row)
        elif not _fits_result(override, result):
            flags.append(_UNFIT_FLAG.format(describe_decision(decision)))
        else:
            overrides.append(override)
            flags += _flag_outdated_decision(decision, result, counted)
    overridden_parts = tuple(row.part for row in overrides if row.score is not None)
    credits = [decision for decision in decisions if decision.kind == "credit"]
    credits.sort(key=lambda credit: (credit.value or 0, credit.id), reverse=True)
    for credit in credits:
        flags += _add_credit(
            credit, result, counted, overrides, has_mistake=credit.subject in group_keys
        )
    return MergedOverrides(overrides, overridden_parts, flags)


def flag_overruled_decision(
    description: str, override: ScoreOverride, row: ScoreOverride
) -> Iterator[str]:
    """Flag the decision with `description` and the effect `override`, unless `row` agrees."""
    fields = ("score", "days_late", "attempt_number", "total")
    if any(getattr(override, field) not in (None, getattr(row, field)) for field in fields):
        yield f'"{describe_override(row)}" in {FILE_NAME} overrules "{description}" in the app.'


def _add_credit(
    credit: StudentDecision,
    result: Result,
    counted: Attempt,
    overrides: list[ScoreOverride],
    *,
    has_mistake: bool,
) -> list[str]:
    """Append the effect of `credit` to `overrides`, and return its flags."""
    override = convert_decision(credit)
    graded_score = next((part.score for part in result.parts if part.name == credit.part), 0.0)
    raises_score = (credit.value or 0) > graded_score and _fits_result(override, result)
    has_changed = credit.upload_hash != counted.upload_hash
    if has_changed and not raises_score and not has_mistake:
        return []  # the student has corrected the mistake
    if not _fits_result(override, result):
        return [_UNFIT_FLAG.format(describe_decision(credit))]
    flags = list(_flag_outdated_decision(credit, result, counted)) if has_changed else []
    prior = find_conflicting_row(override, overrides)
    if prior and raises_score and prior.line and prior.created_at > credit.created_at:
        flags += flag_overruled_decision(describe_decision(credit), override, prior)
    if prior or not raises_score:
        override = ScoreOverride(part=credit.part, comment=credit.comment)
    is_repeated = any((row.part, row.comment) == (credit.part, credit.comment) for row in overrides)
    if override.score is not None or not is_repeated:
        overrides.append(override)
    return flags


def _fits_result(override: ScoreOverride, result: Result) -> bool:
    """Return False if a rebuild has removed the part of `override`, or lowered its points."""
    if override.total is not None:
        return override.total <= result.max_score
    return override.score is None or any(
        part.name == override.part and override.score <= part.max_score for part in result.parts
    )


def _flag_outdated_decision(
    decision: StudentDecision, result: Result, counted: Attempt
) -> Iterator[str]:
    if decision.kind == "attempt":
        return  # flags.flag_outdated_choice covers it
    if decision.upload_hash != counted.upload_hash:
        yield (
            f'The work has changed since "{describe_decision(decision)}": '
            f"attempt {counted.number} counts now."
        )
    elif decision.kind == "part_score":
        score = next(part.score for part in result.parts if part.name == decision.part)
        if score > max(decision.value or 0, decision.graded_score or 0):
            yield f'{decision.part} earns {score:g} since "{describe_decision(decision)}".'
