"""Limits runs by counted steps, not by a clock, so that a file always gets the same findings.

One step is one or two microseconds.
"""

import sys
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any, NamedTuple, TypeVar

from grader.instrumentation.errors import RunAborted

T = TypeVar("T")
LoopKey = tuple[int, int]  # source index and line
_OPTIMISER_CALLBACK_STEPS = 35  # SciPy's overhead between two calls of an objective


class LoopLimit(NamedTuple):
    """Truncates training loops."""

    iteration_count: int
    data_length: int  # a loop no longer than this may iterate over the data, and is not truncated


class StepBudget:
    def __init__(self) -> None:
        self.step_count = 0.0
        self.scale = 1.0  # large arrays make every step slower
        self.iteration_counts: dict[LoopKey, int] = {}
        self.loop_limit: LoopLimit | None = None
        self.was_truncated = False
        self._step_limit = 0.0

    def get_hooks(self) -> dict[str, Any]:
        """Return the builtins that instrumented code calls."""
        return {
            "__return__": self._on_return,
            "__for__": self._on_for,
            "__while__": self._on_while,
            "__exit_loop__": self._on_loop_exit,
        }

    def start_run(self, max_steps: float) -> None:
        self._step_limit, self.was_truncated = self.step_count + max_steps, False
        self.iteration_counts.clear()

    def charge_steps(self, steps: float) -> None:
        self.step_count += steps * self.scale
        if self.step_count > self._step_limit:
            raise RunAborted

    def charge_call(self, steps: float, caller: FrameType) -> None:
        """Charge `steps`, and the optimiser's overhead if `caller` is a frame of SciPy."""
        is_callback = "scipy" in caller.f_code.co_filename
        self.charge_steps(steps + _OPTIMISER_CALLBACK_STEPS * is_callback)

    def _on_return(self, steps: int, value: T) -> T:
        self.charge_call(steps, sys._getframe(2))
        return value

    def _on_while(self, source: int, line: int, steps: int, condition: Any) -> bool:
        continues, completed = bool(condition), self.iteration_counts.get((source, line), 0)
        if continues and self.loop_limit and completed >= max(self.loop_limit):
            continues, self.was_truncated = False, True
        self.iteration_counts[source, line] = completed + 1 if continues else 0
        self.charge_steps(steps)
        return continues

    def _on_loop_exit(self, source: int, line: int) -> None:
        self.iteration_counts[source, line] = 0

    def _on_for(self, source: int, line: int, steps: int, items: Iterable[T]) -> Iterator[T]:
        limit, max_iterations = self.loop_limit, None
        if limit and type(items) is range and items[max(limit) :]:
            max_iterations = limit.iteration_count
        return self._count_iterations((source, line), steps, iter(items), max_iterations)

    def _count_iterations(
        self, loop: LoopKey, steps: int, items: Iterator[T], max_iterations: int | None
    ) -> Iterator[T]:
        for completed, item in enumerate(items):
            if completed == max_iterations:
                self.was_truncated = True
                return
            self.iteration_counts[loop] = completed + 1
            self.charge_steps(steps)
            yield item
