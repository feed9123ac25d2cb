"""Records, while top-level code runs, the values of variables and why one was not assigned."""

import copy
import dis
from collections.abc import Mapping
from types import CodeType, ModuleType, TracebackType
from typing import Any, NamedTuple

from grader.sandbox.protocol import CompiledProgram
from grader.sandbox.worker.submission_view import Scope

Location = tuple[str, str]  # a module, and a name in it
_UNDEFINED = object()


class _Failure(NamedTuple):
    """A statement raised `error`, and left `stale_value` under a name that it should assign."""

    error: BaseException
    traceback: TracebackType | None
    stale_value: Any


def copy_value(value: Any) -> Any:
    try:
        return copy.deepcopy(value)
    except Exception:  # such as a generator or a module
        return value


def list_stored_names(code: CodeType) -> list[str]:
    return [step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"]


class VariableRecorder:
    def __init__(self, program: CompiledProgram) -> None:
        self._bindings = [binding for binding in program.bindings.values() if binding.is_variable]
        self._failures: dict[Location, _Failure] = {}
        self._snapshots: dict[tuple[int, Location], Any] = {}

    def record_failure(
        self, code: CodeType, module: str, scope: Scope, error: BaseException
    ) -> None:
        """The statement `code` of `module`, whose globals are `scope`, raised `error`."""
        if not self._bindings:
            return
        traceback = error.__traceback__
        # A statement that lacks an earlier statement's result fails for that statement's reason.
        if isinstance(error, NameError) and (
            cause := self._failures.get((module, error.name or ""))
        ):
            error, traceback, _ = cause
        for name in list_stored_names(code):
            # An exception in a later statement does not undo a value that is already there.
            if scope.get(name, ...) is ... or scope[name] is None:
                self._failures[module, name] = _Failure(
                    error, traceback, scope.get(name, _UNDEFINED)
                )

    def record_checkpoint(self, index: int, modules: Mapping[str, ModuleType]) -> None:
        """Save what each variable part reads, if statement `index` is one of its checkpoints."""
        for binding in self._bindings:
            for location in binding.locations.values() if index in binding.checkpoints else ():
                value = self._get_state(vars(modules[location[0]]), location)
                is_copied = value is not _UNDEFINED and not isinstance(value, _Failure)
                self._snapshots[index, location] = copy_value(value) if is_copied else value

    def _get_state(self, scope: Scope, location: Location) -> Any:
        value, failure = scope.get(location[1], _UNDEFINED), self._failures.get(location)
        return failure if failure and failure.stale_value is value else value

    def read_value(self, scope: Scope, location: Location, checkpoint: int | None) -> Any:
        """The value at `location` in `scope`, or its snapshot at `checkpoint`. Raises if unset."""
        value = (
            self._snapshots.get((checkpoint, location), _UNDEFINED)
            if checkpoint is not None
            else _UNDEFINED
        )
        if value is _UNDEFINED:
            value = self._get_state(scope, location)
        if isinstance(value, _Failure):
            raise value.error.with_traceback(value.traceback)
        if value is _UNDEFINED:
            raise AttributeError(f"the submission does not define {location[1]}")
        if value is ...:
            raise NotImplementedError
        return value
