"""Review flags: the reasons for an instructor to check a student's score."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from grader.classroom.manual_parts import BLANK_KEY, get_answer_keys
from grader.classroom.models import Attempt, Decision, RunRecord, ScoreOverride, StudentDecision
from grader.classroom.overrides import describe_override
from grader.classroom.selection import has_gradable_code, is_other_exercise, sort_attempts
from grader.lms.records import PLAIN_ORIGIN
from grader.report import view_model
from grader.results import GradingRecord, Result, Verdict
from grader.text import format_list

_VERDICT_FLAGS: dict[Verdict, str] = {
    "grader_error": "The grader failed on {}. There is no score to export; see grader-error.txt.",
    "timed_out": "Ran out of time in {}.",
    "out_of_memory": "Ran out of memory in {}.",
    "crashed": "Ended the Python process in {}.",
}


def flag_result(result: Result) -> Iterator[str]:
    """Yield the flags that follow from `result` alone. A score that staff have set has none."""
    autograded_parts = [part for part in result.parts if not part.is_manual]
    parts = [part for part in autograded_parts if part.adjusted_score is None]
    if result.is_total_overridden or (autograded_parts and not parts):
        return
    for verdict, template in _VERDICT_FLAGS.items():
        if part_names := [part.name for part in parts if part.verdict == verdict]:
            yield template.format(format_list(part_names))
    staff_notes = [note.message for note in result.notes if note.for_staff]
    yield from (note for note in staff_notes if not _names_only_overridden_parts(note, result))
    if is_other_exercise(result):
        yield "This looks like work for another exercise."
    elif not staff_notes and {part.verdict for part in autograded_parts} <= {"missing", "blocked"}:
        for part in parts[:1]:
            finding = view_model.get_primary_finding(part)
            yield f"Nothing could be graded. {view_model.split_paragraphs(finding)[-1]}"


def _names_only_overridden_parts(note: str, result: Result) -> bool:
    words = set(re.findall(r"\w+", note))
    parts = [part for part in result.parts if part.name in words]
    return bool(parts) and all(part.adjusted_score is not None for part in parts)


def flag_missed_credits(
    result: Result, credits: Iterable[Decision], decisions: Iterable[StudentDecision]
) -> Iterator[str]:
    """Flag each of `credits` for a mistake in `result` that is not among its `decisions`."""
    parts = {part.name: part for part in result.parts}
    received = {(decision.subject, decision.part, decision.value) for decision in decisions}
    for credit in credits:
        is_received = (credit.subject, credit.part, credit.value) in received
        part = parts[credit.part]
        if not is_received and part.final_score < (credit.value or 0) <= part.max_score:
            yield (
                f"Others with the same mistake in {credit.part} were raised to {credit.value:g}. "
                "Apply that credit again to include this work."
            )


def flag_outdated_overrides(
    counted: Attempt, result: Result, overrides: Iterable[ScoreOverride]
) -> Iterator[str]:
    """Flag each of `overrides` that predates `counted`, and gives less than its `result`."""
    part_scores = {part.name: part.score for part in result.parts}
    for override in overrides:
        score = counted.prior_part_scores.get(override.part)
        if score is not None and override.score == score < part_scores.get(override.part, 0):
            yield f"{override.part} was scored {score:g} for earlier work. This earns more."


def flag_changed_points(run: RunRecord, overrides: Iterable[ScoreOverride]) -> Iterator[str]:
    """Flag each score in `overrides` that was given out of other points than those of `run`."""
    for override in overrides:
        points = run.get_points_at(override.created_at)
        if override.total:
            before, after = round(sum(points.values()), 2), run.max_score
        elif override.score:
            after = run.points.get(override.part, 0)
            before = points.get(override.part, after)
        else:
            continue
        if before != after:
            description = describe_override(override)
            yield f'"{description}" was out of {before:g}, and is now out of {after:g}.'


def flag_changed_answers(
    counted: Attempt,
    attempts: Sequence[Attempt],
    results: Mapping[int, GradingRecord],
    rows: Iterable[ScoreOverride],
) -> Iterator[str]:
    """Flag each of `rows` that scores a manual part, and was written for another answer."""
    keys = get_answer_keys(results[counted.number].result)
    for row in (row for row in rows if row.part in keys and row.score is not None):
        earlier = [a for a in attempts if a.prior_part_scores.get(row.part) != row.score]
        if earlier and counted not in earlier:
            earlier_keys = get_answer_keys(results[earlier[-1].number].result)
            if earlier_keys.get(row.part) != keys[row.part]:
                yield f"{row.part} was scored {row.score:g} for another answer than this one."


def flag_dropped_answers(
    counted: Attempt, results: Mapping[int, GradingRecord], overridden_parts: Container[str]
) -> Iterator[str]:
    """Flag each manual part that is blank in `counted`, and answered in another attempt."""
    for name, key in get_answer_keys(results[counted.number].result).items():
        if key != BLANK_KEY or name in overridden_parts:
            continue
        numbers = [
            number
            for number, graded in results.items()
            if any(part.name == name and part.answer for part in graded.result.parts)
        ]
        if numbers:
            yield (
                f"{name} is answered in attempt {max(numbers)}, "
                f"and not in attempt {counted.number}, which counts."
            )


def flag_outdated_choice(
    counted: Attempt, attempts: Iterable[Attempt], decisions: Iterable[StudentDecision]
) -> Iterator[str]:
    """Flag each of `attempts` that arrived after a row or one of `decisions` chose `counted`."""
    last_attempts = [
        decision.last_attempt
        for decision in decisions
        if decision.kind == "attempt" and decision.value == counted.number
    ]
    for attempt in attempts:
        is_after_row = attempt.prior_attempt_choice == counted.number < attempt.number
        if attempt.number > last_attempts[0] if last_attempts else is_after_row:
            yield f"Attempt {attempt.number} arrived after attempt {counted.number} was chosen."


def flag_withheld_attempts(
    counted: Attempt, attempts: Sequence[Attempt], results: Mapping[int, GradingRecord]
) -> Iterator[str]:
    """Flag each of `attempts` that was not allowed to replace `counted`."""
    ordered = sort_attempts(attempts)
    copies = [attempt for attempt in attempts if attempt.upload_hash == counted.upload_hash]
    last_run = max(_get_last_run(attempt) for attempt in copies)
    for index, attempt in enumerate(ordered):
        result = results[attempt.number].result
        is_later = index > ordered.index(counted) or (
            attempt.number > counted.number and is_other_exercise(result)
        )
        if not is_later or attempt in copies:
            continue
        has_same_origin = attempt.student.origin == counted.student.origin
        is_regraded = has_same_origin and _get_last_run(attempt) < last_run
        if is_regraded and (attempt.student.origin != PLAIN_ORIGIN or is_other_exercise(result)):
            continue  # a wrong download, and the right one has been graded since
        if is_other_exercise(result):
            reason = "looks like work for another exercise"
        elif not has_gradable_code(result):
            reason = "has no code for this assignment"
        elif attempt.is_repeat and has_same_origin:
            reason = "equals work that had been replaced, and may be an old copy"
        else:
            continue
        yield (
            f"Attempt {attempt.number} {reason}, so attempt {counted.number} counts. "
            "Choose one in the review app, or in the attempt column of adjustments.csv."
        )


def _get_last_run(attempt: Attempt) -> int:
    return max(attempt.downloads.values())
