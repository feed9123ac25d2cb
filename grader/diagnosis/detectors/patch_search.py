"""Localises a fault by searching for a patch, or failing that by sensitivity analysis."""

import functools
from collections.abc import Iterator

import numpy as np

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import TraceContext
from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.repair.localisation import (
    rank_patches,
    report_fault_location,
    report_provisional_location,
)
from grader.diagnosis.repair.multiple_faults import find_first_patch
from grader.diagnosis.repair.ranking import Focus, rank_mutations
from grader.diagnosis.repair.search import PlausiblePatch, RepairTests, SearchSpace, find_patches
from grader.diagnosis.repair.sensitivity import SensitivityAnalysis
from grader.diagnosis.training import classification
from grader.diagnosis.training.truncated_trace import TruncatedTrace
from grader.diagnosis.training.validator import TruncatedTrainingValidator
from grader.instrumentation.trace import Trace
from grader.mutation.context import MutationContext
from grader.mutation.model import Patch

_LOCATED_SHARE, _UNLOCATED_SHARE = 0.3, 0.75  # of the remaining steps for sequences
_MAX_PATCHED_TRACE_STEPS = 40_000
_RUN_STEPS, _SLOW_RUN_STEPS, _TIMEOUT_RUN_STEPS = 4000, 60_000, 8000
_MAX_SLOWDOWN = 6  # of a mutant, against the trace


def _get_focus(context: TraceContext) -> Focus:
    if context.timed_out:
        return "ending"
    if context.training in (classification.DIVERGED, classification.STOPPED_EARLY):
        return "steps"
    return "elsewhere" if context.training is classification.WEIGHTS_NOT_RETURNED else None


def _get_run_steps(context: TraceContext, is_slow: bool) -> float:
    if context.timed_out:
        return _TIMEOUT_RUN_STEPS
    if context.trace.was_aborted:
        return _SLOW_RUN_STEPS
    return max(_MAX_SLOWDOWN * context.trace.step_count, _SLOW_RUN_STEPS if is_slow else _RUN_STEPS)


def _select_tests(context: TraceContext, is_slow: bool) -> RepairTests:
    """A patch must fix what failed, and break nothing that passed."""
    trace, failed = context.trace, context.failed_tests
    failing_checks = {
        test.check_index for test, result in context.results.items() if not result.passed
    }
    optional_checks = failing_checks - {test.check_index for test in failed}
    others = [test for test in context.results if not is_slow or trace.program.is_value_test(test)]
    required = [test for test in others if test.check_index not in optional_checks]
    optional = [test for test in others if test.check_index in optional_checks]
    return RepairTests(list(dict.fromkeys([trace.test, *failed, *required])), optional)


def _analyse_sensitivity(context: TraceContext) -> SensitivityAnalysis:
    trace, is_value_test = context.trace, context.trace.program.is_value_test
    passing = [
        (test, result)
        for test, result in context.results.items()
        if result.output_matches and is_value_test(test)
    ]
    sensitivity = SensitivityAnalysis(
        trace, passing[-1] if passing and is_value_test(trace.test) else None
    )
    learning_rates = classification.find_learning_rates(trace, context.training)
    sensitivity.suspiciousness |= dict.fromkeys(learning_rates, "unrelated")
    return sensitivity


def _create_space(
    context: TraceContext, sensitivity: SensitivityAnalysis, is_slow: bool
) -> SearchSpace:
    mutation_context = MutationContext(context.trace, context.errors, context.ignored_arguments)
    focus = _get_focus(context)
    validator = context.truncated and TruncatedTrainingValidator(
        context.truncated, classification.may_need_longer(context.training)
    )
    return SearchSpace(
        context.trace,
        rank_mutations(mutation_context, sensitivity, focus, context.passed_parts),
        _select_tests(context, is_slow),
        _get_run_steps(context, is_slow),
        validator,
    )


def _create_patched_space(context: TraceContext, space: SearchSpace, patch: Patch) -> SearchSpace:
    """Return `space` with `patch` applied, and with a trace of a test that still fails."""
    program = space.trace.program.copy_with_edits(patch)
    program.budget.loop_limit = space.trace.program.budget.loop_limit
    context.monitors.attach_monitor(program)
    required, max_steps = space.tests.required, min(space.run_steps, _MAX_PATCHED_TRACE_STEPS)
    test = required[0]
    if not space.validator:
        function = program.get_original_function()
        failed = (
            test for test in required if not program.run_test(function, test, max_steps).passed
        )
        test = next(failed, test)
    with context.monitors.set_shortcuts(enabled=False):
        trace = Trace(program, test, max_steps)
    mutation_context = MutationContext(trace, context.errors, context.ignored_arguments)
    sensitivity = SensitivityAnalysis(trace, None)
    validator = space.validator and TruncatedTrainingValidator(
        TruncatedTrace(trace, matches_full_run=False, fails_late=False), may_need_longer=True
    )
    return SearchSpace(
        trace,
        rank_mutations(mutation_context, sensitivity, None, context.passed_parts),
        RepairTests(list(dict.fromkeys([test, *required])), []),
        space.run_steps,
        validator,
    )


def _search_sequences(context: TraceContext, space: SearchSpace) -> list[PlausiblePatch]:
    """Spend less of the budget of `context` if an earlier diagnostic already names a line."""
    has_location = any(
        diagnostic.location and diagnostic.kind.location_priority is not None
        for diagnostic in context.diagnostics
    )
    max_steps = context.budget.sequence_steps * (
        _LOCATED_SHARE if has_location else _UNLOCATED_SHARE
    )
    context.budget.sequence_steps -= max_steps
    patch = find_first_patch(space, functools.partial(_create_patched_space, context), max_steps)
    return [patch] if patch else []


class PatchSearchDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        trace, is_slow = context.trace, context.is_slow or context.monitor is not None
        sensitivity = _analyse_sensitivity(context)
        space = _create_space(context, sensitivity, is_slow)
        patches: list[PlausiblePatch] = []
        with context.monitors.set_shortcuts(enabled=True):
            for index, patches in enumerate(find_patches(space, context.budget.single_steps)):
                if index == 0:
                    yield from report_provisional_location(patches[0])
            context.patches = rank_patches(trace, patches)
        if not context.patches:
            ignored_values = (context.result.inputs[name] for name in context.ignored_arguments)
            yield from sensitivity.localise_fault(
                any(np.ndim(value) == 0 for value in ignored_values)
            )
            if context.budget.sequence_steps and trace.program.is_value_test(trace.test):
                space = _create_space(context, sensitivity, is_slow)
                with context.monitors.set_shortcuts(enabled=True):
                    context.patches = _search_sequences(context, space)
        yield from report_fault_location(space, context.patches)
