"""Failures of the grader or of its machine. None of them may become a score."""

from grader.errors import UsageError


class WorkerStartError(UsageError):
    """A worker or the fork server could not start. The message includes its own error."""


class WorkerSetupError(Exception):
    """A worker raised an exception before any student code ran. The message is its traceback."""


class DiskFullError(Exception):
    """The scratch file system is full, and the submission did not fill it."""


class TaskError(Exception):
    """The grader's own code raised an exception in a worker's task.

    `traceback` is the worker's. It may quote hidden cases, and student code can forge it, so it
    is untrusted text for staff only.
    """

    def __init__(self, task: str, traceback: str) -> None:
        super().__init__(task, traceback)
        self.task, self.traceback = task, traceback

    def __str__(self) -> str:
        return f"Task {self.task} raised an exception in its worker:\n{self.traceback}"
