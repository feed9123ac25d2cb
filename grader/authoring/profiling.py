"""Runs the instructor's code under a step budget, and records the numerical operations it uses."""

import math
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from types import FrameType
from typing import Any
from unittest.mock import patch

import numpy as np

from grader.assignment.course import SOLUTION_FILE
from grader.authoring.reference import Reference

_FACTORISATIONS = {
    *("solve", "inv", "lstsq", "pinv", "det", "slogdet", "matrix_rank"),
    *("svd", "svdvals", "eig", "eigh", "eigvals", "eigvalsh", "qr", "cholesky", "lu", "lu_factor"),
}
_EXPONENTIALS = {"exp", "expm1", "tanh", "expit", "softmax"}
_LOGARITHMS = {"log", "log2", "log10", "log1p", "xlogy"}
_LOG_EXPONENTIALS = {"logaddexp", "logsumexp", "log_expit", "log_softmax"}


class BudgetExceeded(BaseException):
    """Not an Exception, so that the instructor's handlers do not catch it."""


@dataclass
class Profile:
    step_count: int = 0
    factorises: bool = False
    takes_logarithm: bool = False
    max_exponent: float = 0.0


class _RecordingFunction:
    """Wraps an exponential or a logarithm, and records each call in `profile`."""

    def __init__(self, function: Any, name: str, profile: Profile) -> None:
        self._function, self._name, self._profile = function, name, profile

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._function, attribute)
        is_method = attribute in ("reduce", "accumulate", "outer")
        return _RecordingFunction(value, self._name, self._profile) if is_method else value

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        profile = self._profile
        profile.takes_logarithm |= self._name not in _EXPONENTIALS
        for argument in arguments[:2] if self._name not in _LOGARITHMS else ():
            if np.asarray(argument).dtype.kind in "iufc":
                exponent = float(np.abs(np.real(argument)).max(initial=0))
                profile.max_exponent = max(profile.max_exponent, exponent)
        return self._function(*arguments, **keywords)


def _patch_functions(reference: Reference, profile: Profile, stack: ExitStack) -> None:
    modules = filter(None, (np, math, sys.modules.get("scipy.special")))
    solution_globals = reference.get_globals(SOLUTION_FILE)
    for module in modules:
        for name in (_EXPONENTIALS | _LOGARITHMS | _LOG_EXPONENTIALS) & vars(module).keys():
            function = getattr(module, name)
            wrapper = _RecordingFunction(function, name, profile)
            stack.enter_context(patch.object(module, name, wrapper))
            for alias in [key for key, value in solution_globals.items() if value is function]:
                stack.callback(solution_globals.__setitem__, alias, function)
                solution_globals[alias] = wrapper


@contextmanager
def record_profile(
    reference: Reference, max_step_count: float = math.inf, max_cpu_seconds: float = math.inf
) -> Iterator[Profile]:
    """Profile the code of `reference` that the block runs, or raise BudgetExceeded.

    `max_step_count` limits executed lines, which do not depend on the machine's speed.
    `max_cpu_seconds` covers the work inside libraries.
    """
    profile, directory = Profile(), str(reference.directory)
    deadline = time.thread_time() + max_cpu_seconds

    def count_step(frame: FrameType, event: str, argument: Any) -> Any:
        profile.step_count += 1
        if profile.step_count > max_step_count or time.thread_time() > deadline:
            raise BudgetExceeded
        return count_step

    def trace_call(frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        profile.factorises |= code.co_name in _FACTORISATIONS and "linalg" in code.co_filename
        return count_step if code.co_filename.startswith(directory) else None

    with ExitStack() as stack:
        _patch_functions(reference, profile, stack)
        stack.callback(sys.settrace, sys.gettrace())
        sys.settrace(trace_call)
        yield profile
