"""Starts workers, and monitors their resources."""

import os
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from grader.errors import UsageError
from grader.log import LazyLogger
from grader.sandbox import protocol
from grader.sandbox.disk import DiskGuard
from grader.sandbox.errors import WorkerStartError
from grader.sandbox.file_store import FileStore
from grader.sandbox.interpreter import uses_fork_server
from grader.sandbox.launcher import (
    ForkServer,
    ForkServerError,
    ProcessHandle,
    SubprocessLauncher,
    verify_handshake,
)
from grader.sandbox.watchdog import POLL_SECONDS, QuotaMonitor, ResourceMonitor, Violation

T = TypeVar("T")
logger = LazyLogger(__name__)
Launcher = ForkServer | SubprocessLauncher
MAX_ATTEMPT_COUNT = 4
_SANDBOX_ALTERNATIVES = (
    "Grade on Linux 5.13 or newer (WSL 2 on Windows), or as root in a container, "
    "or pass --no-sandbox if you trust every submission."
)


class Cancelled(Exception):
    """The pool was closed while this work was in progress."""


class WorkerProcess:
    def __init__(
        self, worker_pool: "WorkerPool", handle: ProcessHandle, memory_mb: int, disk_key: object
    ) -> None:
        self._worker_pool, self._handle, self._memory_mb = worker_pool, handle, memory_mb
        self._disk_key = disk_key
        self._kill_lock = threading.Lock()
        self.pid = 0
        self._resource_monitor: ResourceMonitor | None = None
        self._quota_monitor: QuotaMonitor | None = None

    def read_handshake(self) -> None:
        try:
            data = protocol.read_frame(self._handle.replies, protocol.MAX_HANDSHAKE_BYTES)
        except (EOFError, OSError):
            # Acquiring the lock keeps `kill` from terminating the process a second time.
            was_running = self._kill_lock.acquire(blocking=False)
            try:
                raise ForkServerError(self._handle.describe_exit() if was_running else "") from None
            finally:
                if was_running:
                    self._handle.terminate(False)
        self.pid = verify_handshake(data, "worker").pid
        self._quota_monitor = QuotaMonitor(self.pid, self._handle.scratch_directory)

    @property
    def exceeded_quota(self) -> bool:
        return bool(self._quota_monitor and self._quota_monitor.exceeded)

    def poll_monitors(self) -> None:
        for monitor in (self._resource_monitor, self._quota_monitor):
            if monitor and not self._kill_lock.locked():
                monitor.poll()

    def send_requests(
        self, requests: Sequence[bytes], timeout_seconds: float, max_reply_bytes: int
    ) -> tuple[bytes, Violation | None]:
        """Send `requests`, if any, and read one reply, which is empty if the worker has exited."""
        monitor = ResourceMonitor(
            self.pid, self._handle.scratch_directory, timeout_seconds, self._memory_mb
        )
        self._resource_monitor = monitor
        try:
            for request in requests:
                protocol.write_frame(self._handle.requests, request)
            reply = protocol.read_frame(self._handle.replies, max_reply_bytes)
        except (EOFError, OSError):
            reply = b""
        finally:
            self._resource_monitor = None
        return reply, monitor.violation

    def kill(self, wait: bool = False) -> int | None:
        return self._handle.terminate(wait) if self._kill_lock.acquire(blocking=False) else None

    def close(self, wait: bool = False) -> int | None:
        """With `wait`, returns the exit code, or raises if the grader caused the exit."""
        disk = self._worker_pool.disk
        self._worker_pool.workers.discard(self)
        try:
            if (disk.sample_free_space() or disk.is_exclusive) and not wait:
                self._close_streams()
                with suppress(ForkServerError):
                    self.kill(wait=True)  # its scratch space is free when this returns
            return self.kill(wait)
        finally:
            self._close_streams()
            disk.unregister_worker(self._disk_key)
            if wait:
                self._worker_pool.raise_if_closed()

    def _close_streams(self) -> None:
        for stream in (self._handle.requests, self._handle.replies):
            with suppress(OSError):
                stream.close()


class WorkerPool:
    """Thread-safe. With `sandbox=None`, it sandboxes workers only where that is possible."""

    def __init__(
        self, preload: Sequence[str], *, sandbox: bool | None = True, protect: Sequence[Path] = ()
    ) -> None:
        self._preload, self._sandbox, self._protect = preload, sandbox, protect
        self.workers: set[WorkerProcess] = set()
        self.disk = DiskGuard(os.path.realpath(tempfile.gettempdir()))
        self.file_store = FileStore()
        self._closed = threading.Event()
        self._launcher_lock = threading.Lock()
        self._launcher = self._create_launcher()
        threading.Thread(target=self._monitor_workers, daemon=True).start()

    def _create_launcher(self) -> Launcher:
        if not uses_fork_server():
            return SubprocessLauncher(self._preload, self.disk.directory)
        protect = None if self._sandbox is False else self._protect
        return ForkServer(self._preload, protect, self.disk.directory)

    def _monitor_workers(self) -> None:
        while not self._closed.wait(POLL_SECONDS):
            for worker in self.workers.copy():
                self.disk.sample_free_space()
                worker.poll_monitors()

    def raise_if_closed(self) -> None:
        if self._closed.is_set():
            raise Cancelled

    def wait_ready(self) -> None:
        """Raises UsageError if the fork server cannot start, or a required sandbox is missing."""
        self._retry_on_server_error(self._require_sandbox)

    def spawn(self, memory_mb: int, modules: Sequence[str] = ()) -> WorkerProcess:
        """Start a worker that has also imported `modules`."""

        def start_worker(launcher: Launcher) -> WorkerProcess:
            self._require_sandbox(launcher)
            self.file_store.copy_missing_files(launcher.files_directory)
            self.disk.register_worker(disk_key := object())
            try:
                self.raise_if_closed()
                handle = launcher.spawn(memory_mb, modules)
            except BaseException:
                self.disk.unregister_worker(disk_key)
                raise
            worker = WorkerProcess(self, handle, memory_mb, disk_key)
            self.workers.add(worker)
            try:
                worker.read_handshake()
                self.raise_if_closed()
            except BaseException:
                worker.close()
                raise
            logger.debug("Started worker pid=%d in %s", worker.pid, handle.scratch_directory)
            return worker

        return self._retry_on_server_error(start_worker)

    def _require_sandbox(self, launcher: Launcher) -> None:
        if (error := launcher.get_sandbox_error()) and self._sandbox:
            raise UsageError(f"The sandbox is unavailable: {error}. {_SANDBOX_ALTERNATIVES}")

    def _retry_on_server_error(self, action: Callable[[Launcher], T]) -> T:
        for attempt in range(1, MAX_ATTEMPT_COUNT + 1):
            self.raise_if_closed()
            launcher = self._launcher
            try:
                return action(launcher)
            except ForkServerError as error:
                last_error = str(error)
            with self._launcher_lock:
                self.raise_if_closed()
                logger.info(
                    "Start attempt %d of %d failed: %r", attempt, MAX_ATTEMPT_COUNT, last_error
                )
                if self._launcher is launcher:  # otherwise another thread has replaced it
                    launcher.close()
                    self._launcher = self._create_launcher()
        name = "fork server" if isinstance(self._launcher, ForkServer) else "worker"
        raise WorkerStartError(
            f"The {name} failed to start after {MAX_ATTEMPT_COUNT} attempts: {last_error}"
        )

    def close(self) -> None:
        with self._launcher_lock:
            self._closed.set()
        for worker in self.workers.copy():
            worker.kill()
        self._launcher.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
