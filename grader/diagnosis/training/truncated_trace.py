"""Traces a training function with its loop truncated, since most iterate more than they need."""

import functools
from typing import NamedTuple

import numpy as np

from grader.diagnosis.training.weights import WEIGHT_TOLERANCE, compute_relative_distance
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.step_budget import LoopLimit
from grader.instrumentation.trace import Trace
from grader.scoring.case_result import CaseResult
from grader.values.comparison import compare_outputs
from grader.values.tolerance import Tolerance

TRUNCATED_ITERATION_COUNT = 80  # enough for most training functions
_MAX_FULL_RUN_STEPS = 40_000
_EQUAL_WEIGHTS = Tolerance(relative=0, absolute=WEIGHT_TOLERANCE)


class TruncatedTrace(NamedTuple):
    trace: Trace
    matches_full_run: bool  # it ends as the whole run does
    fails_late: bool  # so weights that are right early on prove nothing


@functools.cache
def create_loop_limit(iteration_count: int, test: TestInput) -> LoopLimit:
    longest = max(max(np.shape(value), default=0) for value in test.case.inputs.values())
    return LoopLimit(iteration_count, data_length=longest + 2)


def _have_same_result(first: CaseResult, other: CaseResult) -> bool:
    weights = compare_outputs(first.outcome.value, other.outcome.value, tolerance=_EQUAL_WEIGHTS)
    return first.outcome.errors == other.outcome.errors and not any(
        output.mismatch_kind for output in weights
    )


def _shows_divergence(trace: Trace, full_result: CaseResult) -> bool:
    hides_nan = not trace.floating_point_event.location and any(
        output.mismatch_kind == "finite" for output in full_result.outputs
    )
    both_return = bool(trace.result.outputs and full_result.outputs)
    return both_return and not hides_nan and not compute_relative_distance(trace.result.outputs) < 1


def trace_training(
    program: InstrumentedProgram, test: TestInput, full_result: CaseResult, max_steps: float
) -> TruncatedTrace:
    """`full_result` is what scoring saw. Later runs of `program` are truncated as the trace was."""
    budget, timed_out = program.budget, full_result.outcome.status == "timed_out"
    loop_limit = budget.loop_limit = (
        None if timed_out else create_loop_limit(TRUNCATED_ITERATION_COUNT, test)
    )
    truncated = Trace(program, test, max_steps)
    if not truncated.was_truncated or (
        not truncated.result.passed and _have_same_result(truncated.result, full_result)
    ):
        return TruncatedTrace(truncated, not truncated.was_aborted, timed_out)
    if not _shows_divergence(truncated, full_result):
        budget.loop_limit = None
        longer = Trace(program, test, _MAX_FULL_RUN_STEPS)
        if not longer.was_aborted or truncated.result.passed or not truncated.result.outputs:
            return TruncatedTrace(longer, not longer.was_aborted, truncated.result.passed)
        budget.loop_limit = loop_limit
    return TruncatedTrace(truncated, matches_full_run=False, fails_late=False)
