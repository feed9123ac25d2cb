"""Applies overrides to a result, whether they come from adjustments.csv or from decisions."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from grader.assignment.records import LatePolicy
from grader.classroom.models import ScoreOverride
from grader.report.text import format_score
from grader.results import Adjustment, PartResult, Result


def get_attempt_choice(overrides: Iterable[ScoreOverride]) -> int | None:
    """Return the number of the attempt that one student's `overrides` choose, if any."""
    return next((row.attempt_number for row in overrides if row.attempt_number), None)


def apply_overrides(
    result: Result, overrides: Sequence[ScoreOverride], late_policy: LatePolicy | None
) -> Result:
    """Return `result` with the part scores of `overrides`, then with those of the total."""
    if not overrides:
        return result
    parts = {part.name: part for part in result.parts}
    raw_score, adjustments = result.raw_score, []
    for override in overrides:
        part, score = parts.get(override.part), override.score
        if part and score is not None and part.is_manual:  # it replaces the rubric's items too
            parts[part.name] = _score_manual_part(part, score, override.comment)
            raw_score = round(raw_score + score - part.score, 2)
        elif part and score is not None:
            parts[part.name] = replace(part, adjusted_score=score)
            label = f"{part.name} scored {score:g} instead of {part.score:g}"
            adjustments.append(Adjustment(label, round(score - part.score, 2), override.comment))
        elif override.comment and not changes_total(override):
            label = f"Comment on {override.part}" if override.part else "Comment"
            adjustments.append(Adjustment(label, 0.0, override.comment))
    subtotal = round(raw_score + sum(adjustment.change for adjustment in adjustments), 2)
    total, total_adjustments = compute_total(subtotal, overrides, late_policy)
    return replace(
        result,
        score=total,
        raw_score=raw_score,
        parts=tuple(parts.values()),
        adjustments=(*adjustments, *total_adjustments),
        is_total_overridden=any(override.total is not None for override in overrides),
    )


def changes_total(override: ScoreOverride) -> bool:
    """Return whether `override` applies to the sum of the parts."""
    return bool(override.days_late or override.bonus) or override.total is not None


def compute_total(
    subtotal: float, overrides: Sequence[ScoreOverride], late_policy: LatePolicy | None
) -> tuple[float, list[Adjustment]]:
    """Apply the late penalty to `subtotal`, then each bonus, then an override of the total."""
    score, adjustments = subtotal, []

    def set_score(new_score: float, label: str, reason: str) -> None:
        nonlocal score
        adjustments.append(Adjustment(label, round(new_score - score, 2), reason))
        score = new_score

    for override in overrides:
        if (days_late := override.days_late) and late_policy:
            percent, rule = _compute_late_penalty(days_late, late_policy)
            set_score(
                round(score * (100 - percent) / 100 + 1e-9, 2),  # round half up
                f"{days_late:g} day{'' if days_late == 1 else 's'} late",
                f"{rule} {override.comment if override.score is None else ''}".strip(),
            )
    # Bonuses come before deductions, so that the floor of 0 does not depend on their order.
    for override in sorted(overrides, key=lambda override: (override.bonus or 0) < 0):
        if override.bonus:
            label = "Bonus" if override.bonus > 0 else "Deduction"
            set_score(max(0.0, round(score + override.bonus, 2)), label, override.comment)
    for override in overrides:
        if override.total is not None:
            label = f"Total set to {format_score(override.total)}"
            set_score(override.total, label, override.comment)
    return score + 0.0, adjustments


def describe_override(override: ScoreOverride) -> str:
    """Such as "sigmoid scored 12, 2 days late", for staff."""
    phrases = [
        f"{override.part} scored {override.score:g}" if override.score is not None else "",
        f"days late set to {override.days_late:g}" if override.days_late is not None else "",
        f"attempt {override.attempt_number} chosen" if override.attempt_number else "",
        f"bonus of {override.bonus:g}" if override.bonus else "",
        f"total set to {override.total:g}" if override.total is not None else "",
    ]
    comment_phrase = f"comment on {override.part}" if override.part else "comment"
    return ", ".join(filter(None, phrases)) or comment_phrase


def _score_manual_part(part: PartResult, score: float, comment: str) -> PartResult:
    rubric = (Adjustment("Scored by staff", score, comment),)
    return replace(part, verdict="scored", score=score, rubric=rubric)


def _compute_late_penalty(days_late: float, policy: LatePolicy) -> tuple[float, str]:
    """Return the penalty in percent, and the rule of `policy` that gives it."""
    if policy.zero_after_days is not None and days_late > policy.zero_after_days:
        return 100, f"Work earns no points after day {policy.zero_after_days:g}."
    if days_late <= policy.grace_days:
        return 0, "This is within the grace period."
    grace = f" after day {policy.grace_days:g}" if policy.grace_days else ""
    rule = f"Each day{grace} costs {policy.percent_per_day:g}% of the score."
    return min(100, (days_late - policy.grace_days) * policy.percent_per_day), rule
