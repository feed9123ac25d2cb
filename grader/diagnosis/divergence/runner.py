"""Reruns a part with values substituted, within one step budget."""

from collections.abc import Collection

from grader.instrumentation.dependence import DependenceTrace, ObservedProgram, Substitution
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.syntax import ExpressionNode
from grader.scoring.case_result import CaseResult

Substitutions = dict[ExpressionNode, Substitution]
_RUN_OVERHEAD_STEPS = 60
_MAX_TRACE_STEPS = 60_000
_MIN_RUN_STEPS, _MAX_SLOWDOWN = 3000, 2


def _list_wrong_names(result: CaseResult) -> set[str]:
    return {output.name for output in result.wrong_outputs}


def _list_fixed_names(before: CaseResult, after: CaseResult) -> set[str]:
    """Return the outputs of the check that only `after` has right, unless it breaks another."""
    if len(before.outputs) != len(after.outputs):
        right = {item.name for item in after.outputs if not item.mismatch_kind}
        return right if after.passed or not before.outputs else set()
    if not _list_wrong_names(after) <= _list_wrong_names(before):
        return set()
    names = {item.name for item in before.wrong_outputs if item.belongs_to(before.result_name)}
    return names - _list_wrong_names(after)


class SubstitutionRunner:
    def __init__(
        self, program: InstrumentedProgram, *, max_steps: float, passed_parts: Collection[str] = ()
    ) -> None:
        """All runs of `program` together take about `max_steps`. After that, nothing improves."""
        self._program, self._max_steps = ObservedProgram(program), max_steps
        self._passed_parts = set(passed_parts)
        self.explained_names: set[str] = set()  # outputs whose fault is already known

    def is_trusted(self, expression: ExpressionNode) -> bool:
        """Whether `expression` is in a helper that a passing part also uses."""
        return not self._passed_parts.isdisjoint(expression.parsed.statement.parts)

    @property
    def is_exhausted(self) -> bool:
        return self._program.budget.step_count > self._max_steps

    def trace_test(self, test: TestInput, substitutions: Substitutions) -> DependenceTrace:
        return self._program.trace_test(test, _MAX_TRACE_STEPS, substitutions)

    def list_fixed_names(self, trace: DependenceTrace, substitutions: Substitutions) -> set[str]:
        """Return the wrong outputs of `trace` that `substitutions` make right."""
        if self.is_exhausted:
            return set()
        self._program.budget.step_count += _RUN_OVERHEAD_STEPS
        max_steps = max(_MIN_RUN_STEPS, _MAX_SLOWDOWN * trace.step_count)
        result = self._program.run_test(trace.test, max_steps, substitutions)
        return _list_fixed_names(trace.result, result)

    def is_improved(self, trace: DependenceTrace, substitutions: Substitutions) -> bool:
        return bool(self.list_fixed_names(trace, substitutions) - self.explained_names)
