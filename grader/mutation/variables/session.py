"""Runs the code of one withheld answer and its mutants in a worker, and compares outside it."""

import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, Self

from msgspec.structs import replace

from grader.assignment.records import Assignment, Case, Part
from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.instrumentation.program import inline_numpy_import
from grader.mutation.variables.messages import AnswerMutant, AnswerRequest, AnswerTrace, Edit
from grader.sandbox.compilation import (
    compile_program,
    get_positioned_code,
    get_required_statements,
    list_checkpoints,
)
from grader.sandbox.pool import WorkerPool
from grader.sandbox.protocol import CallResult, LoadRequest
from grader.sandbox.session import WorkerSession
from grader.scoring.case_result import CaseResult, evaluate_case
from grader.submission.parsing import compile_quietly
from grader.submission.records import Program, Statement
from grader.values.codec import Decoder

_TASK_MODULE = "grader.mutation.variables.worker_tasks"
_MESSAGE_TIMEOUT_SECONDS, _TASK_TIMEOUT_SECONDS = 6, 60
_decode_message: Decoder[Any] = Decoder(AnswerTrace | AnswerMutant | InternalError | None)


def find_withheld_case(assignment: Assignment, part: Part) -> Case | None:
    """The hidden case that holds the value of `part`, if that is withheld and read directly."""
    public_cases = assignment.public.parts[part.name][0]
    if not assignment.hidden or not any(case.expected.withheld for case in public_cases):
        return None
    hidden_cases = assignment.hidden.parts[part.name][0]
    return next((case for case in hidden_cases if not (case.inputs or case.driver)), None)


def _list_preceding_statements(program: Program, part_name: str) -> tuple[Statement, ...]:
    """Those of `program` up to the answer of `part_name`, which is then its final value."""
    checkpoints = list_checkpoints(program, part_name)
    return program.statements[: checkpoints[-1] + 1 if checkpoints else None]


class AnswerSession:
    def __init__(
        self,
        assignment: Assignment,
        program: Program,
        part: Part,
        worker_pool: WorkerPool,
        errors: ErrorCollector,
    ) -> None:
        """`part` has a withheld case in `assignment`. `errors` receives our own exceptions."""
        case = find_withheld_case(assignment, part)
        assert case
        self.case, self._judges, self._errors = case, assignment.judges, errors
        exercise, self._program = assignment.exercise, program
        program = replace(program, statements=_list_preceding_statements(program, part.name))
        self.statements = tuple(get_required_statements(program, [part.name]))
        self._request = AnswerRequest(self.statements, part)
        compiled = compile_program(program, exercise.packages, [part.name])
        # `entries` tells the worker which functions are other parts, which it must not mutate.
        entries = {name: (entry.module, entry.name) for name, entry in program.entries.items()}
        bindings = {name: replace(b, checkpoints=()) for name, b in compiled.bindings.items()}
        load = LoadRequest(replace(compiled, entries=entries, bindings=bindings))
        self._session = WorkerSession(worker_pool, load, exercise.memory_mb, [_TASK_MODULE])

    def apply_edit(self, edit: Edit) -> Program | None:
        """The whole program with `edit`, or None if that is not valid: a worker may forge it."""
        with suppress(LookupError, SyntaxError, ValueError):
            statement = self.statements[edit.statement_index]
            start, end, text = edit.splice
            source = get_positioned_code(statement).encode()
            code = (source[:start] + text.encode() + source[end:]).decode().lstrip("\n")
            code = inline_numpy_import(code)
            compile_quietly(code)
            statements = (
                replace(s, code=code) if s is statement else s for s in self._program.statements
            )
            return replace(self._program, statements=tuple(statements))
        return None

    def evaluate_outcome(self, outcome: CallResult) -> CaseResult:
        part = self._request.part
        return evaluate_case(part, self._judges, part.checks[0], self.case, (), outcome)

    def trace_answer(self, edit: Edit | None = None) -> AnswerTrace | None:
        """The trace with `edit` applied, or None if that ends the worker."""
        messages = self._run_task("trace_answer", replace(self._request, edit=edit), 2)
        return next(iter([m for m in messages if isinstance(m, AnswerTrace)]), None)

    def run_mutants(
        self,
        max_count: int,
        *,
        unlikely_indices: frozenset[int] = frozenset(),
        skipped_indices: frozenset[int] = frozenset(),
    ) -> Generator[AnswerMutant, None, None]:
        """At most `max_count` mutants, cheapest first. The keywords are `AnswerRequest`'s."""
        request = replace(
            self._request,
            max_mutant_count=max_count,
            unlikely_indices=unlikely_indices,
            skipped_indices=skipped_indices,
        )
        try:
            for message in self._run_task("run_answer_mutants", request, max_count):
                if isinstance(message, AnswerMutant):
                    yield message
        finally:
            self._session.close()  # the worker may still be running mutants

    def _run_task(self, function: str, request: AnswerRequest, max_count: int) -> Iterator[Any]:
        deadline = time.monotonic() + _TASK_TIMEOUT_SECONDS
        messages = self._session.run_task(
            _TASK_MODULE, function, request, _decode_message, _MESSAGE_TIMEOUT_SECONDS
        )
        for message in self._errors.record_task_errors(islice(messages, max_count)):
            yield message
            if time.monotonic() > deadline:
                return

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()
