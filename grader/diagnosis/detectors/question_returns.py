"""Finds the function that gave None to a question's test, where the test uses the result."""

import dis
import sys
from collections.abc import Iterator
from types import FrameType

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.runtime import MISSING_RETURN
from grader.diagnosis.detectors.trace_context import MAX_TRACE_STEPS, TraceContext
from grader.diagnosis.diagnostics import Diagnostic
from grader.instrumentation.trace import Trace
from grader.sandbox.protocol import DRIVERS_NAME, StackFrame, parse_source_index
from grader.scoring.case_result import CaseResult


def _get_opcode_name(frame: FrameType, *, is_next: bool) -> str:
    instructions = list(dis.get_instructions(frame.f_code))
    count = sum(instruction.offset <= frame.f_lasti for instruction in instructions)
    return instructions[min(count - 1 + is_next, len(instructions) - 1)].opname


def _may_stem_from_none(result: CaseResult) -> bool:
    """None shows as itself, as a false condition, as no output, or as an error in the test."""
    if not result.violation:
        return result.outcome.status == "raised" and not result.outcome.frames
    assertion, operands = result.violation
    if not assertion or "None" in assertion.source or not operands:
        return False
    value = operands[assertion.compared[0] if assertion.compared else 0]
    return value is None or value is False or (isinstance(value, str) and not value)


def _list_none_returns(trace: Trace) -> list[tuple[int, str, StackFrame]]:
    """For each: the line of the test's script, the function's name, and where that ended."""
    returns = []

    def record_return(frame: FrameType, event: str, value: object) -> None:
        caller, name = frame.f_back, frame.f_code.co_name
        if event != "return" or value is not None or name.startswith(("__", "<")):
            return
        source = parse_source_index(frame.f_code.co_filename)
        if source is None or not caller or caller.f_code.co_filename != DRIVERS_NAME:
            return
        is_used = _get_opcode_name(caller, is_next=True) != "POP_TOP"
        if is_used and _get_opcode_name(frame, is_next=False).startswith("RETURN"):
            returns.append((caller.f_lineno, name, StackFrame(source, frame.f_lineno)))

    function, _ = trace.program.load_part()
    previous = sys.getprofile()
    sys.setprofile(record_return)
    try:
        trace.program.run_test(function, trace.test, MAX_TRACE_STEPS)
    finally:
        sys.setprofile(previous)
    return returns


class QuestionReturnDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        test, result = context.trace.test.case.test, context.result
        if not test or context.timed_out or not _may_stem_from_none(result):
            return
        assertion = result.violation and result.violation.assertion
        failed_line = (
            assertion.line if assertion else test.source_lines.get(result.outcome.driver_line or 0)
        )
        lines = ["", *test.source.split("\n")]  # a helper's line is 0
        for script_line, name, location in reversed(_list_none_returns(context.trace)):
            line = test.source_lines.get(script_line, 0)
            if line <= (failed_line or line) and "None" not in lines[line]:
                text = (
                    f"{name} ends at the marked line and gives None, but the test uses its result."
                )
                step = "Hand the result back with a return statement. Printing does not return it."
                yield Diagnostic(MISSING_RETURN, text, step, "returns nothing", location)
                return
