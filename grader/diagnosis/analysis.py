"""The worker task of diagnosis: traces each failing part, and runs the trace detectors."""

import ast
import gc
from collections.abc import Iterable, Iterator

from msgspec import Raw
from msgspec.structs import replace

from grader.assignment.records import Part
from grader.diagnosis.detectors.registry import load_detectors, run_detectors
from grader.diagnosis.detectors.trace_context import MAX_TRACE_STEPS, SearchBudget, TraceContext
from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.messages import CheckDiagnostic, DiagnosisRequest, FailingPart
from grader.diagnosis.repair.source_map import SourceMap
from grader.diagnosis.training.monitoring import TrainingMonitors
from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.instrumentation.optimiser_cache import OptimiserCache
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.syntax import ParsedStatement
from grader.sandbox.protocol import CompiledProgram
from grader.scoring.case_result import CaseResult
from grader.submission.ast_queries import list_names
from grader.values.codec import Decoder, encode

_LATER_SEARCH_STEPS = 25_000  # for a later robustness check, or beside an output that stays wrong
_MAX_ROUND_COUNT = 4
_decode_request = Decoder(DiagnosisRequest)
load_detectors("trace")  # on import, which precedes the fork and the sandbox


def analyse_failures(
    bundle: CompiledProgram, payload: Raw
) -> Iterator[CheckDiagnostic | InternalError]:
    """Yield diagnostics of `bundle` as they are found. `payload` is a `DiagnosisRequest`."""
    errors = ErrorCollector()
    gc.set_threshold(100_000)  # mutations are made by the thousand, and this process ends soon
    request = _decode_request(payload)
    statements = original_statements = list(map(ParsedStatement, request.statements))
    optimiser_cache = OptimiserCache()
    optimiser_cache.install_wrappers()
    patched_parts: set[str] = set()
    for failing_part in request.failing_parts:
        if not patched_parts.issuperset(failing_part.wrong_helpers):
            continue
        with errors.isolate("Trace analysis"):
            part = failing_part.part
            part_bundle = _add_unused_helpers(bundle, statements, part, request.passed)
            program = InstrumentedProgram(
                part_bundle, statements, part, failing_part.orientation, request.judges
            )
            analysis = _PartAnalysis(
                program, original_statements, request, failing_part, optimiser_cache
            )
            yield from analysis.generate_diagnostics(errors)
            if analysis.has_right_values:
                # Later parts are examined with this one patched, so that their own faults show.
                statements = analysis.program.statements
                patched_parts.add(part.name)
        yield from errors.pop_errors()


def _is_self_contained(node: ast.stmt) -> bool:
    """Return whether `node` can be loaded without any other statement."""
    match node:
        case ast.FunctionDef(args=arguments, decorator_list=[]):
            return not list_names(arguments)
        case ast.Assign([ast.Name()], ast.Constant()) | ast.Import() | ast.ImportFrom():
            return True
    return False


def _add_unused_helpers(
    bundle: CompiledProgram, statements: list[ParsedStatement], part: Part, passed: tuple[str, ...]
) -> CompiledProgram:
    """A part that never mentions a helper is loaded without it, yet the fault may be just that."""

    def is_available(parsed: ParsedStatement) -> bool:
        node = parsed.tree.body[0]
        works = any(name in passed for name in parsed.statement.parts)
        return (works or isinstance(node, ast.Assign)) and _is_self_contained(node)

    entries = tuple(
        (module, (*parts, part.name) if is_available(parsed) else parts)
        for parsed, (module, parts) in zip(statements, bundle.statements, strict=True)
    )
    return replace(bundle, statements=entries)


