"""States what a failed call did, without guessing why."""

import ast

import numpy as np

from grader.assignment.outline import compute_outline, describe_outline
from grader.assignment.records import Part
from grader.results import Failure, Place
from grader.sandbox.protocol import CallResult, StackFrame
from grader.scoring.assertions import describe_violation
from grader.scoring.case_result import CaseResult, list_missing_results
from grader.scoring.orientation import build_arguments
from grader.submission.records import Program
from grader.text import format_list
from grader.values.base import OutputComparison
from grader.values.formatting import (
    describe_value,
    format_comparison,
    format_comparisons,
    format_inputs,
)
from grader.values.layout import format_cell

MAX_ERROR_NAME_LENGTH, MAX_ERROR_MESSAGE_LENGTH = 60, 500
_MAX_SUMMARISED_OUTPUT_COUNT, _MAX_SHOWN_OUTPUT_COUNT = 3, 12
_MAX_PRINTED_LENGTH = 2100


def get_location(program: Program, frame: StackFrame) -> Place | None:
    """None if `frame` is not in `program`: a worker may send anything."""
    if not 0 <= frame.source < len(program.sources):
        return None
    source = program.sources[frame.source]
    is_inside = 1 <= frame.line <= source.text.count("\n") + 1
    return source.get_location(frame.line) if is_inside else None


def _describe_returned(part: Part, result: CaseResult, output: OutputComparison) -> str:
    """Describe `output` by the type that was returned, and not by the array it was compared as."""
    value = result.outcome.value
    if len(part.returns) > 1 and isinstance(value, list) and len(value) == len(part.returns):
        value = dict(zip(part.returns, value, strict=True)).get(output.name)
    if isinstance(value, list) and "[" not in output.name and output.mismatch_kind == "shape":
        return f"a list or tuple of length {len(value)}"
    return describe_value(output.actual)


def _describe_mismatch(part: Part, result: CaseResult, output: OutputComparison) -> str:
    name = "its result" if output.name == "result" else output.name
    actual, expected = output.actual, output.expected
    if output.name in list_missing_results(part, result):
        return f"no {name}"
    if output.difference and output.difference.message:
        return output.difference.message
    if output.mismatch_kind == "type" and ", " in name:
        return f"{describe_value(actual)}, where {describe_value(expected)} were expected: {name}"
    if output.mismatch_kind in ("type", "shape"):
        returned = _describe_returned(part, result, output)
        return f"{returned} as {name}, where {describe_value(expected)} was expected"
    if output.mismatch_mask is None:
        return f"{describe_value(actual)} as {name}, where {format_cell(expected)} was expected"
    if output.mismatch_kind == "finite":
        return f"{'NaN' if np.isnan(actual).any() else 'an infinity'} in {name}"
    if actual.size == 1:
        comparison = format_comparison(output)
        [[actual_text]], [[expected_text]] = comparison.yours.rows, comparison.expected.rows
        return f"{actual_text} as {name}, where {expected_text} was expected"
    return f"the wrong value in {output.mismatch_mask.sum()} of the {actual.size} entries of {name}"


def describe_termination(part: Part, outcome: CallResult) -> str:
    match outcome.status, outcome.message:
        case "timed_out", "waiting":
            return "was stopped, because it sat waiting instead of computing."
        case "timed_out", _:
            return f"was stopped after {part.timeout_seconds:.5g} s of computing."
        case "out_of_memory", _:
            return "ran out of memory."
        case "crashed", how:
            return f"ended Python itself ({how[:40]})."
    error = outcome.errors[0][:MAX_ERROR_NAME_LENGTH] if outcome.errors else "an error"
    return (
        f"stopped with {error}: {outcome.message[:MAX_ERROR_MESSAGE_LENGTH]}".removesuffix(
            ": "
        ).rstrip(". ")
        + "."
    )


def summarise_failure(part: Part, result: CaseResult) -> str:
    outcome, expected_exception = result.outcome, result.case.expected.raises
    if outcome.status != "returned":
        instead = f" It should raise {expected_exception} here." if expected_exception else ""
        subject = "The test" if result.case.test else part.name
        return f"{subject} {describe_termination(part, outcome)}{instead}"
    if result.violation:
        return describe_violation(result.violation)
    if expected_exception:
        returned = describe_value(outcome.value)
        return f"{part.name} returned {returned}, but should raise {expected_exception} here."
    if outline := result.case.expected.outline:
        actual = (
            "None" if outcome.value is None else describe_outline(compute_outline(outcome.value))
        )
        return f"{part.name} is {actual}, where {describe_outline(outline)} was expected."
    if result.judge_message:
        return f"{part.name} returned an answer that is not accepted. {result.judge_message}"
    if result.output_matches:
        changed = [name for name in part.parameters if name in outcome.changed] or ["values"]
        return f"{part.name} changed the caller's {format_list(changed)}."
    if outcome.value is None:
        return f"{part.name} returned None."
    wrong = [
        _describe_mismatch(part, result, output)
        for output in result.wrong_outputs
        if output.belongs_to(result.result_name)
    ][:_MAX_SUMMARISED_OUTPUT_COUNT]
    return f"{part.name} returned {', and '.join(wrong)}."


def _format_call(part: Part, result: CaseResult) -> str:
    if result.case.test:
        return f"{result.case.driver}()"
    if driver := result.case.driver:
        return f"{driver}({', '.join(['submission', *result.inputs])})"
    if part.kind == "variable":
        return part.name
    arguments = build_arguments(part, result.inputs)
    call = [*arguments.by_position, *(f"{name}={name}" for name in arguments.by_name)]
    return f"{part.name}({', '.join(call)})"


def _find_driver_steps(drivers: str, result: CaseResult) -> tuple[str, int | None]:
    """The source of the case's driver, if it is in `drivers`, and the line of it that raised."""
    if test := result.case.test:
        assertion = result.violation.assertion if result.violation else None
        raised_line = test.source_lines.get(result.outcome.driver_line or 0)
        return test.source, assertion.line if assertion else raised_line
    for node in reversed(ast.parse(drivers).body) if result.case.driver else ():
        if isinstance(node, ast.FunctionDef) and node.name == result.case.driver:
            lines = drivers.splitlines()[node.lineno - 1 : node.end_lineno]
            line = (result.outcome.driver_line or 0) - node.lineno + 1
            return "\n".join(lines), line if 1 <= line <= len(lines) else None
    return "", None


def build_failure(program: Program, part: Part, result: CaseResult) -> Failure:
    driver_source, driver_line = _find_driver_steps(program.drivers, result)
    frames = result.outcome.frames if result.outcome.status != "timed_out" else ()
    return Failure(
        call=_format_call(part, result),
        summary=summarise_failure(part, result),
        inputs=tuple(format_inputs(result.inputs)),
        outputs=()
        if result.output_matches
        else format_comparisons(result.outputs, _MAX_SHOWN_OUTPUT_COUNT),
        raised_at=get_location(program, frames[-1]) if frames else None,
        printed=result.outcome.printed[:_MAX_PRINTED_LENGTH],
        driver_source=driver_source,
        driver_line=driver_line,
    )
