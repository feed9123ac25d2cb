"""Collects the grader's own exceptions during an analysis, so that the rest of it can run."""

import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from grader.log import LazyLogger
from grader.sandbox.errors import TaskError
from grader.sandbox.protocol import MAX_TRACEBACK_LENGTH
from grader.sandbox.worker.internal_errors import ProgramFailure, is_internal_error

logger = LazyLogger(__name__)
MAX_ERROR_COUNT = 10


class RunAborted(ProgramFailure):
    """Ends a run that has exceeded its step budget, or can no longer pass."""


class ProgramLoadError(ProgramFailure, Exception):
    """A top-level statement of the program under analysis raised."""


class InternalError(Struct, frozen=True, tag=True):
    """An exception in the grader's own code, as a message between processes."""

    component: str
    traceback: str


class ErrorCollector:
    """Keeps the first internal error of each component, so that the others can still run."""

    def __init__(self) -> None:
        self._components: set[str] = set()
        self._pending: list[InternalError] = []

    def add_error(self, error: InternalError) -> None:
        if error.component not in self._components and len(self._components) < MAX_ERROR_COUNT:
            self._components.add(error.component)
            self._pending.append(error)

    def add_exception(self, component: str, error: BaseException) -> None:
        """Record `error` under the name `component`, if it is internal."""
        if component not in self._components and is_internal_error(error):
            self.add_error(InternalError(component, "".join(traceback.format_exception(error))))

    @contextmanager
    def isolate(self, component: str) -> Iterator[None]:
        """Suppress an exception of the block, and record it under the name `component`."""
        try:
            yield
        except (Exception, RunAborted) as error:
            self.add_exception(component, error)

    def record_task_errors(self, messages: Iterable[Any]) -> Iterator[Any]:
        """Yield a worker task's `messages`, and record each `InternalError` among them.

        A `TaskError` becomes the last of those, so it costs only the remaining messages.
        """
        try:
            for message in messages:
                if isinstance(message, InternalError):
                    self.add_error(message)
                yield message
        except TaskError as error:
            self.add_error(message := InternalError(error.task, error.traceback))
            yield message

    def pop_errors(self) -> list[InternalError]:
        errors, self._pending = self._pending, []
        return errors

    def log_errors(self) -> str:
        """Log the pending errors, and return their tracebacks as one text."""
        reports = [
            f"{error.component:.200} failed:\n{error.traceback[-MAX_TRACEBACK_LENGTH:]}"
            for error in self.pop_errors()
        ]
        for report in reports:
            logger.error("%s", report)
        return "\n".join(reports)
