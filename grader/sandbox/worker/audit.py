"""Records what student code attempts, even if it swallows the error. It enforces nothing."""

import os
import shutil
import socket
import sys
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from grader.sandbox import protocol, scratch

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_FULL_DISK_BYTES = 2**20
_DENIED_EVENTS: dict[str, protocol.Denial] = {
    "os.exec": "process",
    "os.fork": "process",
    "os.forkpty": "process",
    "os.posix_spawn": "process",
    "os.system": "process",
    "subprocess.Popen": "process",
    "_posixsubprocess.fork_exec": "process",  # multiprocessing, since Python 3.14
    "socket.getaddrinfo": "network",
    "socket.gethostbyname": "network",
}
# The number of leading arguments that are paths.
_WRITE_EVENTS = {"open": 1, "os.mkdir": 1, "os.remove": 1, "os.rename": 2, "sqlite3.connect": 1}
_EVENTS = frozenset({*_DENIED_EVENTS, *_WRITE_EVENTS, "socket.__new__"})


class Auditor:
    def __init__(self, scratch_directory: str, is_sandboxed: bool) -> None:
        self._scratch_directory, self._is_sandboxed = scratch_directory, is_sandboxed
        self._is_installed = False
        self.wrote_files = False
        self.denial: protocol.Denial | None = None

    def install_hook(self) -> None:
        """Not done for most tasks: their tracing raises an audit event on every line."""

        def filter_event(event: str, arguments: tuple[Any, ...]) -> None:
            if event in _EVENTS:
                with suppress(Exception):  # an invalid argument must raise its usual error
                    self._record_event(event, arguments)

        if not self._is_installed:
            self._is_installed = True
            sys.addaudithook(filter_event)

    def _record_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in _DENIED_EVENTS:
            self.denial = _DENIED_EVENTS[event]
        elif event == "socket.__new__":
            if arguments[1] != socket.AF_UNIX:  # asyncio uses a socket pair, which is allowed
                self.denial = "network"
        elif event != "open" or arguments[2] & _WRITE_FLAGS:
            self.wrote_files = True
            if any(
                self._is_write_denied(event, path) for path in arguments[: _WRITE_EVENTS[event]]
            ):
                self.denial = "write"

    def _is_write_denied(self, event: str, path: Any) -> bool:
        """False also where the operation has no effect, or fails, without a sandbox."""
        path = os.path.abspath(os.fsdecode(path))
        if path == os.devnull or f"{path}/".startswith(f"{self._scratch_directory}/"):
            return False
        if event == "os.mkdir" and os.path.exists(path):
            return False
        return os.path.exists(path if event == "os.remove" else os.path.dirname(path))

    def measure_usage(self) -> scratch.Usage:
        return scratch.measure_usage(self._scratch_directory, scratch.stat_own_open_files())

    def annotate_outcome(self, outcome: protocol.CallResult) -> protocol.CallResult:
        """Add the recorded attempts to `outcome`, or replace it if the quota is exceeded."""
        denial = (self.denial or _infer_denial(outcome)) if self._is_sandboxed else None
        if self.wrote_files:
            usage = self.measure_usage()
            if usage.exceeds_quota:
                return protocol.QUOTA_EXCEEDED
            if usage.byte_count >= scratch.MIN_FREE_BYTES // 2 and self._is_disk_full():
                denial = "disk"
        elif not denial:
            return outcome
        return replace(outcome, denial=denial, wrote_files=self.wrote_files)

    def _is_disk_full(self) -> bool:
        with suppress(OSError):
            return shutil.disk_usage(self._scratch_directory).free < _FULL_DISK_BYTES
        return False


def _infer_denial(outcome: protocol.CallResult) -> protocol.Denial | None:
    """For an operation that has no audit event, from the exception in `outcome`."""
    if "PermissionError" in outcome.errors and outcome.message.startswith("[Errno "):
        return "system"
    limits = ("] File too large", "] Too many open files", "can't start new thread")
    return "limit" if any(text in outcome.message for text in limits) else None
