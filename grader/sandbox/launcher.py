"""The two ways to start a worker: from a fork server on Linux, or as a subprocess."""

import itertools
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from msgspec import DecodeError, msgpack

from grader.log import LazyLogger
from grader.sandbox import protocol
from grader.sandbox.errors import WorkerStartError
from grader.sandbox.interpreter import acquire_server_process, start_python
from grader.sandbox.scratch import remove_scratch

logger = LazyLogger(__name__)
_RELEASE_TIMEOUT_SECONDS = 5


class ForkServerError(Exception):
    """The fork server, or a starting worker, exited. No student caused it: retry the work."""


class ProcessHandle(NamedTuple):
    requests: IO[bytes]
    replies: IO[bytes]
    scratch_directory: str
    # Kills the process and removes its scratch directory. With wait=True, returns its exit code.
    terminate: Callable[[bool], int | None]
    describe_exit: Callable[[], str]  # why no handshake arrived


def verify_handshake(data: bytes, process_name: str) -> protocol.Handshake:
    """Decode `data`. Raises WorkerStartError if its sender failed or runs another `grader`."""
    try:
        handshake = msgpack.decode(data, type=protocol.Handshake)
    except DecodeError as error:
        raise WorkerStartError(f"The {process_name} sent an invalid handshake: {error}") from None
    if handshake.package != protocol.PACKAGE_IDENTITY:
        raise WorkerStartError(
            f"The {process_name} runs grader from {handshake.package}, but its parent from "
            f"{protocol.PACKAGE_IDENTITY}. If grader was upgraded, restart Python."
        )
    if handshake.error:
        raise WorkerStartError(f"The {process_name} failed to start:\n{handshake.error.rstrip()}")
    return handshake


def _describe_exit(process: "subprocess.Popen[bytes]") -> str:
    """The exit code and the end of the stderr of `process`, which has closed its channel."""
    try:
        stderr = process.communicate(timeout=2)[1]
    except subprocess.TimeoutExpired:
        return "the process closed its channel without exiting"
    text = stderr[-protocol.MAX_TRACEBACK_LENGTH :].decode(errors="replace")
    return f"{protocol.format_exit_code(process.returncode)}\n{text}".rstrip()


def _kill_descendants(pid: int) -> None:
    """In a Windows virtual environment, `pid` is only a launcher, and its child is the worker."""
    import psutil

    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()


def _remove_when_released(directory: str) -> None:
    """Windows removes no `directory` that a process has open, as a killed one briefly does."""
    deadline = time.monotonic() + _RELEASE_TIMEOUT_SECONDS
    remove_scratch(directory)
    while sys.platform == "win32" and os.path.exists(directory) and time.monotonic() < deadline:
        time.sleep(0.02)
        remove_scratch(directory)


class ForkServer:
    def __init__(
        self, preload: Sequence[str], protect: Sequence[Path] | None, temporary_directory: str
    ) -> None:
        self._root = tempfile.mkdtemp(prefix="grader-", dir=temporary_directory)
        os.chmod(self._root, 0o711)
        self.files_directory = f"{self._root}/files"
        os.mkdir(self.files_directory)
        os.chmod(self.files_directory, 0o711)
        self._control, self._process = acquire_server_process()
        protected = None if protect is None else [str(path.resolve()) for path in protect]
        with suppress(OSError):  # if it has exited, the missing handshake shows that
            self._control.send(msgpack.encode([self._root, preload, protected]))
        logger.info("Started fork server pid=%d in %s", self._process.pid, self._root)
        self._worker_ids = itertools.count(1)
        self._handshake_lock, self._exit_lock = threading.Lock(), threading.Lock()
        self._handshake_data = b""
        self._exit_description = ""

    def get_sandbox_error(self) -> str:
        """Wait until the server is ready. Returns why it cannot sandbox workers, or ""."""
        with self._handshake_lock:
            if not self._handshake_data:
                with suppress(OSError):
                    self._handshake_data = self._control.recv(protocol.MAX_HANDSHAKE_BYTES)
        if not self._handshake_data:
            raise ForkServerError(self._describe_exit())
        return verify_handshake(self._handshake_data, "fork server").sandbox_error

    def _describe_exit(self) -> str:
        with self._exit_lock:
            self._exit_description = self._exit_description or _describe_exit(self._process)
            return self._exit_description

    def _send(self, message: list[Any], *channels: socket.socket) -> None:
        try:
            descriptors = [channel.fileno() for channel in channels]
            socket.send_fds(self._control, [msgpack.encode(message)], descriptors)
        except OSError:
            raise ForkServerError(self._describe_exit()) from None

    def spawn(self, memory_mb: int, modules: Sequence[str]) -> ProcessHandle:
        worker_id = next(self._worker_ids)

        def terminate(wait: bool) -> int | None:
            if not wait:
                with suppress(ForkServerError):
                    self._send(["kill", worker_id])
                return None
            with self._open_channel(["kill", worker_id]) as channel:
                with suppress(OSError):
                    if exit_code := channel.recv(16):
                        return int(exit_code)
                raise ForkServerError(self._describe_exit())

        with self._open_channel(["fork", worker_id, memory_mb, list(modules)]) as channel:
            return ProcessHandle(
                requests=channel.makefile("wb"),
                replies=channel.makefile("rb"),
                scratch_directory=f"{self._root}/{worker_id}",
                terminate=terminate,
                describe_exit=lambda: protocol.format_exit_code(terminate(True)),
            )

    def _open_channel(self, message: list[Any]) -> socket.socket:
        local_socket, remote_socket = socket.socketpair()
        with remote_socket:
            try:
                self._send(message, remote_socket)
            except ForkServerError:
                local_socket.close()
                raise
        return local_socket

    def close(self) -> None:
        with suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)
        if not self._handshake_data:  # still importing, so it has no workers
            self._process.kill()
        self._process.wait()
        self._describe_exit()  # closes its stderr
        self._control.close()
        remove_scratch(self._root)


class SubprocessLauncher:
    def __init__(self, preload: Sequence[str], temporary_directory: str) -> None:
        self._preload, self._temporary_directory = list(preload), temporary_directory
        self.files_directory = os.path.join(temporary_directory, f"grader-{os.urandom(8).hex()}")

    def get_sandbox_error(self) -> str:
        return "the sandbox needs Linux"

    def spawn(self, memory_mb: int, modules: Sequence[str]) -> ProcessHandle:
        """Only the ResourceMonitor enforces `memory_mb`."""
        scratch_directory = tempfile.mkdtemp(prefix="grader-", dir=self._temporary_directory)
        process = start_python(
            "subprocess_main",
            (os.getpid(), scratch_directory, self.files_directory, [*self._preload, *modules]),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert process.stdin and process.stdout

        def terminate(wait: bool) -> int:
            if wait:  # it may have closed its pipe, and not have an exit code yet
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
            if process.poll() is None:
                _kill_descendants(process.pid)
                process.kill()
            process.wait()
            assert process.stderr
            process.stderr.close()
            _remove_when_released(scratch_directory)
            return process.returncode

        return ProcessHandle(
            requests=process.stdin,
            replies=process.stdout,
            scratch_directory=scratch_directory,
            terminate=terminate,
            describe_exit=lambda: _describe_exit(process),
        )

    def close(self) -> None:
        remove_scratch(self.files_directory)
