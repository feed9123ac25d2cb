"""Builds the finding of each withheld answer that has a wrong value."""

from collections.abc import Iterator

from msgspec.structs import replace

from grader.assignment.course import SOLUTION_FILE
from grader.assignment.records import Assignment, Part
from grader.diagnosis.detectors.known_mistakes import diagnose_mistake
from grader.diagnosis.diagnostics import Diagnostic
from grader.diagnosis.resolver import resolve_diagnostics
from grader.diagnosis.variables.localisation import Localiser
from grader.diagnosis.variables.relations import find_relation
from grader.instrumentation.errors import ErrorCollector
from grader.mutation.variables.session import AnswerSession, find_withheld_case
from grader.results import Finding
from grader.sandbox.pool import WorkerPool
from grader.scoring.scorer import PartScore
from grader.submission.loader import load_reference
from grader.submission.records import File, Program, Statement, Upload
from grader.values.codec import encode

_reference_digests: dict[tuple[str, str], frozenset[int]] = {}  # by build and part


class AnswerDiagnosis:
    def __init__(
        self,
        assignment: Assignment,
        program: Program,
        scores: dict[str, PartScore],
        worker_pool: WorkerPool,
        errors: ErrorCollector,
    ) -> None:
        self._assignment, self._program, self._scores = assignment, program, scores
        self._worker_pool, self._errors = worker_pool, errors

    def refine_findings(self, part_name: str, findings: list[Finding]) -> list[Finding]:
        """`findings`, with a cause and a line if `part_name` is a wrong withheld answer."""
        score = self._scores[part_name]
        run = score.unaided
        failures = run.get_all_failures()
        if (
            not (findings and failures and find_withheld_case(self._assignment, run.part))
            or score.wrong_helpers
            or failures[0][1].outcome.status != "returned"
            or findings[0].kind != "wrong"
        ):
            return findings
        with self._errors.isolate("Answer diagnosis"):
            if diagnostics := list(self._diagnose_answer(run.part, failures[0][1].outcome.value)):
                summary = findings[0].message.partition("\n")[0]
                finding = resolve_diagnostics(self._program, summary, diagnostics)
                return [replace(finding, cause=finding.cause or findings[0].cause)]
        return findings

    def _open_session(self, program: Program, part: Part) -> AnswerSession:
        return AnswerSession(self._assignment, program, part, self._worker_pool, self._errors)

    def _diagnose_answer(self, part: Part, scored_value: object) -> Iterator[Diagnostic]:
        with self._open_session(self._program, part) as session:
            trace = session.trace_answer()
            if not trace or encode(trace.outcome.value) != encode(scored_value):
                return  # the traced code is not what was scored
            yield from diagnose_mistake(part, [session.evaluate_outcome(trace.outcome)], None)
            if relation := find_relation(scored_value, session.case.expected.value, part.tolerance):
                yield relation
            digests = self._get_reference_digests(part)
            cleared = list(filter(self._is_cleared, session.statements))
            yield Localiser(session, trace, digests, cleared).localise_fault()

    def _is_cleared(self, statement: Statement) -> bool:
        """Whether `statement` serves a function that passed, or assigns a variable that did.

        What only leads to such a variable is not cleared, since one value tests it weakly.
        """
        return any(
            not run.get_lost_checks()
            and name
            in (statement.written_variables if run.part.kind == "variable" else statement.parts)
            for name, score in self._scores.items()
            for run in [score.unaided]
        )

    def _get_reference_digests(self, part: Part) -> frozenset[int]:
        """Of the values that the solution computes for `part`, in a worker of its own."""
        exercise, solution = self._assignment.exercise, self._assignment.solution or ""
        if (key := (exercise.build, part.name)) not in _reference_digests:
            program = load_reference(Upload((File(SOLUTION_FILE, solution.encode()),)), exercise)
            with self._open_session(program, part) as session:
                if not (trace := session.trace_answer()):
                    return frozenset()
            _reference_digests[key] = trace.digests
        return _reference_digests[key]
