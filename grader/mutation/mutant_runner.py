"""The worker task of mutation testing: mutates a correct solution, and runs each mutant."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Raw

from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.instrumentation.optimiser_cache import OptimiserCache
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace, was_aborted
from grader.mutation.context import MutationContext
from grader.mutation.generation import generate_mutations, needs_recompiling
from grader.mutation.messages import Mutant, MutantOutcome, MutationRequest
from grader.mutation.model import Mutation
from grader.sandbox.protocol import CallResult, CompiledProgram
from grader.sandbox.worker.namespace import Function
from grader.values.codec import Decoder

MAX_PART_STEPS = 8_000_000  # the mutants that remain after this are skipped
_MAX_SLOWDOWN, _STEP_MARGIN = 20, 5000  # of a mutant, against the solution's slowest call
_Stages = dict[MutantOutcome, list[TestInput]]


@dataclass
class _Call:
    arguments: bytes
    tests: list[TestInput]
    step_count: float = 1  # of the solution
    run_counts: Counter[int] = field(default_factory=Counter)  # by the mutated line
    kill_counts: Counter[int] = field(default_factory=Counter)

    def estimate_kill_cost(self, line: int) -> float:
        """The expected steps until this call kills a mutant of `line`."""
        return self.step_count * (self.run_counts[line] + 1) / (self.kill_counts[line] + 1)


def _collect_mutations(
    traces: list[Trace], request: MutationRequest, errors: ErrorCollector
) -> list[tuple[Mutation, Trace]]:
    distinct: dict[object, tuple[Mutation, Trace]] = {}
    for trace in traces:
        for mutation in generate_mutations(MutationContext(trace, errors)):
            if mutation.location.line not in request.given_lines:
                distinct.setdefault(mutation.key, (mutation, trace))
    mutations = list(distinct.values())
    random.Random(0).shuffle(mutations)  # so that a prefix is an unbiased sample
    return mutations


class _MutantRunner:
    """Most mutants are killed, so each first meets the test that is likeliest to do so cheaply."""

    def __init__(self, program: InstrumentedProgram, stages: _Stages, max_steps: float) -> None:
        self._program, self._max_steps = program, max_steps
        self._stages: dict[MutantOutcome, list[_Call]] = {}
        for outcome, tests in stages.items():
            calls: dict[bytes, list[TestInput]] = {}  # checks share cases
            for test in tests:
                calls.setdefault(program.encode_arguments(test), []).append(test)
            self._stages[outcome] = [_Call(*pair) for pair in calls.items()]
        for call in self._stages["killed"]:
            start = program.budget.step_count
            self._run_call(program.get_original_function(), call)
            call.step_count = program.budget.step_count - start

    def _run_call(self, function: Function, call: _Call) -> CallResult | None:
        """The outcome of `call`, if it fails one of its tests."""
        program, checks = self._program, self._program.part.checks
        detailed = any(checks[test.check_index].forbids_input_mutation for test in call.tests)
        result = program.call_function(function, call.arguments, self._max_steps, detailed=detailed)
        has_passed = all(program.evaluate_outcome(test, result).passed for test in call.tests)
        return None if has_passed else result

    def run_mutant(self, mutation: Mutation, trace: Trace) -> MutantOutcome:
        program, patch, line = self._program, (mutation,), mutation.location.line
        if program.budget.step_count > MAX_PART_STEPS:
            return "skipped"
        with program.activate_edits(patch, recompile=needs_recompiling(trace, patch)) as function:
            if function is None:
                return "incompetent"
            for outcome, calls in self._stages.items():
                for call in sorted(calls, key=lambda call: call.estimate_kill_cost(line)):
                    call.run_counts[line] += 1
                    if result := self._run_call(function, call):
                        call.kill_counts[line] += 1
                        return "incompetent" if was_aborted(result) else outcome
        return "equivalent"


def _run_request(
    bundle: CompiledProgram, request: MutationRequest, errors: ErrorCollector
) -> Iterator[Mutant]:
    optimiser_cache = OptimiserCache()
    optimiser_cache.install_wrappers()
    statements = list(map(ParsedStatement, request.statements))
    program = InstrumentedProgram(bundle, statements, request.part, judges=request.judges)
    stages = {
        outcome: [
            TestInput(index, case)
            for index, check in enumerate(request.part.checks)
            for case in cases[index]
            if not check.is_waived
        ]
        for outcome, cases in request.stages.items()
    }
    # One case of each check is traced, so that every branch is reached.
    tests = {test.check_index: test for test in stages["killed"]}.values()
    traces = [Trace(program, test, MAX_PART_STEPS) for test in tests if program.is_value_test(test)]
    mutations = _collect_mutations(traces, request, errors)
    max_steps = _MAX_SLOWDOWN * max((trace.step_count for trace in traces), default=0)
    optimiser_cache.is_enabled = True
    runner = _MutantRunner(program, stages, max_steps + _STEP_MARGIN)
    for index, (mutation, trace) in list(enumerate(mutations))[request.start_index :]:
        outcome = runner.run_mutant(mutation, trace)
        yield Mutant(index, len(mutations), outcome, mutation.location.line, mutation.diff)


def run_mutants(bundle: CompiledProgram, payload: Raw) -> Iterator[Mutant | InternalError]:
    """Yield the mutants of the solution in `bundle`. `payload` encodes a `MutationRequest`."""
    errors = ErrorCollector()
    with errors.isolate("Mutation testing"):
        yield from _run_request(bundle, Decoder(MutationRequest)(payload), errors)
    yield from errors.pop_errors()
