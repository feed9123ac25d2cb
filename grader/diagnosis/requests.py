"""Builds the request for the worker that analyses failures, from public cases only."""

from msgspec.structs import replace

from grader.assignment.records import Assignment, Case
from grader.diagnosis.messages import DiagnosisRequest, FailingPart
from grader.sandbox.compilation import get_required_statements
from grader.sandbox.protocol import CallResult
from grader.scoring.case_result import CaseResult
from grader.scoring.scorer import PartScore
from grader.submission.records import Program


def list_failing_checks(score: PartScore) -> list[int]:
    """The checks that cost points, and that the student's own code visibly fails."""
    lost_in_public = {index for index, _ in score.final.get_failures()}
    return [index for index in dict(score.unaided.get_failures()) if index in lost_in_public]


def get_first_failure(score: PartScore) -> CaseResult | None:
    """The first failure of the student's own code in a check that costs points."""
    failing = list_failing_checks(score)
    return next(
        (result for index, result in score.unaided.get_failures() if index in failing), None
    )


def describe_failing_part(score: PartScore) -> FailingPart | None:
    """None if a worker cannot learn more about `score`."""
    run, failure = score.unaided, get_first_failure(score)
    if not failure:
        return None
    first = failure.outcome
    if first.message == "waiting" or first.status in ("crashed", "out_of_memory"):
        return None  # it would end the analysis worker too
    if first.errors[:1] in (("NotImplementedError",), ("PackageNotAllowed",)):
        return None
    if failure.case.expected.outline:
        return None  # any patch that gives the right type and shape would look plausible
    cases: dict[Case, int] = {}
    outcomes: dict[int, tuple[int, CallResult]] = {}

    def get_indices(case_result: CaseResult) -> tuple[int, int]:
        outcome_index, _ = outcomes.setdefault(
            id(case_result.outcome), (len(outcomes), case_result.outcome)
        )
        return cases.setdefault(case_result.case, len(cases)), outcome_index

    runs = {
        index: list(map(get_indices, case_results)) for index, case_results in run.public.items()
    }
    return FailingPart(
        run.part,
        run.orientation,
        tuple(replace(case, mistakes={}) for case in cases),
        tuple(outcome for _, outcome in outcomes.values()),
        runs,
        tuple(list_failing_checks(score)),
        score.wrong_helpers,
    )


def build_request(
    assignment: Assignment,
    program: Program,
    scores: dict[str, PartScore],
    failing_parts: list[FailingPart],
) -> DiagnosisRequest:
    return DiagnosisRequest(
        statements=tuple(get_required_statements(program, scores)),
        parts=assignment.exercise.parts,
        judges=assignment.judges,
        failing_parts=tuple(failing_parts),
        passed=tuple(name for name, score in scores.items() if not score.unaided.get_lost_checks()),
    )
