"""Runs an in-order program once in the sandbox, and removes the statements that are too slow."""

from collections.abc import Collection
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from grader.assignment.records import Exercise
from grader.log import LazyLogger
from grader.sandbox.compilation import (
    STATEMENT_TIMEOUT_SECONDS,
    compile_program,
    get_timeout_factor,
)
from grader.sandbox.errors import TaskError
from grader.sandbox.pool import WorkerPool
from grader.sandbox.protocol import LoadRequest, StatementReport
from grader.sandbox.session import WorkerSession
from grader.submission.records import Program, Statement
from grader.values.codec import Decoder

logger = LazyLogger(__name__)
TOTAL_TIMEOUT_SECONDS = 5.0  # of CPU time: half of the session's loading timeout
MAX_REMOVED_COUNT = 5
_PROBE_MODULE = "grader.sandbox.worker.import_probe"
_decode_reply: Decoder[Any] = Decoder(StatementReport | list[str] | None)


class TrialImport(NamedTuple):
    program: Program  # without the removed statements
    reports: list[StatementReport]  # one for each of its statements
    removed: list[Statement]  # they exceeded a limit or ended the worker
    defined_parts: Collection[str]

    @property
    def is_clean(self) -> bool:
        """Whether a plain `import` succeeds."""
        return not self.removed and not any(report.has_raised for report in self.reports)


class TrialImporter:
    """Keeps the worker of its last trial, so that scoring need not run top-level code again."""

    def __init__(self, exercise: Exercise, worker_pool: WorkerPool) -> None:
        self._exercise, self._worker_pool = exercise, worker_pool
        self._last_trial: tuple[LoadRequest, WorkerSession] | None = None

    def run_trial(self, program: Program) -> TrialImport | None:
        """None if `program` has more than MAX_REMOVED_COUNT statements to remove."""
        removed: list[Statement] = []
        while len(removed) <= MAX_REMOVED_COUNT:
            statements = list(program.statements)
            reports, defined_parts = self._probe_program(program)
            if defined_parts is not None:
                return TrialImport(program, reports, removed, defined_parts)
            self.close()
            if _exceeds_total_timeout(program, reports):
                index = max(range(len(reports)), key=lambda index: reports[index].cpu_seconds)
            else:
                index = len(reports)
            if index >= len(statements):
                return None
            removed.append(statements.pop(index))
            program = replace(program, statements=tuple(statements))
        return None

    def open_session(self, request: LoadRequest) -> WorkerSession:
        """The session of the last trial, once, if that loaded `request`. Otherwise a new one."""
        if self._last_trial and self._last_trial[0] == request:
            (_, session), self._last_trial = self._last_trial, None
            return session
        self.close()
        return WorkerSession(self._worker_pool, request, self._exercise.memory_mb)

    def close(self) -> None:
        if self._last_trial:
            (_, session), self._last_trial = self._last_trial, None
            session.close()

    def _probe_program(self, program: Program) -> tuple[list[StatementReport], list[str] | None]:
        """The reports of the statements that ended and, if all did, the parts that are defined."""
        self.close()
        exercise = self._exercise
        part_names = [part.name for part in exercise.parts]
        request = LoadRequest(compile_program(program, exercise.packages, part_names))
        session = WorkerSession(self._worker_pool, request, exercise.memory_mb, [_PROBE_MODULE])
        self._last_trial = request, session
        timeout_seconds = STATEMENT_TIMEOUT_SECONDS * get_timeout_factor(program)
        replies = session.run_task(
            _PROBE_MODULE, "probe_import", None, _decode_reply, timeout_seconds, is_audited=True
        )
        reports: list[StatementReport] = []
        try:
            for reply in islice(replies, len(program.statements) + 1):
                if isinstance(reply, list):
                    # The task has to end before the session takes another request.
                    is_complete = next(replies, None) is None
                    is_complete &= len(reports) == len(program.statements)
                    return reports, reply if is_complete else None
                reports.append(reply)
                if reply.cpu_seconds > 0.001 and _exceeds_total_timeout(program, reports):
                    break
        except TaskError as error:  # student code can cause it, so it is not a grader error
            logger.info("%r", error)
        return reports, None


def _exceeds_total_timeout(program: Program, reports: list[StatementReport]) -> bool:
    cpu_seconds = sum(report.cpu_seconds for report in reports)
    return cpu_seconds > TOTAL_TIMEOUT_SECONDS * get_timeout_factor(program)
