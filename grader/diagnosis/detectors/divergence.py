"""Where the patch search names no line: blames the first wrong value, or the origin of one."""

from collections.abc import Iterator

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import TraceContext
from grader.diagnosis.diagnostics import LOWEST_PRIORITY, Diagnostic, DiagnosticKind
from grader.diagnosis.divergence.differences import describe_difference, list_matching_variables
from grader.diagnosis.divergence.extra_iterations import has_extra_iterations
from grader.diagnosis.divergence.fixed_sizes import find_fixed_length, find_unwritten_entries
from grader.diagnosis.divergence.localisation import Divergence, Localisation, find_divergences
from grader.diagnosis.divergence.origins import (
    Origin,
    find_dtype_origin,
    find_none_origin,
    find_shape_origin,
)
from grader.diagnosis.divergence.reference_values import ReferenceValues, rank_case
from grader.diagnosis.divergence.runner import SubstitutionRunner
from grader.instrumentation.dependence import Evaluation
from grader.sandbox.protocol import StackFrame
from grader.text import format_list

_MAX_STEPS, _MAX_TRAINING_STEPS = 400_000, 150_000
_MAX_CANDIDATE_COUNT = 4
_MAX_SIZE_CASES = 5
# "wrong" is the kind of the weaker evidence: competing patches and sensitivity analysis.
DIVERGENCE = DiagnosticKind(
    "faulty_line",
    195,
    location_priority=3,
    role="location",
    supersedes=("wrong",),
    is_own_fault=True,
)
LATER_DIVERGENCE = DiagnosticKind(
    "faulty_line", 206, location_priority=None, supplements=(0, LOWEST_PRIORITY)
)
DIVERGENT_LINES = DiagnosticKind("wrong", 230, role="candidates")
# Any line that ends the loop early would pass some cases, so none is blamed.
EXTRA_ITERATIONS = DiagnosticKind(
    "extra_iterations", 190, supersedes=("wrong",), vetoes_location=True, is_own_fault=True
)


def _get_location(evaluation: Evaluation) -> StackFrame:
    if evaluation.is_write:
        return evaluation.expression.parsed.get_location(evaluation.statement)
    return evaluation.expression.location


def _has_located_cause(context: TraceContext) -> bool:
    kinds = [item.kind for item in context.diagnostics if item.location or item.related]
    if context.patches and context.patches[0].is_unconfirmed:
        return DIVERGENCE in kinds
    if context.patches and not context.trace.program.is_value_test(context.trace.test):
        return True  # reference values cannot choose among patches for a layout
    is_located = any(kind.name == DIVERGENCE.name for kind in kinds)
    return is_located and not any(kind.vetoes_location for kind in kinds)


def _agrees_with_patches(context: TraceContext, evaluation: Evaluation) -> bool:
    """Competing patches each pass every case, so a divergence may only choose among them."""
    vetoes = (item for item in context.diagnostics if item.kind.vetoes_location)
    lines = {(frame.source, frame.line) for item in vetoes for frame in item.related}
    location = _get_location(evaluation)
    return not lines or (location.source, location.line) in lines


def _follows_partial_patch(context: TraceContext, evaluation: Evaluation) -> bool:
    """A wrong value can match by coincidence, so a partial patch above `evaluation` prevails."""
    if not context.patches or not context.patches[0].is_unconfirmed:
        return False
    patched, location = context.patches[0].mutations[0].location, _get_location(evaluation)
    return patched.source == location.source and patched.line < location.line


def _discard_other_patches(context: TraceContext, divergences: list[Divergence]) -> None:
    """A patch on a line whose values match must not be applied for the next round."""
    lines = {_get_location(item.evaluation).line for item in divergences}
    context.patches = [
        patch for patch in context.patches if patch.mutations[0].location.line in lines
    ]


