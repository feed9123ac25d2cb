"""The worker task that searches for a replacement of a helper that several parts share."""

import itertools
from collections.abc import Iterator, Sequence

from msgspec import Raw

from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.instrumentation.program import (
    InstrumentedProgram,
    SourceEdit,
    TestInput,
    inline_numpy_import,
)
from grader.instrumentation.syntax import ParsedStatement
from grader.instrumentation.trace import Trace
from grader.mutation.context import MutationContext
from grader.mutation.generation import generate_mutations
from grader.sandbox.protocol import CompiledProgram
from grader.scoring.shared_helpers import MAX_RESCORING_COUNT, HelperRepairRequest, Replacement
from grader.values.codec import Decoder

_MAX_RUN_STEPS, _MAX_SEARCH_STEPS = 200_000, 1_500_000


def _list_candidates(
    program: InstrumentedProgram, request: HelperRepairRequest, errors: ErrorCollector
) -> Sequence[SourceEdit]:
    if request.candidates:
        return [
            _replace_statement(program.statements[candidate.statement_index], candidate.code)
            for candidate in request.candidates
        ]
    shared = [program.statements[index] for index in request.shared_indices]
    trace = Trace(program, TestInput(request.check_index, request.cases[0]), _MAX_RUN_STEPS)
    mutations = [
        mutation
        for mutation in generate_mutations(MutationContext(trace, errors))
        if mutation.parsed in shared
    ]
    return sorted(mutations, key=lambda mutation: mutation.cost)


def _replace_statement(parsed: ParsedStatement, code: str) -> SourceEdit:
    return SourceEdit(parsed, (parsed.statement.line - 1, len(parsed.source_bytes)), code, None)


def _search_replacements(
    bundle: CompiledProgram, request: HelperRepairRequest, errors: ErrorCollector
) -> Iterator[Replacement]:
    statements = list(map(ParsedStatement, request.statements))
    program = InstrumentedProgram(
        bundle, statements, request.part, request.orientation, request.judges
    )
    tests = [TestInput(request.check_index, case) for case in request.cases]
    for edit in _list_candidates(program, request, errors):
        if program.budget.step_count > _MAX_SEARCH_STEPS:
            return
        with program.activate_edits([edit], recompile=True) as function:
            if function and all(
                program.run_test(function, test, _MAX_RUN_STEPS).passed for test in tests
            ):
                code = edit.parsed.apply_splices([edit.splice]).statement.code.lstrip("\n")
                code = inline_numpy_import(code)
                yield Replacement(statements.index(edit.parsed), code)


def repair_helper(bundle: CompiledProgram, payload: Raw) -> Iterator[Replacement | InternalError]:
    """Yield the replacements that pass. `payload` encodes a `HelperRepairRequest`."""
    errors = ErrorCollector()
    with errors.isolate("Helper repair"):
        replacements = _search_replacements(bundle, Decoder(HelperRepairRequest)(payload), errors)
        yield from itertools.islice(replacements, MAX_RESCORING_COUNT)
    yield from errors.pop_errors()
