"""Validates a patch of a training function on truncated runs."""

import ast
from functools import cached_property

import numpy as np

from grader.diagnosis.training.truncated_trace import (
    TRUNCATED_ITERATION_COUNT,
    TruncatedTrace,
    create_loop_limit,
)
from grader.diagnosis.training.weights import (
    compute_cosine_similarity,
    compute_relative_distance,
    flatten_weights,
)
from grader.instrumentation.program import TestInput
from grader.mutation.model import Mutation, Patch
from grader.sandbox.worker.namespace import Function
from grader.scoring.case_result import CaseResult
from grader.values.base import Array

_SCREEN_ITERATIONS = 5
_STAGES = (TRUNCATED_ITERATION_COUNT, 4 * TRUNCATED_ITERATION_COUNT, 16 * TRUNCATED_ITERATION_COUNT)
_MAX_SCREEN_STEPS, _MAX_STAGE_STEPS = 30_000, 70_000
_MAX_SCREEN_SLOWDOWN = 3
_MIN_COSINE = 0.2
_COSINE_MARGIN = 0.1
_DISTANCE_TOLERANCE = 0.03


def _converges_in_time(earlier: tuple[int, float], later: tuple[int, float]) -> bool:
    """Extrapolate `earlier` and `later`, each (iterations, distance), to the last stage."""
    (earlier_iterations, earlier_distance), (iterations, distance) = earlier, later
    return (
        distance < earlier_distance
        and distance
        * (distance / earlier_distance)
        ** ((_STAGES[-1] - iterations) / (iterations - earlier_iterations))
        < _DISTANCE_TOLERANCE
    )


def _is_in_header(mutation: Mutation, block: type) -> bool:
    return mutation.expression is not None and isinstance(mutation.statement, block)


class TruncatedTrainingValidator:
    def __init__(self, truncated: TruncatedTrace, may_need_longer: bool) -> None:
        self.trace, self.program = truncated.trace, truncated.trace.program
        self._stages = () if truncated.fails_late else _STAGES
        self._may_need_longer = may_need_longer
        self._max_screen_steps = max(
            0 if self.trace.was_aborted else _MAX_SCREEN_SLOWDOWN * self.trace.step_count,
            _MAX_SCREEN_STEPS,
        )
        # A training function may raise an exception when it has not converged.
        self._may_raise = any(
            b"raise " in parsed.source_bytes for parsed in self.program.mutable_statements
        )

    def _run_truncated(
        self, function: Function, test: TestInput, iterations: int | None
    ) -> tuple[CaseResult, bool]:
        """Run `test` for at most `iterations`. Also return whether a loop was truncated."""
        budget = self.program.budget
        max_steps = self._max_screen_steps if iterations == _SCREEN_ITERATIONS else _MAX_STAGE_STEPS
        previous_limit, budget.loop_limit = (
            budget.loop_limit,
            create_loop_limit(iterations, test) if iterations else None,
        )
        try:
            return self.program.run_test(function, test, max_steps), budget.was_truncated
        finally:
            budget.loop_limit = previous_limit

    def _reports_non_convergence(self, case_result: CaseResult) -> bool:
        return self._may_raise and "RuntimeError" in case_result.outcome.errors

    def _controls_termination(self, mutation: Mutation) -> bool:
        return (
            _is_in_header(mutation, ast.If)
            or mutation.statement in self.trace.loop_control_statements
        )

    @cached_property
    def _original_weights(self) -> tuple[Array, Array] | None:
        return flatten_weights(self.run_early_screen(self.program.load_part()[0]).outputs)

    def run_early_screen(self, function: Function) -> CaseResult:
        """Return the result of `function` after its first few iterations."""
        return self._run_truncated(function, self.trace.test, _SCREEN_ITERATIONS)[0]

    def passes_early_screen(self, function: Function, patch: Patch) -> bool:
        """Return whether `function`, with `patch` applied, starts towards the expected weights."""
        case_result, was_truncated = self._run_truncated(
            function, self.trace.test, _SCREEN_ITERATIONS
        )
        if not was_truncated:
            return case_result.passed
        if not (vectors := flatten_weights(case_result.outputs)):
            return self._reports_non_convergence(case_result)
        if self._original_weights and np.allclose(
            vectors[0], self._original_weights[0], rtol=1e-9, atol=0
        ):
            changes_iteration_count = any(
                mutation.changes_hyperparameter or _is_in_header(mutation, ast.For)
                for mutation in patch
            )
            return self._may_need_longer and (
                changes_iteration_count or any(map(self._controls_termination, patch))
            )
        original_cosine = (
            compute_cosine_similarity(*self._original_weights) if self._original_weights else 0
        )
        return compute_cosine_similarity(*vectors) > max(
            original_cosine - _COSINE_MARGIN, _MIN_COSINE
        )

    def has_converged(self, function: Function, patch: Patch, test: TestInput) -> bool:
        """Run `test` for more and more iterations, until it passes or converges too slowly."""
        may_never_end = bool(self.trace.loop_control_statements) and any(
            map(self._controls_termination, patch)
        )
        earlier: tuple[int, float] | None = None
        for iterations in self._stages:
            case_result, was_truncated = self._run_truncated(function, test, iterations)
            if case_result.passed and was_truncated and may_never_end:
                break
            if case_result.passed or not was_truncated:
                return case_result.passed
            if not self._reports_non_convergence(case_result):
                half, later = (
                    iterations // 2,
                    (iterations, compute_relative_distance(case_result.outputs)),
                )
                earlier = earlier or (
                    half,
                    compute_relative_distance(self._run_truncated(function, test, half)[0].outputs),
                )
                if not _converges_in_time(earlier, later):
                    return False
                earlier = later
        return self._run_truncated(function, test, None)[0].passed