def _report_divergences(localisation: Localisation) -> Iterator[Diagnostic]:
    matched, (first, *later) = localisation.matched, localisation.divergences
    difference = describe_difference(matched, first.replacement)
    text = f"The marked code {difference.predicate}."
    if not difference.is_scaling and (names := list_matching_variables(matched, first.evaluation)):
        variables = format_list(names)
        text = f"Up to this line, your values are those of a correct solution: {variables}. {text}"
    location = _get_location(first.evaluation)
    yield Diagnostic(DIVERGENCE, text, difference.next_step, difference.cause, location)
    for divergence in later:
        predicate = describe_difference(matched, divergence.replacement).predicate
        text = f"There is a second fault: another expression {predicate}."
        yield Diagnostic(LATER_DIVERGENCE, text, location=_get_location(divergence.evaluation))


def _detect_divergences(context: TraceContext, runner: SubstitutionRunner) -> Iterator[Diagnostic]:
    tests = {test.case: test for test in context.failed_tests if test.case.reference_values}
    references = {
        test: ReferenceValues(test.case, is_training=bool(context.monitor))
        for test in sorted(tests.values(), key=lambda test: rank_case(test.case))
    }
    localisation = find_divergences(runner, references)
    if localisation and localisation.divergences:
        first = localisation.divergences[0].evaluation
        if _agrees_with_patches(context, first) and not _follows_partial_patch(context, first):
            _discard_other_patches(context, localisation.divergences)
            yield from _report_divergences(localisation)
    elif (
        localisation
        and len(localisation.candidates) <= _MAX_CANDIDATE_COUNT
        and not any(item.kind.role == "candidates" for item in context.diagnostics)
    ):
        text = "Your values first differ from a correct solution's on one of these lines:"
        related = tuple(map(_get_location, localisation.candidates))
        yield Diagnostic(DIVERGENT_LINES, text, "Print what each computes.", related=related)


def _report_origin(origin: Origin) -> Diagnostic:
    predicate, next_step, cause, _ = origin.difference
    location = _get_location(origin.evaluation)
    return Diagnostic(DIVERGENCE, f"The marked code {predicate}.", next_step, cause, location)


def _create_runner(context: TraceContext) -> SubstitutionRunner:
    return SubstitutionRunner(
        context.trace.program,
        max_steps=_MAX_TRAINING_STEPS if context.monitor else _MAX_STEPS,
        passed_parts=context.passed_parts,
    )


class FixedLengthDetector(Detector[TraceContext]):
    """Runs even if there is a patch, which could only avoid the array of the wrong size."""

    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        tests = {
            test.case: test
            for test in context.failed_tests
            if "ValueError" in context.results[test].outcome.errors and not test.case.stress
        }
        if len(tests) > 1 and context.trace.test.case in tests:
            runner = _create_runner(context)
            traces = [runner.trace_test(test, {}) for test in [*tests.values()][:_MAX_SIZE_CASES]]
            if origin := find_fixed_length(traces):
                yield _report_origin(origin)


class NoneOriginDetector(Detector[TraceContext]):
    """Runs even if there is a patch, which could only discard the None."""

    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        outcome = context.result.outcome
        values = outcome.value if isinstance(outcome.value, list | tuple) else [outcome.value]
        returns_none = outcome.status == "returned" and any(value is None for value in values)
        if returns_none or "None" in outcome.message:
            trace = _create_runner(context).trace_test(context.trace.test, {})
            if origin := find_none_origin(trace):
                yield _report_origin(origin)


class DivergenceDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        if _has_located_cause(context) or context.timed_out or context.trace.result.output_matches:
            return
        runner = _create_runner(context)
        trace = runner.trace_test(context.trace.test, {})
        if trace.was_aborted:
            return
        for output in trace.result.wrong_outputs:
            if has_extra_iterations(trace.by_expression, output):
                context.patches = []
                text = (
                    f"A while loop computes the expected {output.name}, "
                    "but a later iteration replaces that value."
                )
                step = "Check the loop's condition, and that each variable in it is updated."
                yield Diagnostic(EXTRA_ITERATIONS, text, step, "iterates for too long")
                return
        origin = (
            find_unwritten_entries(trace)
            or find_dtype_origin(runner, trace)
            or find_shape_origin(runner, trace)
        )
        if origin:
            yield _report_origin(origin)
        else:
            yield from _detect_divergences(context, runner)
