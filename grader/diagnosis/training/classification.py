"""For a part that minimises another: did it diverge, stop early, or solve another problem?"""

import ast
from collections.abc import Iterator

import numpy as np

from grader.diagnosis.diagnostics import TRAINING_PRIORITY, Diagnostic, DiagnosticKind
from grader.diagnosis.training.truncated_trace import TruncatedTrace
from grader.diagnosis.training.weights import (
    WEIGHT_TOLERANCE,
    flatten_weights,
    is_closer_in_every_row,
)
from grader.instrumentation.objective_monitor import OptimisationRun
from grader.instrumentation.program import count_input_entries, replace_expression
from grader.instrumentation.syntax import ExpressionNode
from grader.instrumentation.trace import Trace
from grader.values.base import Array, OutputComparison

TRAINING = DiagnosticKind("training", TRAINING_PRIORITY)
_COST_TOLERANCE = 1e-4  # above the lowest cost
_MAX_SETTLED_CHANGE = 0.02  # of the weights' norm, in the second half of training
_DIVERGENCE_FACTOR = 10  # against the largest expected weight
_RATE_PERTURBATION = 0.8


def _create_diagnostic(cause: str, text: str, step: str) -> Diagnostic:
    return Diagnostic(TRAINING, text, step, cause)


DIVERGED = _create_diagnostic(
    "diverges in training",
    "Training diverged: the weights moved away from the minimum instead of towards it.",
    "Print the cost at each step. Check the direction of the step, and its size.",
)
STOPPED_EARLY = _create_diagnostic(
    "stops training early",
    "Training stopped early: it works on the right cost, but had not reached the minimum.",
    "Print the cost at each step. Check the number of steps, their size, and what ends them.",
)
_ANOTHER_OBJECTIVE = _create_diagnostic(
    "trains on another objective",
    "Training works on another objective: the expected weights are not the minimum of the cost "
    "that it is given.",
    "Print what goes into the cost during training, and compare it with the handout.",
)
_SETTLED_ELSEWHERE = _create_diagnostic(
    "trains on another objective",
    "Training settled, so more steps would not help, but it settled at the optimum of another "
    "objective.",
    "Compare the cost and the gradient that training uses with the handout.",
)
WEIGHTS_NOT_RETURNED = _create_diagnostic(
    "loses the trained weights",
    "Training itself reaches the right weights, but they are not what is returned.",
    "Check how the weights are collected, and where each goes.",
)


def may_need_longer(diagnostic: Diagnostic | None) -> bool:
    return diagnostic in (None, STOPPED_EARLY)


def classify_training(
    truncated: TruncatedTrace,
    runs: list[OptimisationRun],
    optimisers_converged: bool,
    outputs: list[OutputComparison],
) -> Diagnostic | None:
    """`runs` are those seen in the trace, and `outputs` is what a whole run returned."""
    trace, matches_full_run = truncated.trace, truncated.matches_full_run
    if not outputs or any(output.mismatch_kind == "type" for output in outputs):
        return None
    if any(run.minimum_cost is None for run in runs):
        return _ANOTHER_OBJECTIVE
    if any(run.call_count > 1 and not run.last_cost <= run.first_cost for run in runs):
        return DIVERGED
    converged = (
        all(run.has_converged(_COST_TOLERANCE) for run in runs) if runs else optimisers_converged
    )
    if converged and matches_full_run:
        return WEIGHTS_NOT_RETURNED
    if not (vectors := flatten_weights(outputs)):
        return None
    weights, expected = vectors
    if not np.isfinite(weights).all() or abs(weights).max() > _DIVERGENCE_FACTOR * (
        1 + abs(expected).max()
    ):
        return DIVERGED
    if np.allclose(np.sort(weights), np.sort(expected), atol=WEIGHT_TOLERANCE):
        return WEIGHTS_NOT_RETURNED
    if not runs:
        return _classify_by_experiment(trace, weights, expected) if matches_full_run else None
    ran_to_completion = not trace.was_truncated and not trace.was_aborted
    return (
        STOPPED_EARLY
        if ran_to_completion or is_closer_in_every_row(trace.result.outputs, outputs)
        else None
    )


def _train_with_replacement(trace: Trace, expression: ExpressionNode, text: str) -> Array | None:
    with trace.program.activate_edits([replace_expression(expression, text)]) as function:
        case_result = function and trace.program.run_test(
            function, trace.test, 2 * trace.step_count
        )
    vectors = case_result and flatten_weights(case_result.outputs)
    return vectors[0] if vectors else None


def find_learning_rates(trace: Trace, diagnostic: Diagnostic | None) -> Iterator[ExpressionNode]:
    """Yield the scalars of `trace` that affect only the speed of convergence."""
    if diagnostic is not _SETTLED_ELSEWHERE or not (
        vectors := flatten_weights(trace.result.outputs)
    ):
        return
    for expression in trace.reached_expressions:
        is_number = isinstance(
            trace.get_value(expression.node), float
        ) and trace.was_evaluated_once(expression)
        if is_number and expression.children and not expression.parent:
            weights = _train_with_replacement(
                trace, expression, f"{_RATE_PERTURBATION} * ({expression.source})"
            )
            if weights is not None and np.allclose(weights, vectors[0], atol=WEIGHT_TOLERANCE):
                yield expression


def _classify_by_experiment(trace: Trace, weights: Array, expected: Array) -> Diagnostic | None:
    """With an inlined cost: read the optimiser's status, or halve the iteration count."""
    values = [trace.get_value(expression.node) for expression in trace.reached_expressions]
    reports = [
        value["success"] for value in values if isinstance(value, dict) and "success" in value
    ]
    if reports:
        return None if all(reports) else STOPPED_EARLY
    for expression in trace.reached_expressions:
        loop, steps = expression.parent_node, trace.get_value(expression.node)
        if (
            isinstance(loop, ast.For)
            and isinstance(steps, range)
            and _is_iteration_loop(loop, steps, trace)
        ):
            halfway = _train_with_replacement(trace, expression, f"range({len(steps) // 2})")
            if halfway is not None:
                before, after = (np.linalg.norm(vector - expected) for vector in (halfway, weights))
                if np.linalg.norm(halfway - weights) <= _MAX_SETTLED_CHANGE * np.linalg.norm(
                    weights
                ):
                    return _SETTLED_ELSEWHERE
                return STOPPED_EARLY if after < before else None
    return None


def _is_iteration_loop(loop: ast.For, steps: range, trace: Trace) -> bool:
    counter = getattr(loop.target, "id", None)
    uses = [node for node in ast.walk(loop) if isinstance(node, ast.Name) and node.id == counter]
    return len(uses) == 1 or len(steps) > count_input_entries(trace.test.case)
