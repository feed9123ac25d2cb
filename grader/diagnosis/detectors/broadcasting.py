"""Reports a shape mismatch, or an outer broadcast that the best patch removes."""

from collections.abc import Iterator

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import MAX_TRACE_STEPS, TraceContext
from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.shapes import diagnose_shapes, find_outer_broadcasts
from grader.instrumentation.trace import Trace


class ShapeDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        trace, patched, reported = context.trace, None, context.failed_tests[0]
        has_shapes = trace.result.outcome.frames or find_outer_broadcasts(trace)
        if has_shapes and not context.timed_out and trace.test.case is not reported.case:
            # The shapes must be those of the case that the report shows.
            trace = Trace(trace.program, reported, MAX_TRACE_STEPS)
        if context.patches and find_outer_broadcasts(trace):
            patched = Trace(
                trace.program.copy_with_edits(context.best_patch), trace.test, MAX_TRACE_STEPS
            )
        yield from filter(None, [diagnose_shapes(trace, patched)])
