"""Reports how a training function failed."""

from collections.abc import Iterator

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import TraceContext
from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.training.classification import classify_training


class ConvergenceDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        if context.truncated:
            context.training = classify_training(
                context.truncated,
                context.optimisation_runs,
                context.optimisers_converged,
                context.result.outputs,
            )
            yield from filter(None, [context.training])
