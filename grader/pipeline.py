"""Grades one submission: load, score, diagnose. Every interface calls this."""

import functools
import itertools
import traceback
from collections.abc import Callable, Sequence
from contextlib import closing
from types import UnionType
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from grader.assignment.records import Assignment
from grader.diagnosis.engine import diagnose_parts
from grader.diagnosis.messages import CheckDiagnostic
from grader.diagnosis.sandbox_denials import explain_denial
from grader.diagnosis.substituted_mistakes import find_substituted_mistakes
from grader.diagnosis.version_skew import find_version_notes
from grader.feedback.messages import Advice
from grader.feedback.supplementary import collect_feedback
from grader.instrumentation.errors import ErrorCollector, InternalError
from grader.log import LazyLogger
from grader.results import GradingRecord, Picture, Result
from grader.sandbox.compilation import compile_program
from grader.sandbox.launcher import ForkServerError
from grader.sandbox.pool import MAX_ATTEMPT_COUNT, Cancelled, WorkerPool
from grader.sandbox.protocol import LoadRequest
from grader.sandbox.session import WorkerSession
from grader.sandbox.trial_import import TrialImporter
from grader.scoring.notes import describe_reused_names, describe_unverified_parts
from grader.scoring.program_versions import ScoredVersion, deduct_unresolved_name, select_version
from grader.scoring.reference_program import compile_reference
from grader.scoring.result_builder import build_part_result, build_staff_failures
from grader.scoring.scorer import PartScore, score_parts
from grader.scoring.shared_helpers import Replacement, charge_shared_fault_once, flag_shared_faults
from grader.scoring.totals import build_error_record, build_pending_parts, build_result
from grader.submission.answers import find_answers
from grader.submission.loader import Loader
from grader.submission.records import Program, Upload
from grader.values.codec import Decoder

logger = LazyLogger(__name__)
_MAX_MESSAGE_COUNT = 100
_Message = CheckDiagnostic | InternalError | Advice | Picture | Replacement | None
_decode_message: Decoder[Any] = Decoder(_Message)


class _Task(NamedTuple):
    """A generator that runs in a disposable worker."""

    module: str
    function: str
    message_type: type | UnionType
    timeout_seconds: float  # for each message


# A search counts its own steps. Its timeout only ends a mutant that hangs inside a library.
_ANALYSIS = _Task("grader.diagnosis.analysis", "analyse_failures", CheckDiagnostic, 6)
_HELPER_REPAIR = _Task("grader.mutation.helper_repair", "repair_helper", Replacement, 10)
_FEEDBACK = _Task("grader.feedback.worker_task", "generate_feedback", Advice | Picture, 1.5)


def grade_submission(
    assignment: Assignment,
    upload: Upload,
    worker_pool: WorkerPool,
    *,
    id: str,
    part_name: str | None = None,
    with_feedback: bool = False,
    on_scored: Callable[[Result], None] | None = None,
) -> GradingRecord:
    """Raises only `Cancelled`: our own failure is a `grader_error` in the result.

    `part_name` names the one part to score. `on_scored` gets the result before feedback is added.
    """
    exercise = assignment.exercise
    logger.info("Grading %r", id)
    worker_pool.file_store.add_files(assignment.files_directory, exercise.files)
    error_traceback = ""
    for _ in range(MAX_ATTEMPT_COUNT):
        try:
            job = worker_pool.disk.run_job(
                lambda: _GradingJob(assignment, upload, worker_pool, part_name),
                has_full_score=lambda job: all(score.passed for score in job.scores.values()),
            )
            record = job.build_record(id)
        except ForkServerError:
            error_traceback = traceback.format_exc()
            continue
        except Cancelled:
            raise
        except Exception:
            worker_pool.raise_if_closed()
            error_traceback = traceback.format_exc()
            break
        if on_scored:
            on_scored(record.result)
        return job.add_feedback(record) if with_feedback else record
    logger.info("Grader error for %r: %r", id, error_traceback)
    failed = build_error_record(
        exercise, id, error_traceback, public_only=assignment.hidden is None
    )
    if on_scored:
        on_scored(failed.result)
    return failed


