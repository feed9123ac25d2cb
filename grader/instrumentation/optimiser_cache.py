"""Caches the results of SciPy's optimisers, and skips problems that cannot give a right result.

Most mutants pose the same problem again, or one whose optimum is clearly elsewhere.
"""

import functools
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from grader.instrumentation.errors import RunAborted
from grader.instrumentation.objective_monitor import ObjectiveMonitor
from grader.instrumentation.program import MAX_RESULT_BYTES
from grader.instrumentation.values import copy_value
from grader.values.base import Array
from grader.values.codec import encode
from grader.values.sanitising import sanitise_value

_OPTIMISERS = ("minimize", "fmin_cg", "fmin_bfgs", "fmin_ncg", "fmin_tnc", "fmin_l_bfgs_b")
_STOPPING_OPTIONS = ("options", "tol", "gtol", "maxiter", "maxfun")
_MAX_RELATIVE_GRADIENT = 0.05  # relative to the gradient at the probe point
_PROBE_OFFSETS = (-0.1, 0, 0.1)
_MAX_ASYMMETRY = 0.8  # with those offsets, the minimum may be 0.04 away


class _OptimisationProblem:
    """One call's arguments. A function is identified by its value at a fixed probe point."""

    def __init__(self, arguments: dict[str, Any]) -> None:
        self.arguments, self.size = arguments, np.size(arguments["x0"])
        self._probe_point = np.sin(np.arange(1, self.size + 1))
        self._signature = {
            name: self._evaluate(name, self._probe_point) if callable(value) else value
            for name, value in arguments.items()
        }
        self._cost_name = next(name for name in arguments if name in ("fun", "func", "f"))
        gradient_names = (name for name in ("jac", "fprime") if callable(arguments.get(name)))
        self._gradient_name = next(gradient_names, self._cost_name)

    def _evaluate(self, name: str, point: Array) -> Any:
        return self.arguments[name](point.copy(), *self.arguments.get("args", ()))

    def make_key(self, *, includes_options: bool) -> bytes:
        signature = self._signature | {"args": type(self.arguments.get("args")).__name__}
        if not includes_options:
            signature = {key: signature[key] for key in signature if key not in _STOPPING_OPTIONS}
            signature["x0"] = np.shape(signature["x0"])
        return encode(sanitise_value(signature, MAX_RESULT_BYTES))

    def _get_gradient_norm(self, result: Any) -> float:
        """Return 0 if `result` has no gradient, so that the optimiser must estimate it."""
        if self._gradient_name == self._cost_name:
            result = result[1] if type(result) is tuple else 0
        return float(np.abs(result).max())

    def is_stationary_at(self, point: Array) -> bool:
        """Decide by the gradient at `point`, and by the cost on either side of it."""
        name = self._gradient_name
        limit = _MAX_RELATIVE_GRADIENT * self._get_gradient_norm(self._signature[name])
        if limit and not self._get_gradient_norm(self._evaluate(name, point)) <= limit:
            return False
        points = (point + offset * self._probe_point for offset in _PROBE_OFFSETS)
        results = (self._evaluate(self._cost_name, nearby) for nearby in points)
        left, middle, right = (result[0] if type(result) is tuple else result for result in results)
        return bool(abs(right - left) <= _MAX_ASYMMETRY * (left + right - 2 * middle))


class OptimiserCache:
    def __init__(self) -> None:
        self.is_enabled = False  # a traced call must really run
        self._is_optimising = False
        self.set_monitor(None)

    def install_wrappers(self) -> None:
        if module := sys.modules.get("scipy.optimize"):
            for name in _OPTIMISERS:
                setattr(module, name, self._wrap_optimiser(getattr(module, name)))

    def set_monitor(self, monitor: ObjectiveMonitor | None) -> None:
        """Start a new part. `monitor` knows the optima that its optimisers should find."""
        self._monitor = monitor
        self._converged: list[bool] = []  # for each call of an optimiser by the original program

    @property
    def all_converged(self) -> bool:
        return bool(self._converged) and all(self._converged)

    def _is_optimum(self, result: Any) -> bool | None:
        point = result[0] if type(result) is tuple else getattr(result, "x", result)
        return self._monitor.is_optimum(point) if self._monitor else None

    def _get_or_solve(
        self, results: dict[bytes, Any], arguments: dict[str, Any], solve: Callable[[], Any]
    ) -> Any:
        """Return the result for `arguments`, or None if it cannot be an expected optimum."""
        exact_key = key = b""
        with suppress(Exception):  # a problem that has no key is solved every time
            problem = _OptimisationProblem(arguments)
            exact_key = problem.make_key(includes_options=True)
            # If the original options converge, no other options can improve the result.
            key = problem.make_key(includes_options=False) if self.all_converged else exact_key
            if key in results or exact_key in results:
                return results.get(key, results.get(exact_key))
            optima = self._monitor.list_optima(problem.size) if self._monitor else []
            if optima and not any(problem.is_stationary_at(point.ravel()) for point in optima):
                return results.setdefault(exact_key)
        result = solve()
        if self._is_optimum(result) is False:
            result, key = None, exact_key
        results[key] = result
        return result

    def _wrap_optimiser(self, optimiser: Callable[..., Any]) -> Callable[..., Any]:
        results: dict[bytes, Any] = {}
        parameters = optimiser.__code__.co_varnames

        @functools.wraps(optimiser)
        def optimise(*args: Any, **kwargs: Any) -> Any:
            if not self.is_enabled:
                result = optimiser(*args, **kwargs)
                self._converged.append(bool(self._is_optimum(result)))
                return result
            if self._is_optimising:  # a mutation made the training function its own objective
                raise RunAborted
            self._is_optimising = True
            try:
                arguments = dict(zip(parameters, args, strict=False)) | kwargs
                result = self._get_or_solve(results, arguments, lambda: optimiser(*args, **kwargs))
            finally:
                self._is_optimising = False
            if result is None:
                raise RunAborted
            is_mapping = isinstance(result, dict)
            return type(result)(copy_value({**result})) if is_mapping else copy_value(result)

        return optimise
