"""Compares the outcome of one call with its case's expected result."""

import functools
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.assignment.outline import matches_outline
from grader.assignment.records import Case, Check, Part
from grader.sandbox.protocol import CallResult
from grader.scoring.assertions import Violation, compare_operands, find_violations
from grader.scoring.orientation import Orientation, apply_orientation
from grader.values.base import OutputComparison
from grader.values.codec import restore_objects
from grader.values.comparison import compare_outputs
from grader.values.registry import get_value_type
from grader.values.types.array import to_array


class CaseResult(Struct, frozen=True):
    case: Case
    orientation: Orientation
    outcome: CallResult
    outputs: list[OutputComparison]
    output_matches: bool  # it gave the right answer, or raised the right exception
    passed: bool  # in all that the check asks
    judge_message: str = ""  # why the custom checker rejected the output
    result_name: str | None = None  # the one result that the check looks at
    violation: Violation | None = None  # of a test: its first assertion that does not hold

    def apply_check(self, check: Check) -> "CaseResult":
        """The same comparison, with `passed` set by the requirements of `check`."""
        has_passed = self.output_matches
        if check.output and self.outputs:
            has_passed = not any(
                output.mismatch_kind and output.belongs_to(check.output) for output in self.outputs
            )
        has_passed &= not (check.forbids_input_mutation and self.outcome.changed)
        return replace(self, passed=has_passed, result_name=check.output)

    @property
    def inputs(self) -> dict[str, Any]:
        return apply_orientation(self.case.inputs, self.orientation)

    @property
    def wrong_outputs(self) -> list[OutputComparison]:
        return [output for output in self.outputs if output.mismatch_kind]


@functools.cache
def load_judges(source: str) -> dict[str, Callable[..., Any]]:
    names: dict[str, Any] = {"__name__": "judges"}
    exec(compile(source, "judges.py", "exec"), names)
    return names


def _reshape_like(actual: Any, expected: Any) -> Any:
    if isinstance(expected, dict):
        return {key: _reshape_like(actual[key], value) for key, value in expected.items()}
    if isinstance(expected, list):
        return [
            _reshape_like(element, value) for element, value in zip(actual, expected, strict=True)
        ]
    actual_array, expected_array = to_array(actual), to_array(expected)
    if actual_array is None or expected_array is None:
        return actual
    return get_value_type(expected).from_array(actual_array.reshape(expected_array.shape), actual)


def call_judge(judge: Callable[..., Any], actual: Any, case: Case) -> str:
    """Why `judge` rejects `actual`, or "". `actual` is finite and has the expected shape."""
    expected, inputs = restore_objects([case.expected.value, case.inputs])
    verdict = judge(restore_objects(_reshape_like(actual, case.expected.value)), expected, inputs)
    if isinstance(verdict, str):
        return verdict or "It does not meet the conditions."
    return "" if verdict else "It does not meet the conditions."


def pad_results(part: Part, actual: Any, expected: Any) -> Any:
    """`actual`, with None for each result of `part` that it lacks, so the others earn points.

    Each returned value stands for the next result in `expected` that has its type and shape.
    """
    result_count = len(part.returns)
    if result_count < 2 or actual is None:
        return actual
    if isinstance(actual, list) and len(actual) == result_count:
        return actual
    is_short_tuple = isinstance(actual, list) and 0 < len(actual) < result_count
    for remaining in [list(actual), [actual]] if is_short_tuple else [[actual]]:
        padded = [
            remaining.pop(0) if remaining and _has_same_form(remaining[0], result) else None
            for result in expected
        ]
        if not remaining:
            return padded
    return actual


def _has_same_form(actual: Any, expected: Any) -> bool:
    outputs = compare_outputs(actual, expected, exact_shapes=False)
    return all(output.mismatch_kind not in ("type", "shape") for output in outputs)


def list_missing_results(part: Part, result: CaseResult) -> list[str]:
    """The results of `part` that `pad_results` had to add for `result`."""
    value = result.outcome.value
    if value is None or (isinstance(value, list) and len(value) == len(part.returns)):
        return []
    return [output.name for output in result.wrong_outputs if output.actual is None]


def evaluate_case(
    part: Part, judges: str, check: Check, case: Case, orientation: Orientation, outcome: CallResult
) -> CaseResult:
    expected = case.expected
    if expected.raises or outcome.status != "returned":
        passed = outcome.status == "raised" and expected.raises in outcome.errors
        return CaseResult(case, orientation, outcome, [], passed, passed, result_name=check.output)
    if case.test:
        violation = next(find_violations(case.test, outcome.value), None)
        outputs, passed = compare_operands(violation) if violation else [], not violation
        return CaseResult(case, orientation, outcome, outputs, passed, passed, violation=violation)
    if expected.withheld:
        outline = expected.outline
        passed = matches_outline(outcome.value, outline) if outline else outcome.value is not None
        return CaseResult(case, orientation, outcome, [], passed, passed, result_name=check.output)
    # The expected shapes are those for the inputs as they are stored.
    exact = check.exact_shapes and not orientation
    value = pad_results(part, outcome.value, expected.value)
    outputs = compare_outputs(value, expected.value, part.returns, part.tolerance, exact)
    judge_message = ""
    if part.judge and all(output.mismatch_kind in (None, "values") for output in outputs):
        try:
            judge_message = call_judge(load_judges(judges)[part.judge], outcome.value, case)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            # Building ran it on the right answer, so it is this answer that it cannot use.
            judge_message = "It cannot be a right answer for these inputs."
        if not judge_message:
            outputs = [
                replace(output, mismatch_kind=None, mismatch_mask=None) for output in outputs
            ]
    output_matches = not judge_message and not any(output.mismatch_kind for output in outputs)
    return CaseResult(
        case, orientation, outcome, outputs, output_matches, output_matches, judge_message
    ).apply_check(check)
