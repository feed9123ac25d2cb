"""Calls the student's function on perturbed inputs, and compares its outputs."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.diagnosis.detectors.base import Detector
from grader.diagnosis.detectors.trace_context import TraceContext
from grader.diagnosis.diagnostics import (
    LOWEST_PRIORITY,
    OUTPUT_RELATION_PRIORITY,
    Diagnostic,
    DiagnosticKind,
)
from grader.instrumentation.trace import Trace
from grader.scoring.case_result import CaseResult, pad_results
from grader.scoring.orientation import build_arguments
from grader.values.codec import encode
from grader.values.comparison import compare_outputs, get_arrays
from grader.values.types.array import to_array

_FROM_OUTPUT_RELATIONS = (OUTPUT_RELATION_PRIORITY, LOWEST_PRIORITY)
IGNORED_ARGUMENT = DiagnosticKind(
    "ignored_argument", 170, supplements=_FROM_OUTPUT_RELATIONS, supersedes=("gradient",)
)
GRADIENT = DiagnosticKind("gradient", 180, supplements=_FROM_OUTPUT_RELATIONS)
_MAX_CALL_STEPS = 20_000
_FINITE_DIFFERENCE_STEP = 1e-5
_MAX_GRADIENT_SIZE = 12


def _list_wrong_outputs(result: CaseResult) -> list[str]:
    return [
        output.name
        for output in result.wrong_outputs
        if output.belongs_to(result.result_name) and output.actual is not None
    ]


def _list_perturbed_values(value: Any) -> list[Any]:
    """Values near `value` and far from it, since a small change leaves a converged result equal."""
    numbers = to_array(value)
    if numbers is None:
        return []
    ramp = np.linspace(0.3, 0.9, numbers.size).reshape(numbers.shape)
    arrays = (numbers * ramp + 0.05, 3 * np.flip(numbers) + 1, 100 * (abs(numbers) + ramp))
    return [array[()] for array in arrays]


class InputPerturbation:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.part = trace, trace.program.part
        self.inputs = trace.result.inputs
        self.function = trace.program.get_original_function()
        self.original_outputs = self._split_outputs(trace.result.outcome.value)

    def _split_outputs(self, value: Any) -> dict[str, Any]:
        expected = self.trace.test.case.expected.value
        value = pad_results(self.part, value, expected)
        comparisons = compare_outputs(value, expected, self.part.returns, exact_shapes=False)
        return {comparison.name: comparison.actual for comparison in comparisons}

    def compute_outputs(self, **changed: Any) -> dict[str, Any]:
        encoded = encode(
            build_arguments(self.part, self.inputs | changed, self.trace.test.case.driver)
        )
        outcome = self.trace.program.call_function(
            self.function, encoded, 3 * self.trace.step_count, detailed=False
        )
        return self._split_outputs(outcome.value) if outcome.status == "returned" else {}

    def changes_outputs(self, name: str, output_names: list[str]) -> Iterator[bool | None]:
        """For each other value of the argument `name`, whether one of `output_names` changes.

        Yields None where the call does not return.
        """
        for value in _list_perturbed_values(self.inputs[name]):
            outputs = self.compute_outputs(**{name: value})
            before, after = (
                encode([source.get(output_name) for output_name in output_names])
                for source in (self.original_outputs, outputs)
            )
            yield before != after if outputs else None

    def find_ineffective_arguments(self, scalars_only: bool) -> Iterator[str]:
        """The arguments that change none of the wrong outputs, as may be true of correct code."""
        wrong = _list_wrong_outputs(self.trace.result)
        # Labels may well stay the same, whatever is perturbed.
        continuous = all(
            array.dtype.kind == "f" for array in get_arrays(self.trace.test.case.expected.value)
        )
        for name, value in self.inputs.items() if wrong and continuous else ():
            numbers = to_array(value)
            if numbers is None or numbers.dtype.kind != "f" or not numbers.any():
                continue
            if scalars_only and numbers.ndim:
                continue
            if all(changed is False for changed in self.changes_outputs(name, wrong)):
                yield name

    def check_gradients(self) -> Iterator[Diagnostic]:
        for gradient in self.part.gradients:
            point = to_array(self.inputs.get(gradient.by))
            claimed = to_array(self.original_outputs.get(gradient.output))
            if (
                point is None
                or claimed is None
                or not point.size == claimed.size <= _MAX_GRADIENT_SIZE
            ):
                continue
            slopes = []
            for offset in np.eye(point.size).reshape(-1, *point.shape) * _FINITE_DIFFERENCE_STEP:
                ends = (
                    self.compute_outputs(**{gradient.by: (point + sign * offset)[()]})
                    for sign in (1, -1)
                )
                high, low = (to_array(end.get(gradient.of)) for end in ends)
                if high is None or low is None or high.size != 1 or low.size != 1:
                    return
                slopes.append((high.item() - low.item()) / (2 * _FINITE_DIFFERENCE_STEP))
            if not np.isfinite(slopes).all():
                return
            output, of = gradient.output, gradient.of
            if not np.allclose(slopes, claimed.ravel(), rtol=1e-3, atol=1e-5):
                text = (
                    f"Finite differences of your {of} with respect to {gradient.by} do not match "
                    f"your {output}, so the two do not describe the same function."
                )
                yield Diagnostic(GRADIENT, text, f"Compare {of} and {output} term by term.")


class PerturbationDetector(Detector[TraceContext]):
    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        trace, result, runs = context.trace, context.result, context.optimisation_runs
        # Training on the right objective ignores no argument.
        is_well_posed = bool(runs) and all(run.minimum_cost is not None for run in runs)
        is_cheap = not trace.was_aborted and trace.step_count < _MAX_CALL_STEPS
        if (
            not result.outputs
            or result.output_matches
            or not is_cheap
            or is_well_posed
            or context.optimisers_converged
        ):
            return
        perturbation = InputPerturbation(trace)
        context.ignored_arguments = list(perturbation.find_ineffective_arguments(context.is_slow))
        yield from perturbation.check_gradients()


def _is_right_only_at_zero(context: TraceContext, name: str, output_names: list[str]) -> bool:
    """Whether `output_names` are right in exactly the cases where the argument `name` is 0."""
    observations = {
        (
            bool(np.any(to_array(result.inputs.get(name)))),
            any(output.name in output_names for output in result.wrong_outputs),
        )
        for test, result in context.results.items()
        if result.outputs and context.trace.program.is_value_test(test)
    }
    return observations == {(False, False), (True, True)}


def _has_effect_once_patched(context: TraceContext, name: str, output_names: list[str]) -> bool:
    """Whether the argument `name` changes `output_names` in a program that gets them right."""
    if not context.best_patch:
        return False
    program = context.trace.program.copy_with_edits(context.best_patch)
    trace = Trace(program, context.trace.test, _MAX_CALL_STEPS)
    return trace.result.passed and any(InputPerturbation(trace).changes_outputs(name, output_names))


class IgnoredArgumentDetector(Detector[TraceContext]):
    """Reports an argument without effect only if the expected outputs depend on it."""

    def detect_faults(self, context: TraceContext) -> Iterator[Diagnostic]:
        wrong = _list_wrong_outputs(context.trace.result)
        for name in context.ignored_arguments:
            if _is_right_only_at_zero(context, name, wrong) or _has_effect_once_patched(
                context, name, wrong
            ):
                subject = "the result" if wrong == ["result"] else " or ".join(wrong)
                text = f"Changing {name} does not change {subject} at all."
                step = f"Follow {name} through your code, and see where it should come in."
                yield Diagnostic(IGNORED_ARGUMENT, text, step, f"ignores {name} in {subject}")
                return
