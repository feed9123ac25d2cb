"""Which of a student's attempts counts."""

import re
from collections.abc import Iterable, Mapping, Sequence

from grader.classroom.models import Attempt
from grader.results import GradingRecord, Result

_OTHER_EXERCISE_CAUSE = "work for another exercise"
_TOP_LEVEL_FUNCTION = re.compile(r"^def +([A-Za-z]\w*)", re.MULTILINE)


def select_attempt(
    attempts: Sequence[Attempt], results: Mapping[int, GradingRecord], chosen_number: int | None
) -> Attempt:
    """Return attempt `chosen_number`, or else the latest of those with the highest priority.

    `attempts` is in order of arrival, and `results` has the result of each by its number.
    """
    for attempt in attempts:
        if attempt.number == chosen_number:
            return attempt
    if len(attempts) == 1:
        return attempts[0]
    priorities = {
        attempt.number: _get_priority(attempt, results[attempt.number].result)
        for attempt in attempts
    }
    highest = max(priorities.values())
    candidates = (attempt for attempt in attempts if priorities[attempt.number] == highest)
    return sort_attempts(candidates)[-1]


def sort_attempts(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Sort `attempts`, given in order of arrival, by the LMS's ordering key where it applies."""
    ordered: list[Attempt] = []
    for attempt in attempts:
        later_indices = (
            index
            for index, other in enumerate(ordered)
            if other.student.origin == attempt.student.origin
            and "" < attempt.student.attempt_key < other.student.attempt_key
        )
        ordered.insert(next(later_indices, len(ordered)), attempt)
    return ordered


def _get_priority(attempt: Attempt, result: Result) -> tuple[bool, bool, bool, bool]:
    """A grader error has full priority: an older attempt's score must not be exported for it."""
    has_code = has_gradable_code(result)
    has_work = has_code or any(part.answer for part in result.parts)
    return has_code and not is_other_exercise(result), has_code, has_work, not attempt.is_repeat


def has_gradable_code(result: Result) -> bool:
    """Return False if every autograded part of `result` is absent or is still the stub."""
    return any(
        part.verdict not in ("missing", "not_started")
        for part in result.parts
        if not part.is_manual
    )


def is_other_exercise(result: Result) -> bool:
    """Return whether `result` looks like work for another exercise, which may share a part."""
    missing_parts = [part for part in result.parts if part.verdict == "missing"]
    causes = {finding.cause for part in missing_parts for finding in part.findings}
    if _OTHER_EXERCISE_CAUSE in causes:
        return True
    # The loader recognises only this course's exercises. Any other has mostly other functions.
    present_count = sum(not part.is_manual for part in result.parts) - len(missing_parts)
    if len(missing_parts) < present_count:
        return False
    names = {name for source in result.sources for name in _TOP_LEVEL_FUNCTION.findall(source.text)}
    return 0 < present_count < len(names - {part.name for part in result.parts})
