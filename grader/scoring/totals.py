"""Adds a submission's parts up into its result."""

from collections.abc import Mapping

from grader.assignment.records import Exercise
from grader.results import AnswerBlock, Finding, GradingRecord, PartResult, Result

_GRADER_ERROR_FINDING = Finding(
    "grader_error",
    "The grader itself failed, so there is no score yet. Your code is not at fault.",
    "Try again. If it fails again, tell your instructor.",
    "could not be graded",
)


def build_result(exercise: Exercise, id: str, parts: list[PartResult], public_only: bool) -> Result:
    score = round(sum(part.score for part in parts), 2)
    max_score = round(sum(part.max_score for part in parts), 2)
    identity = (exercise.name, exercise.title, exercise.build)
    return Result(id, *identity, score, score, max_score, tuple(parts), public_only)


def build_pending_parts(
    exercise: Exercise, answers: Mapping[str, tuple[AnswerBlock, ...]]
) -> list[PartResult]:
    """The manual parts of `exercise`, each with its entry of `answers`."""
    return [
        PartResult(part.name, 0.0, part.points, "pending", answer=answers.get(part.name, ()))
        for part in exercise.manual_parts
    ]


def build_error_record(
    exercise: Exercise, id: str, traceback: str, public_only: bool = False
) -> GradingRecord:
    parts = [
        PartResult(p.name, 0.0, p.points, "grader_error", (_GRADER_ERROR_FINDING,))
        for p in exercise.parts
    ]
    parts += build_pending_parts(exercise, {})
    return GradingRecord(build_result(exercise, id, parts, public_only), traceback=traceback)