class _PartAnalysis:
    """Finds one cause at a time, and patches it so that the next one shows."""

    def __init__(
        self,
        program: InstrumentedProgram,
        original_statements: list[ParsedStatement],
        request: DiagnosisRequest,
        failing_part: FailingPart,
        optimiser_cache: OptimiserCache,
    ) -> None:
        """`program` is `original_statements` with the patches of earlier parts applied."""
        self.program, self.part, self._failing_part = program, program.part, failing_part
        self._original_statements, self._passed_parts = original_statements, request.passed
        objective = next((part for part in request.parts if part.name == self.part.minimises), None)
        optimiser_cache.set_monitor(None)
        self._monitors = TrainingMonitors(
            objective, optimiser_cache, has_passed=self.part.minimises in request.passed
        )
        self._monitor = self._monitors.attach_monitor(program)
        self._budget = SearchBudget()
        self._scored_results: dict[TestInput, CaseResult] = {}
        for check, runs in failing_part.runs.items():
            for case, outcome in runs:
                test = TestInput(check, failing_part.cases[case])
                result = program.evaluate_outcome(test, failing_part.outcomes[outcome])
                self._scored_results[test] = result
        self._results = self._scored_results
        if failing_part.wrong_helpers:
            self._run_tests(filter(program.is_value_test, self._results))
        self.has_right_values = not self._list_failed_tests(
            self._list_value_checks(failing_part.runs)
        )

    def _run_tests(self, tests: Iterable[TestInput]) -> None:
        function = self.program.load_part()[0]
        self._results = {
            test: self.program.run_test(function, test, MAX_TRACE_STEPS, detailed=True)
            for test in tests
        }

    def _is_value_check(self, check: int) -> bool:
        return self.part.checks[check].group == "values"

    def _list_value_checks(self, checks: Iterable[int]) -> list[int]:
        return list(filter(self._is_value_check, checks))

    def _list_failed_tests(self, checks: list[int]) -> list[TestInput]:
        return [
            test
            for test, result in self._results.items()
            if test.check_index in checks
            and not result.passed
            and result.outcome.status != "not_run"
        ]

    def _group_checks(self, checks: list[int]) -> list[int]:
        """Return the first of `checks`, with the other value checks of the same output."""
        if not self._is_value_check(checks[0]):
            return checks[:1]
        output = self.part.checks[checks[0]].output
        return [
            check
            for check in self._list_value_checks(checks)
            if self.part.checks[check].output == output
        ]

    def _is_failure_as_scored(self, check: int) -> bool:
        """Return whether the patches so far have left the first failure of `check` unchanged."""
        test = self._list_failed_tests([check])[0]
        return _describe_failure(self._results[test]) == _describe_failure(
            self._scored_results[test]
        )

    def generate_diagnostics(self, errors: ErrorCollector) -> Iterator[CheckDiagnostic]:
        remaining, reported_checks = list(self._failing_part.failing), set[int]()
        for round_index in range(_MAX_ROUND_COUNT):
            remaining = [check for check in remaining if self._list_failed_tests([check])]
            if not remaining:
                return
            first, checks = remaining[0], self._group_checks(remaining)
            if round_index and not self._is_value_check(first):
                self._budget.single_steps = _LATER_SEARCH_STEPS
            is_masked = bool(round_index) and (
                first in reported_checks or not self._is_failure_as_scored(first)
            )
            reported_checks.add(first)
            context = TraceContext(
                self.program,
                self._results,
                self._list_failed_tests(checks),
                monitor=self._monitor,
                monitors=self._monitors,
                passed_parts=self._passed_parts,
                budget=self._budget,
                errors=errors,
            )
            for diagnostic in self._run_detectors(context):
                yield CheckDiagnostic(self.part.name, first, diagnostic, round_index, is_masked)
            remaining = self._advance_round(context, remaining, checks)

    def _run_detectors(self, context: TraceContext) -> Iterator[Diagnostic]:
        if not context.trace.result.passed:  # otherwise the failure is not reproducible
            source_map = SourceMap(self._original_statements, self.program.statements)
            diagnostics = run_detectors("trace", context, context.errors)
            yield from filter(None, map(source_map.map_diagnostic, diagnostics))

    def _advance_round(
        self, context: TraceContext, remaining: list[int], explained: list[int]
    ) -> list[int]:
        """Apply the best patch of `context`. Return the `remaining` checks with another cause."""
        if context.patches:
            patch = context.patches[0]
            remaining = [check for check in remaining if check in patch.failing_checks]
            self.program = self.program.copy_with_edits(patch.mutations)
            self._monitor = self._monitors.attach_monitor(self.program)
            self.has_right_values = not self._list_value_checks(patch.failing_checks)
            if remaining:
                # Slow code runs only the value tests and those that may still fail.
                self._run_tests(
                    test
                    for test in self._results
                    if not context.is_slow
                    or self._is_value_check(test.check_index)
                    or test.check_index in remaining
                )
        else:
            remaining = [check for check in remaining if check not in explained]
            if self._is_value_check(explained[0]):
                remaining = [check for check in remaining if self._has_separate_cause(check)]
                self._budget.sequence_steps = 0
                self._budget.single_steps = _LATER_SEARCH_STEPS
        # Many layouts can fail for one reason, and must not crowd out a changed input.
        return sorted(
            remaining,
            key=lambda check: (
                not self._is_value_check(check),
                not self.part.checks[check].forbids_input_mutation,
            ),
        )

    def _has_separate_cause(self, check: int) -> bool:
        """Return whether `check` can be diagnosed although another output stays wrong."""
        results = [self._results[test] for test in self._list_failed_tests([check])]
        if self._is_value_check(check):
            return bool(self.part.checks[check].output) and all(
                result.outputs for result in results
            )
        # Of the faults in robustness, only a changed input shows through wrong values.
        return any(result.output_matches for result in results)


def _describe_failure(result: CaseResult) -> object:
    outputs = [output for output in result.wrong_outputs if output.belongs_to(result.result_name)]
    return result.outcome.errors, encode([output.actual for output in outputs])
