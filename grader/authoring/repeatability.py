"""Reruns correct code under many seeds, to find a check that it could fail by chance."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.assignment.course import SOLUTION_FILE
from grader.assignment.records import Assignment, Case, Check, Part
from grader.authoring.invocation import Implementation, load_alternatives
from grader.authoring.reference import Reference
from grader.errors import UsageError
from grader.sandbox.protocol import CallResult
from grader.scoring.case_result import CaseResult, evaluate_case
from grader.values.types.array import to_array

SEED_COUNT = 40
MARGIN = 5  # in standard deviations: a normal statistic exceeds it once in 1.7 million draws
_FIRST_SEED = 1000  # past the seeds that gave the expected result


def find_flaky_checks(reference: Reference, assignment: Assignment) -> Iterator[str]:
    """For each part, the first case that the solution or an alternative may fail on a rerun."""
    assert assignment.hidden
    for part in assignment.exercise.parts:
        checks: dict[Case, Check] = {}
        for cases in (assignment.public, assignment.hidden):
            for check, check_cases in zip(part.checks, cases.parts[part.name], strict=True):
                for case in check_cases if not check.is_waived else ():
                    if case.expected.value is not None:
                        checks.setdefault(case, Check(check.title, check.group, 0))
        solution = Implementation(reference, part, reference.get_globals(SOLUTION_FILE))
        for implementation in (solution, *load_alternatives(reference, part)):
            faults = (
                _rerun_case(reference, assignment, implementation, check, case)
                for case, check in checks.items()
                if implementation is solution or not case.stress
            )
            if fault := next(filter(None, faults), None):
                yield fault


def _rerun_case(
    reference: Reference,
    assignment: Assignment,
    implementation: Implementation,
    check: Check,
    case: Case,
) -> str:
    """A description of how `implementation` may fail `case`, or else empty text."""
    part, results = implementation.part, list[CaseResult]()
    for seed in range(_FIRST_SEED, _FIRST_SEED + SEED_COUNT):
        try:
            with reference.translate_errors():
                value = implementation.compute_result(case.inputs, case.driver, seed).value
            call_result = CallResult(value=value)
        except UsageError:
            call_result = CallResult("raised")
        results.append(evaluate_case(part, assignment.judges, check, case, (), call_result))
        if len(results) == 1 and results[0].passed and not implementation.randomness.is_used:
            return ""
    failure_count = sum(not result.passed for result in results)
    if failure_count == SEED_COUNT and implementation.file_name != SOLUTION_FILE:
        return ""  # it is wrong, which grading it reports
    subject = f'{part.name} in {implementation.file_name}, in the check "{check.title}",'
    name, required = _find_required_tolerance(part, results)
    if required > part.tolerance.absolute:
        return (
            f"{subject} gave other values under other seeds, and failed {failure_count} of "
            f"{SEED_COUNT} runs. A margin of {MARGIN} standard deviations in {name} needs "
            f"tolerance: {{absolute: {1.1 * required:.2g}}}. Set that, or have a driver return a "
            "statistic of more samples."
        )
    if failure_count:
        return (
            f"{subject} gave other values under other seeds, and failed {failure_count} of "
            f"{SEED_COUNT} runs. Have a driver return statistics as floats, or give it a judge."
        )
    return ""


def _find_required_tolerance(part: Part, results: list[CaseResult]) -> tuple[str, float]:
    """The output of `results` that needs the largest absolute tolerance, and that tolerance."""
    errors: dict[str, list[Any]] = {}
    allowances: dict[str, Any] = {}
    for output in (output for result in results if not part.judge for output in result.outputs):
        if output.mismatch_kind in (None, "values"):
            actual, expected = to_array(output.actual), to_array(output.expected)
            if actual is None or expected is None or actual.shape != expected.shape:
                continue
            if expected.dtype.kind in "fc":
                finite = np.isfinite(expected)
                errors.setdefault(output.name, []).append(actual[finite] - expected[finite])
                allowances[output.name] = part.tolerance.relative * abs(expected[finite])
    required = {
        name: abs(np.mean(samples, axis=0)) + MARGIN * np.std(samples, axis=0) - allowances[name]
        for name, samples in errors.items()
    }
    largest = ((name, float(values.max(initial=0))) for name, values in required.items())
    return max(largest, key=lambda pair: pair[1], default=("", 0.0))