class _GradingJob:
    """Scores `upload` on construction. Diagnosis and feedback then use those scores."""

    def __init__(
        self, assignment: Assignment, upload: Upload, worker_pool: WorkerPool, part_name: str | None
    ) -> None:
        self.assignment, self.upload, self.worker_pool = assignment, upload, worker_pool
        self.part_name = part_name
        exercise = self.exercise = assignment.exercise
        requested = [part for part in exercise.parts if part_name in (None, part.name)]
        names = {name for part in requested for name in (*part.uses, part.name)}
        self._parts = [part for part in exercise.parts if part.name in names]
        self._errors = ErrorCollector()
        loader = Loader(upload, exercise, assignment.neighbours, drivers=assignment.drivers)
        with closing(TrialImporter(exercise, worker_pool)) as self._importer:
            version = select_version(loader, exercise, self._importer, self._score_program)
        self.program, self.compiled, self.scores = version
        if assignment.solution is not None:
            repair_helper = functools.partial(self._run_typed_task, _HELPER_REPAIR)
            self.scores = charge_shared_fault_once(
                assignment, version, self._score_program, repair_helper
            )
            if exercise.has_variables and not version.passed:
                from grader.mutation.variables.shared_faults import charge_shared_step_once

                version = version._replace(scores=self.scores)
                self.scores = charge_shared_step_once(
                    assignment, version, self._score_program, worker_pool, self._errors
                )

    def _score_program(self, program: Program) -> ScoredVersion:
        exercise, solution = self.exercise, self.assignment.solution
        compiled = compile_program(program, exercise.packages, [part.name for part in self._parts])

        def open_session(
            substituted_parts: Sequence[str],
            sample_calls: dict[str, bytes],
            counted_parts: dict[str, tuple[str, ...]],
        ) -> WorkerSession:
            reference = None
            if substituted_parts and solution:
                reference = compile_reference(solution, exercise, substituted_parts)
            samples = {name: Raw(call) for name, call in sample_calls.items()}
            request = LoadRequest(compiled, reference, samples, counted_parts)
            return self._importer.open_session(request)

        scores = score_parts(self.assignment, program, self._parts, open_session)
        return ScoredVersion(program, compiled, scores)

    def _run_task(self, module: str, function: str, timeout: float, payload: Any) -> list[Any]:
        """Return the messages of `function` in `module`, run on `payload` in a new worker."""
        with WorkerSession(
            self.worker_pool, LoadRequest(self.compiled), self.exercise.memory_mb, [module]
        ) as worker:
            task = worker.run_task(module, function, payload, _decode_message, timeout)
            return list(self._errors.record_task_errors(itertools.islice(task, _MAX_MESSAGE_COUNT)))

    def _run_typed_task(self, task: _Task, payload: Any) -> list[Any]:
        messages = self._run_task(task.module, task.function, task.timeout_seconds, payload)
        return [message for message in messages if isinstance(message, task.message_type)]

    def build_record(self, id: str) -> GradingRecord:
        program, public_only = self.program, self.assignment.hidden is None
        analyse = functools.partial(self._run_typed_task, _ANALYSIS)
        findings = diagnose_parts(
            self.assignment, program, self.scores, analyse, self._errors, self.worker_pool
        )
        notes, parts = [*program.notes, *describe_reused_names(program, self.scores)], []
        for name, score in self._get_listed_scores().items():
            part_findings, review_notes = explain_denial(program, score, findings[name])
            notes += review_notes
            part = build_part_result(program, score, part_findings, public_only)
            parts.append(deduct_unresolved_name(program, part))
        if public_only:
            parts = flag_shared_faults(program, parts)
            notes += describe_unverified_parts(self.assignment, list(self._get_listed_scores()))
        if self.exercise.manual_parts:
            answers = find_answers(self.upload, self.exercise, include_documents=not public_only)
            pending = build_pending_parts(self.exercise, answers)
            parts += [part for part in pending if self.part_name in (None, part.name)]
        result = replace(
            build_result(self.exercise, id, parts, public_only), sources=program.sources
        )
        notes += find_version_notes(self.exercise, self.upload, result, self.scores, self._run_task)
        hidden_failures = tuple(
            hidden_failure
            for score in self._get_listed_scores().values()
            for hidden_failure in build_staff_failures(program, score)
        )
        result = replace(result, notes=tuple(notes))
        staff_findings = find_substituted_mistakes(self.scores, self._errors)
        return GradingRecord(result, hidden_failures, self._errors.log_errors(), staff_findings)

    def _get_listed_scores(self) -> dict[str, PartScore]:
        """A part that was not requested is listed only if it blocks the one that was."""
        names = (
            (self.part_name, *self.scores[self.part_name].failed_helpers)
            if self.part_name and self.part_name in self.scores
            else self.scores
        )
        return {name: score for name, score in self.scores.items() if name in names}

    def add_feedback(self, record: GradingRecord) -> GradingRecord:
        generate = functools.partial(self._run_typed_task, _FEEDBACK)
        scores = self._get_listed_scores()
        try:
            advice, pictures = collect_feedback(self.assignment, self.program, scores, generate)
        except ForkServerError:
            return record
        result = replace(record.result, advice=tuple(advice), pictures=tuple(pictures))
        tracebacks = filter(None, [record.traceback, self._errors.log_errors()])
        return replace(record, result=result, traceback="\n".join(tracebacks))
