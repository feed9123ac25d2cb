"""Causes that show while the code runs: a changed input, a missing return, an endless loop."""

import ast
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import MAX_TRACE_STEPS, TraceContext
from grader.diagnosis.diagnostics import (
    LOWEST_PRIORITY,
    OUTPUT_RELATION_PRIORITY,
    Diagnostic,
    DiagnosticKind,
)
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.syntax import get_loop_header
from grader.instrumentation.trace import Trace
from grader.sandbox.protocol import StackFrame, parse_source_index
from grader.sandbox.worker.calling import decode_arguments, find_mutated_arguments
from grader.sandbox.worker.invocation import invoke_part
from grader.text import format_list

MISSING_RETURN = DiagnosticKind("missing_return", 40, location_priority=6, is_own_fault=True)
CHANGED_INPUT = DiagnosticKind("changed_input", 60)
ALSO_CHANGED_INPUT = DiagnosticKind(
    "changed_input", 240, location_priority=None, supplements=(0, LOWEST_PRIORITY)
)
STUCK = DiagnosticKind("stuck", 90, location_priority=5, is_own_fault=True)
WRONG_COUNT = DiagnosticKind(
    "wrong_count", OUTPUT_RELATION_PRIORITY, location_priority=6, supersedes=("wrong",)
)
# A NaN seldom appears on the line that caused it, so that line is only mentioned.
NON_FINITE = DiagnosticKind("non_finite", 110, location_priority=None)
_FLOATING_POINT_ERRORS = {
    "overflow": "a number grew too large for a float, and became infinite",
    "divide by zero": "a division by zero, or the log of zero, gave an infinity",
    "invalid value": "an operation such as 0 / 0, or the log of a negative number, gave NaN",
}
_MAX_TRACED_LINES = 3000


def _find_input_write(
    program: InstrumentedProgram, test: TestInput, max_steps: float
) -> Diagnostic | None:
    encoded = program.encode_arguments(test)
    arguments = decode_arguments(encoded)
    function, _ = program.load_part()
    executed_lines: list[StackFrame] = []
    writes: list[tuple[StackFrame, str]] = []

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        source = parse_source_index(frame.f_code.co_filename)
        if source is None or writes or len(executed_lines) > _MAX_TRACED_LINES:
            return None
        if executed_lines and (changed := find_mutated_arguments(arguments, Raw(encoded))):
            writes.append((executed_lines[-1], changed[0]))
        current_frame = frame.f_back if event == "return" else frame
        if (
            current_frame
            and (source := parse_source_index(current_frame.f_code.co_filename)) is not None
        ):
            executed_lines.append(StackFrame(source, current_frame.f_lineno))
        return on_line

    def call_traced(*_: Any, **__: Any) -> None:
        sys.settrace(on_line)
        try:
            invoke_part(function, arguments)
        finally:
            sys.settrace(None)

    program.call_function(call_traced, encoded, max_steps, detailed=False)
    if not writes:
        return None
    location, name = writes[0]
    text = (
        f"The code writes into the caller's own {name}. A second name for an array, a slice of it "
        "or a reshape of it is not a copy: they all share the same entries."
    )
    step = f"Leave {name} as it came: compute a new array, or work on a copy."
    return Diagnostic(CHANGED_INPUT, text, step, f"changes the caller's {name}", location)


def _find_missing_return(trace: Trace) -> Diagnostic | None:
    outcome, definition = trace.result.outcome, trace.program.find_definition()
    if outcome.status != "returned" or outcome.value is not None or not definition:
        return None
    parsed, function = definition
    returns = [node for node in ast.walk(function) if isinstance(node, ast.Return) and node.value]
    if any(
        node.value and trace.was_evaluated(trace.get_expression(node.value)) for node in returns
    ):
        return None
    text = "The function ends without returning a value. Printing a value does not return it."
    step = "Hand the result back with a return statement."
    return Diagnostic(
        MISSING_RETURN, text, step, "returns nothing", parsed.get_location(function.body[-1])
    )


def _find_wrong_count(trace: Trace) -> Diagnostic | None:
    """A return statement that lists more or fewer values than expected."""
    definition, names = trace.program.find_definition(), trace.program.part.returns
    wrong_outputs = trace.result.wrong_outputs
    mismatches = {o.mismatch_kind for o in wrong_outputs if o.belongs_to(trace.result.result_name)}
    if not definition or mismatches != {"type"}:
        return None
    parsed, function = definition
    last = function.body[-1]
    if not isinstance(last, ast.Return) or last.value is None or isinstance(last.value, ast.Call):
        return None
    value, expected_count = trace.get_value(last.value), max(len(names), 1)
    if value is None or (len(value) if isinstance(value, tuple) else 1) == expected_count:
        return None
    step = f"Return {format_list(names) if names else 'one value'}, and nothing else."
    cause = "returns the wrong number of values"
    return Diagnostic(WRONG_COUNT, "", step, cause, parsed.get_location(last.value))


def _find_stuck_loop(trace: Trace) -> Diagnostic | None:
    """Of the loops active when `trace` was aborted: a while, or else the most iterated."""
    iteration_counts = trace.iteration_counts
    active_loops = [
        (
            isinstance(node, ast.While),
            iteration_counts.get((parsed.statement.source, node.lineno), 0),
            location,
        )
        for parsed in trace.program.mutable_statements
        for node in parsed.statements
        if isinstance(node, ast.While | ast.For) and trace.is_in_traceback(parsed, node)
        for location in [parsed.get_location(get_loop_header(node))]
    ]
    if not trace.was_aborted or not active_loops:
        return None
    is_while, _, location = max(active_loops, key=lambda loop: loop[:2])
    if is_while:
        step = "Check that each round brings the loop's condition closer to being false."
        return Diagnostic(
            STUCK, "It was stuck in a while loop.", step, "never leaves a loop", location
        )
    step = "Check how many rounds it makes, and whether NumPy can do them all at once."
    return Diagnostic(STUCK, "It was still going round a loop.", step, "takes too long", location)


class ReturnDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        yield from filter(
            None, [_find_missing_return(context.trace), _find_wrong_count(context.trace)]
        )


class StuckLoopDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        if context.timed_out and (diagnostic := _find_stuck_loop(context.trace)):
            yield diagnostic


class NonFiniteDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        event = context.trace.floating_point_event
        if event.location and any(
            output.mismatch_kind == "finite" for output in context.result.outputs
        ):
            description = _FLOATING_POINT_ERRORS[event.error_type]
            text = f"The first value that is not finite appears where {description}."
            step = (
                "Print the values that go into that expression, and see why they are out of range."
            )
            yield Diagnostic(NON_FINITE, text, step, "gives NaN or infinity", event.location)


class InputMutationDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        result, trace = context.result, context.trace
        needs_copy = any("copies" in mutation.tags for mutation in context.best_patch)
        is_cause = result.output_matches or needs_copy
        is_forbidden = any(check.forbids_input_mutation for check in trace.program.part.checks)
        if not result.outcome.changed or not (is_cause or is_forbidden):
            return
        if diagnostic := _find_input_write(trace.program, trace.test, MAX_TRACE_STEPS):
            text = f"Separately, it {diagnostic.cause}, which another check forbids."
            yield (
                diagnostic if is_cause else replace(diagnostic, kind=ALSO_CHANGED_INPUT, text=text)
            )
