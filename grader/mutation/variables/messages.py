"""The messages between the grader and the worker that mutates the code of an answer."""

from msgspec import Struct

from grader.assignment.records import Part
from grader.instrumentation.syntax import Splice
from grader.sandbox.protocol import CallResult, StackFrame
from grader.submission.records import Statement


class Edit(Struct, frozen=True):
    statement_index: int  # into `AnswerRequest.statements`
    splice: Splice


class AnswerRequest(Struct, frozen=True):
    statements: tuple[Statement, ...]
    part: Part
    edit: Edit | None = None  # applied before tracing
    unlikely_indices: frozenset[int] = frozenset()  # statements whose mutants are run late
    skipped_indices: frozenset[int] = frozenset()  # statements that are not mutated
    max_mutant_count: int = 0


class AnswerTrace(Struct, frozen=True, tag=True):
    outcome: CallResult
    digests: frozenset[int]  # of the value of every expression
    assigned_digests: dict[int, int]  # by the index of each assignment
    answer_digest: int | None


class AnswerMutant(Struct, frozen=True, tag=True):
    outcome: CallResult
    edit: Edit
    location: StackFrame
    cost: float
    operator_name: str
    diff: str
    replaced_digest: int | None  # of the innermost original value that it replaces or is inside
