"""Builds results from scores, and separates what only staff may see."""

import hashlib
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from grader.assignment.records import Check
from grader.results import CheckResult, Finding, PartResult, StaffFailure, Verdict
from grader.scoring.case_result import CaseResult
from grader.scoring.failure import build_failure
from grader.scoring.part_runner import have_all_passed
from grader.scoring.scorer import PartRun, PartScore
from grader.submission.records import Program

_REPEATED_FAILURE = "It fails in the same way in a check of values, so fix that one first."


def _get_symptoms(result: CaseResult) -> set[object]:
    mismatches = ((output.name, output.mismatch_kind) for output in result.wrong_outputs)
    return {*mismatches, *result.outcome.errors[:1]}


def _repeats_value_failure(run: PartRun, check: Check, result: CaseResult) -> bool:
    """Whether `result` fails `check`, one of robustness, only as the value checks of `run` do."""
    symptoms = _get_symptoms(result)
    if check.group == "values" or not symptoms:
        return False
    if check.forbids_input_mutation and result.outcome.changed:
        return False
    value_failures = (other for other in run.get_public_value_results() if not other.passed)
    return symptoms <= set().union(*map(_get_symptoms, value_failures))


def _build_check_results(
    program: Program, score: PartScore, blocked: bool
) -> Iterator[CheckResult]:
    final, part = score.final, score.final.part
    failed = {index for index, _ in final.get_failures()}
    # A wrong helper's numbers say nothing about this part.
    shown = {} if score.wrong_helpers or blocked else dict(reversed(score.unaided.get_failures()))
    for index, check in enumerate(part.checks):
        head = (check.title, check.group, check.points)
        if final.is_earned(index):
            yield CheckResult(*head, "void" if check.is_waived else "passed")
        elif index in final.public and have_all_passed(final.public[index]):
            yield CheckResult(*head, "failed_hidden")
        elif blocked or index not in failed:
            yield CheckResult(*head, "not_run")
        else:
            details = build_failure(program, part, shown[index]) if index in shown else None
            if details and _repeats_value_failure(score.unaided, check, shown[index]):
                details = replace(details, summary=f"{details.summary} {_REPEATED_FAILURE}")
            yield CheckResult(*head, "failed", details)


def _compute_fingerprint(run: PartRun) -> str:
    """Of the first group of checks that failed, so that other habits do not split a group."""
    failures = run.get_failures()
    if not failures:
        return ""
    group = run.part.checks[failures[0][0]].group
    digest = hashlib.sha256(run.part.name.encode())
    digits = 1 if run.part.tolerance.absolute >= 0.01 else 4
    for index, case_result in failures:
        if run.part.checks[index].group == group:
            outcome = case_result.outcome
            fields: list[object] = [index, outcome.status, outcome.errors[:1], outcome.changed]
            fields.append(outcome.message)
            for output in case_result.wrong_outputs:
                fields += [output.name, output.mismatch_kind]
                if isinstance(output.actual, np.ndarray):
                    entries = np.real(output.actual).ravel()[:100].tolist()
                    fields += [
                        output.actual.shape,
                        [round(float(entry), digits) + 0 for entry in entries],
                    ]
                elif output.mismatch_kind == "values":
                    is_set = isinstance(output.actual, set | frozenset)
                    fields.append(sorted(map(ascii, output.actual)) if is_set else output.actual)
            digest.update(ascii(fields).encode())
    return digest.hexdigest()[:16]


def build_part_result(
    program: Program, score: PartScore, findings: list[Finding], public_only: bool
) -> PartResult:
    run = score.final
    verdict: Verdict = score.load_error.verdict if score.load_error else run.verdict
    # These two are told apart from other failures by their cause.
    if findings and findings[0].kind == "blocked":
        verdict = "blocked"
    elif findings and findings[0].kind == "not_started" and not run.score:
        verdict = "not_started"
    # The outputs that the part's own code is responsible for.
    own_run = score.substituted if score.wrong_helpers else score.unaided
    return PartResult(
        run.part.name,
        float(run.score),
        run.part.points,
        verdict,
        tuple(findings),
        tuple(_build_check_results(program, score, verdict in ("blocked", "not_started"))),
        blocked_by=score.failed_helpers if public_only else (),
        marked_with=() if public_only else score.failed_helpers + score.replaced_helpers,
        fingerprint=_compute_fingerprint(own_run) if own_run and not score.passed else "",
    )


def build_staff_failures(program: Program, score: PartScore) -> Iterator[StaffFailure]:
    run = score.final
    withheld = run.get_failures(hidden=True) + (
        run.get_failures() if run is not score.unaided else []
    )
    for index, case_result in withheld:
        check = run.part.checks[index].title
        yield StaffFailure(run.part.name, check, build_failure(program, run.part, case_result))
