"""All detectors. A stage's modules are imported when that stage first runs."""

import functools
import importlib
from collections.abc import Iterator
from typing import Any, Literal, Protocol

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.diagnostics import Diagnostic
from grader.instrumentation.errors import ErrorCollector

# "source" runs once for a part, and a diagnostic from it is the only finding. "results" runs for
# each failing check. Both get a `ResultContext`. "trace" runs in a worker, on a `TraceContext`.
Stage = Literal["source", "results", "trace"]
# Stage, module and class, in the order in which they run.
DETECTORS: tuple[tuple[Stage, str, str], ...] = (
    ("source", "unfinished", "UnfinishedDetector"),
    ("source", "signature", "SignatureDetector"),
    ("results", "exceptions", "ExceptionDetector"),
    ("results", "library_calls", "LibraryChangeDetector"),
    ("results", "library_calls", "CallbackOrderDetector"),
    ("results", "unfinished", "PlaceholderDetector"),
    ("results", "fixed_size", "FixedSizeDetector"),
    ("results", "signature", "SeparateResultDetector"),
    ("results", "known_mistakes", "KnownMistakeDetector"),
    ("results", "output_relations", "OutputRelationDetector"),
    ("results", "robustness", "RobustnessDetector"),
    ("trace", "convention", "ConventionDetector"),
    ("trace", "unused_parameters", "UnusedParameterDetector"),
    ("trace", "runtime", "ReturnDetector"),
    ("trace", "question_returns", "QuestionReturnDetector"),
    ("trace", "runtime", "StuckLoopDetector"),
    ("trace", "runtime", "NonFiniteDetector"),
    ("trace", "convergence", "ConvergenceDetector"),
    ("trace", "perturbation", "PerturbationDetector"),
    ("trace", "patch_search", "PatchSearchDetector"),
    ("trace", "perturbation", "IgnoredArgumentDetector"),
    ("trace", "divergence", "NoneOriginDetector"),
    ("trace", "divergence", "FixedLengthDetector"),
    ("trace", "divergence", "DivergenceDetector"),
    ("trace", "broadcasting", "ShapeDetector"),
    ("trace", "runtime", "InputMutationDetector"),
)


class _Context(Protocol):
    diagnostics: list[Diagnostic]


@functools.cache
def load_detectors(stage: Stage) -> list[Detector[Any]]:
    return [
        getattr(importlib.import_module(f"{__package__}.{module}"), name)()
        for detector_stage, module, name in DETECTORS
        if detector_stage == stage
    ]


def run_detectors(stage: Stage, context: _Context, errors: ErrorCollector) -> Iterator[Diagnostic]:
    """Yield each diagnostic of `stage` and add it to `context`. Exceptions go to `errors`."""
    for detector in load_detectors(stage):
        with errors.isolate(type(detector).__name__):
            for diagnostic in detector.detect_faults(context):
                context.diagnostics.append(diagnostic)
                yield diagnostic
                if diagnostic.kind.is_conclusive:
                    return
