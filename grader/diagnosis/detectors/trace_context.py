"""What a detector in the worker receives."""

from dataclasses import dataclass

from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.repair.search import PlausiblePatch
from grader.diagnosis.training.monitoring import TrainingMonitors
from grader.diagnosis.training.truncated_trace import trace_training
from grader.instrumentation.errors import ErrorCollector
from grader.instrumentation.objective_monitor import ObjectiveMonitor
from grader.instrumentation.program import InstrumentedProgram, TestInput, count_input_entries
from grader.instrumentation.trace import Trace
from grader.mutation.model import Patch
from grader.scoring.case_result import CaseResult

MAX_TRACE_STEPS = 120_000
_TIMEOUT_TRACE_STEPS = 40_000  # enough to see which loop never ends
_SLOW_CALL_STEPS = 1500


@dataclass
class SearchBudget:
    """The steps that the patch searches of one part may take."""

    single_steps: float = 115_000  # for each search for one mutation
    sequence_steps: float = 560_000  # what remains for all searches for a sequence of patches


def _is_partly_right(result: CaseResult) -> bool:
    """An entry that is right by chance, as sigmoid(0) often is, would clear the faulty line."""
    return any(
        output.mismatch_mask is not None and not output.mismatch_mask.all()
        for output in result.outputs
    )


class TraceContext:
    def __init__(
        self,
        program: InstrumentedProgram,
        results: dict[TestInput, CaseResult],
        failed_tests: list[TestInput],
        *,
        monitor: ObjectiveMonitor | None,
        monitors: TrainingMonitors,
        passed_parts: tuple[str, ...],
        budget: SearchBudget,
        errors: ErrorCollector,
    ) -> None:
        """Trace the smallest of `failed_tests` that ends with the same status as the first."""
        self.results, self.failed_tests, self.passed_parts = results, failed_tests, passed_parts
        self.monitor, self.monitors = monitor, monitors
        monitors.reset_cache()
        self.budget, self.errors = budget, errors
        status = results[failed_tests[0]].outcome.status
        test = min(
            (test for test in failed_tests if results[test].outcome.status == status),
            key=lambda test: (
                not monitor and _is_partly_right(results[test]),
                count_input_entries(test.case),
            ),
        )
        self.result = results[test]  # as scoring saw it, without a step budget
        self.timed_out = status == "timed_out"
        max_steps = _TIMEOUT_TRACE_STEPS if self.timed_out else MAX_TRACE_STEPS
        self.truncated = trace_training(program, test, self.result, max_steps) if monitor else None
        self.trace = self.truncated.trace if self.truncated else Trace(program, test, max_steps)
        self.is_slow = self.trace.step_count > _SLOW_CALL_STEPS
        self.optimisation_runs = list(monitor.runs.values()) if monitor else []
        self.optimisers_converged = monitors.optimiser_cache.all_converged
        # Detectors set these for the later ones.
        self.diagnostics: list[Diagnostic] = []
        self.training: Diagnostic | None = None
        self.ignored_arguments: list[str] = []
        self.patches: list[PlausiblePatch] = []  # the best first

    @property
    def best_patch(self) -> Patch:
        return self.patches[0].mutations if self.patches else ()
