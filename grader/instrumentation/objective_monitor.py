"""Monitors the calls that a training function makes to the part that it minimises.

That part has passed its own checks, so the student's version can evaluate any weights.
"""

import functools
import inspect
import itertools
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.assignment.records import Case, Part
from grader.instrumentation.errors import RunAborted
from grader.instrumentation.program import InstrumentedProgram
from grader.instrumentation.values import copy_value, make_cache_key
from grader.sandbox.worker.namespace import Function, Namespace
from grader.values.base import Array
from grader.values.comparison import compare_outputs, get_arrays

_GRADIENT_TOLERANCE = 5e-3  # the largest gradient entry at a stationary point
_COST_TOLERANCE = 3e-3  # a cost this far above the minimum is outside any part's tolerance
_MAX_STALLED_CALLS = 40  # by then, the cost must have decreased
_MIN_OPTIMISATION_CALLS = 3  # fewer calls only evaluate the cost
_MONITOR_STEPS = 8
_UNSUPPORTED_CALL_ERRORS = (ArithmeticError, LookupError, TypeError, ValueError, AttributeError)


@dataclass
class OptimisationRun:
    """A sequence of calls in which only the weights vary."""

    minimum_cost: float | None  # None if the expected weights are not a minimum
    first_cost: float
    last_cost: float = 0
    call_count: int = 0

    def has_converged(self, tolerance: float) -> bool:
        return self.minimum_cost is not None and self.last_cost - self.minimum_cost < tolerance


@functools.cache
def _get_expected_arrays(case: Case | None) -> list[Array]:
    return get_arrays(case.expected.value) if case else []


class ObjectiveMonitor:
    def __init__(self, program: InstrumentedProgram, objective: Part, *, has_passed: bool) -> None:
        """Attach to `program`. If `objective` `has_passed` its checks, its results are cached."""
        self.program, self.objective = program, objective
        self.aborts_failing_runs = False
        self.runs: dict[object, OptimisationRun] = {}  # by the key of the fixed arguments
        self._has_passed = self._uses_cache = has_passed
        self._case: Case | None = None
        self._minimum_costs: dict[object, float | None] = {}
        self._cache: dict[object, dict[object, tuple[Any, float]]] = {}  # by run and weights
        self._weight_indices = [objective.parameters.index(grad.by) for grad in objective.gradients]
        program.on_load, program.on_call = self._install_wrapper, self._start_case

    def _start_case(self, case: Case) -> None:
        self._case, self.runs = case, {}
        edits = self.program.active_edits
        is_edited = any(self.objective.name in edit.parsed.statement.parts for edit in edits)
        self._uses_cache = self._has_passed and not is_edited

    def _install_wrapper(self, namespace: Namespace) -> None:
        module, name = self.program.bundle.entries.get(self.objective.name, ("", ""))
        function = getattr(namespace.modules.get(module), name, None)
        if not inspect.isfunction(function):
            return
        parameters = function.__code__.co_varnames[: len(self.objective.parameters)]

        def call_objective(*args: Any, **kwargs: Any) -> Any:
            self.program.budget.charge_call(_MONITOR_STEPS, sys._getframe(1))
            arguments = [*args, *(kwargs[key] for key in parameters[len(args) :] if key in kwargs)]
            try:
                run_key, weights_key = self._make_keys(arguments)
            except _UNSUPPORTED_CALL_ERRORS:
                self.runs.clear()
                return function(*args, **kwargs)
            is_cacheable = self._uses_cache and len(arguments) == len(args) + len(kwargs)
            cache = self._cache.setdefault(run_key, {}) if is_cacheable else {}
            cached = cache.get(weights_key)
            result = copy_value(cached[0]) if cached else function(*args, **kwargs)
            try:
                if not cached:
                    cost = self._get_output(result, self.objective.gradients[0].of).item()
                    cached = cache[weights_key] = copy_value(result), cost
                self._record_call(function, arguments, run_key, cached[1])
            except _UNSUPPORTED_CALL_ERRORS:
                self.runs.clear()
            return result

        namespace.rebind({self.objective.name: call_objective})

    def _make_keys(self, arguments: list[Any]) -> tuple[object, object]:
        """Return the key of the fixed `arguments`, and that of the weights."""
        keys = list(map(make_cache_key, arguments))
        weight_keys = [keys.pop(index) for index in sorted(self._weight_indices, reverse=True)]
        return tuple(keys), tuple(weight_keys)

    def _get_output(self, result: Any, name: str) -> Array:
        """Select from `result` by a `name` such as `grad` or `grads['dw']`."""
        names = self.objective.returns
        outputs = dict(zip(names, result if len(names) > 1 else [result], strict=True))
        return np.asarray(outputs[name] if name in outputs else eval(name, outputs))

    def _record_call(
        self, function: Function, arguments: list[Any], run_key: object, cost: float
    ) -> None:
        if not (run := self.runs.get(run_key)):
            # After one run that missed its minimum, the remaining runs cannot make the test pass.
            can_abort = self.aborts_failing_runs and not self.program.budget.was_truncated
            if can_abort and any(map(_has_failed, self.runs.values())):
                raise RunAborted
            key = self._case, run_key
            if key not in self._minimum_costs:
                self._minimum_costs[key] = self._compute_minimum_cost(function, arguments)
            run = self.runs[run_key] = OptimisationRun(self._minimum_costs[key], cost)
        run.last_cost = cost
        run.call_count += 1
        has_stalled = run.call_count == _MAX_STALLED_CALLS and not cost < run.first_cost
        if self.aborts_failing_runs and (run.minimum_cost is None or has_stalled):
            raise RunAborted

    def _find_expected_weights(self, size: int) -> Iterator[Array]:
        for expected in _get_expected_arrays(self._case):
            rows = (expected, *expected) if expected.ndim > 1 else (expected,)
            yield from (row for row in rows if row.size == size)

    def _compute_minimum_cost(self, function: Function, arguments: list[Any]) -> float | None:
        gradients, indices = self.objective.gradients, self._weight_indices
        candidates = (self._find_expected_weights(np.size(arguments[index])) for index in indices)
        for combination in itertools.product(*candidates):
            substituted = list(arguments)
            for index, weights in zip(indices, combination, strict=True):
                substituted[index] = weights.reshape(np.shape(arguments[index])).copy()[()]
            result = function(*substituted)
            norms = (abs(self._get_output(result, grad.output)).max() for grad in gradients)
            if all(norm < _GRADIENT_TOLERANCE for norm in norms):
                return float(self._get_output(result, gradients[0].of).item())
        return None

    def list_optima(self, size: int) -> list[Array]:
        """Return the expected optima with `size` entries, or none if they are unknown."""
        are_known = len(self._weight_indices) == 1 and not self.program.part.judge
        return list(self._find_expected_weights(size)) if are_known else []

    def is_optimum(self, weights: Any) -> bool | None:
        """Return whether `weights` match an expected optimum, or None if those are unknown."""
        if not (optima := self.list_optima(np.size(weights))):
            return None
        flat, tolerance = np.ravel(weights), self.program.part.tolerance
        return any(
            not compare_outputs(flat, point.ravel(), (), tolerance)[0].mismatch_kind
            for point in optima
        )


def _has_failed(run: OptimisationRun) -> bool:
    return run.call_count >= _MIN_OPTIMISATION_CALLS and not run.has_converged(_COST_TOLERANCE)
