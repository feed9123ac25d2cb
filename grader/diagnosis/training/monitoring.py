"""Attaches an objective monitor to each patched version of a training function."""

from collections.abc import Iterator
from contextlib import contextmanager

from grader.assignment.records import Case, Part
from grader.instrumentation.objective_monitor import ObjectiveMonitor
from grader.instrumentation.optimiser_cache import OptimiserCache
from grader.instrumentation.program import InstrumentedProgram


class TrainingMonitors:
    def __init__(
        self, objective: Part | None, optimiser_cache: OptimiserCache, *, has_passed: bool
    ) -> None:
        """`objective` is the part that is minimised, if any, and `has_passed` its checks."""
        self.objective, self.optimiser_cache = objective, optimiser_cache
        self._has_passed = has_passed
        self._active_monitor: ObjectiveMonitor | None = None

    def attach_monitor(self, program: InstrumentedProgram) -> ObjectiveMonitor | None:
        """Return the monitor of `program`. It becomes the active one whenever `program` runs."""
        if not self.objective:
            return None
        monitor = ObjectiveMonitor(program, self.objective, has_passed=self._has_passed)
        start_case = program.on_call

        def on_call(case: Case) -> None:
            if monitor is not self._active_monitor:
                self._active_monitor = monitor
                self.optimiser_cache.set_monitor(monitor)
            monitor.aborts_failing_runs = self.optimiser_cache.is_enabled
            start_case(case)

        program.on_call = on_call
        return monitor

    def reset_cache(self) -> None:
        """Forget which optimiser calls converged."""
        self.optimiser_cache.set_monitor(self._active_monitor)

    @contextmanager
    def set_shortcuts(self, *, enabled: bool) -> Iterator[None]:
        """If `enabled`, cache optimisers and abort failing training. A trace must do neither."""
        was_enabled, self.optimiser_cache.is_enabled = self.optimiser_cache.is_enabled, enabled
        try:
            yield
        finally:
            self.optimiser_cache.is_enabled = was_enabled
