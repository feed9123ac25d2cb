"""The worker tasks that trace and mutate the code of an answer, and return its values."""

import ast
import functools
import re
import time
from collections.abc import Iterator

from msgspec import Raw
from msgspec.structs import replace

from grader.assignment.records import Case, ExpectedResult
from grader.instrumentation.digests import compute_digest
from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.instrumentation.program import InstrumentedProgram, TestInput
from grader.instrumentation.syntax import ExpressionNode, ParsedStatement
from grader.instrumentation.trace import Trace
from grader.mutation.context import MutationContext
from grader.mutation.generation import generate_mutations
from grader.mutation.model import Mutation
from grader.mutation.variables.messages import AnswerMutant, AnswerRequest, AnswerTrace, Edit
from grader.sandbox.protocol import CallResult, CompiledProgram
from grader.values.codec import Decoder, encode

_MAX_RUN_STEPS = 200_000
_MAX_CPU_SECONDS = 5  # steps do not measure the time that a library takes on a large table
_MAX_OUTCOME_BYTES = 2**19
_UNLIKELY_COST = 1.2
_TEST = TestInput(0, Case({}, ExpectedResult(withheld=True)))
_decode_request = Decoder(AnswerRequest)


def _create_program(
    bundle: CompiledProgram, statements: list[ParsedStatement], request: AnswerRequest
) -> InstrumentedProgram:
    program = InstrumentedProgram(bundle, statements, request.part)
    program.max_load_steps = _MAX_RUN_STEPS
    return program


def _limit_size(outcome: CallResult) -> CallResult:
    return outcome if len(encode(outcome)) <= _MAX_OUTCOME_BYTES else CallResult("not_run")


def trace_answer(bundle: CompiledProgram, payload: Raw) -> Iterator[AnswerTrace]:
    """Yield the trace of `bundle`. `payload` encodes an `AnswerRequest`."""
    request = _decode_request(payload)
    statements = list(map(ParsedStatement, request.statements))
    if edit := request.edit:
        statements[edit.statement_index] = statements[edit.statement_index].apply_splices(
            [edit.splice]
        )
    trace = Trace(_create_program(bundle, statements, request), _TEST, _MAX_RUN_STEPS)
    digests = {
        expression.node: digest
        for expression in trace.expressions
        if not isinstance(expression.node, ast.Constant)
        if (digest := compute_digest(trace.get_value(expression.node))) is not None
    }
    assigned_digests = {
        index: digests[parsed.root.value]
        for index, parsed in enumerate(statements)
        if isinstance(parsed.root, ast.Assign) and parsed.root.value in digests
    }
    yield AnswerTrace(
        _limit_size(trace.result.outcome),
        frozenset(digests.values()),
        assigned_digests,
        answer_digest=assigned_digests.get(len(statements) - 1),
    )


def _rank_mutations(trace: Trace, request: AnswerRequest, errors: ErrorCollector) -> list[Mutation]:
    unlikely = {trace.program.statements[index] for index in request.unlikely_indices}
    skipped = {trace.program.statements[index] for index in request.skipped_indices}
    mutations = (
        replace(mutation, cost=mutation.cost + _UNLIKELY_COST * (mutation.parsed in unlikely))
        for mutation in generate_mutations(MutationContext(trace, errors))
        if mutation.parsed not in skipped
    )
    distinct: dict[object, Mutation] = {}
    for mutation in sorted(mutations, key=lambda mutation: mutation.cost):
        distinct.setdefault((mutation.parsed, mutation.key), mutation)
    return list(distinct.values())[: request.max_mutant_count]


def _run_mutant(program: InstrumentedProgram, mutation: Mutation) -> CallResult:
    with program.activate_edits([mutation], recompile=True) as function:
        if function is None:
            return CallResult("raised")
        return _limit_size(program.run_test(function, _TEST, _MAX_RUN_STEPS).outcome)


def run_answer_mutants(
    bundle: CompiledProgram, payload: Raw
) -> Iterator[AnswerMutant | InternalError]:
    """Yield the mutants of `bundle`, cheapest first. `payload` encodes an `AnswerRequest`."""
    request, errors = _decode_request(payload), ErrorCollector()
    deadline = time.process_time() + _MAX_CPU_SECONDS
    statements = list(map(ParsedStatement, request.statements))
    whole_program = _create_program(bundle, statements, request)
    sliced_order = tuple(entry for entry in bundle.in_order if entry[2] is not None)
    sliced_program = _create_program(replace(bundle, in_order=sliced_order), statements, request)
    trace = Trace(whole_program, _TEST, _MAX_RUN_STEPS)
    mutations = _rank_mutations(trace, request, errors)
    yield from errors.pop_errors()
    # Only a mutant that reads a variable from outside the slice needs the other statements.
    global_names = trace.get_statement_scope(statements[-1].root).globals.keys()
    outside_names = global_names - {
        name for statement in request.statements for name in re.findall(r"\w+", statement.code)
    }

    @functools.cache
    def find_digest(expression: ExpressionNode | None) -> int | None:
        if expression is None:
            return None
        return compute_digest(trace.get_value(expression.node)) or find_digest(expression.parent)

    for mutation in mutations:
        if time.process_time() > deadline:
            return
        is_sliced = outside_names.isdisjoint(re.findall(r"\w+", mutation.text))
        yield AnswerMutant(
            _run_mutant(sliced_program if is_sliced else whole_program, mutation),
            Edit(statements.index(mutation.parsed), mutation.splice),
            mutation.location,
            mutation.cost,
            mutation.operator.name,
            mutation.diff,
            find_digest(mutation.expression),
        )
