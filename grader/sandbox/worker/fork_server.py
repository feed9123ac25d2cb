"""The fork server: imports the libraries once, then forks a worker for each request.

It never receives student code or a test case. However the grader exits, the server kills its
workers and removes their scratch directories.
"""

import gc
import importlib
import os
import resource
import signal
import socket
import sys
import threading
from contextlib import suppress
from typing import NoReturn

from msgspec import msgpack

from grader.sandbox import protocol
from grader.sandbox.scratch import MAX_FILE_BYTES, MAX_OPEN_FILE_COUNT, remove_scratch
from grader.sandbox.worker import main_loop
from grader.sandbox.worker.isolation import Sandbox, SandboxUnavailable, libc
from grader.sandbox.worker.semaphore import install_thread_semaphores

_MAX_CONFIGURATION_BYTES = 2**17
_PR_SET_PDEATHSIG = 1
_THREAD_STACK_BYTES = 2 * 2**20  # each thread's stack counts against the address space limit


def main(descriptor: int) -> NoReturn:
    """The first message on the socket `descriptor` is the configuration."""
    control = socket.socket(fileno=descriptor)
    if not (configuration := control.recv(_MAX_CONFIGURATION_BYTES)):
        os._exit(0)
    root, preload, protect = msgpack.decode(configuration)
    server = _Server(control, root)
    try:
        try:
            server.start(preload, protect)
        except Exception as error:
            server.control.send(main_loop.encode_handshake(error))
        else:
            server.serve()
    except ConnectionError:
        pass
    except Exception:
        sys.excepthook(*sys.exc_info())  # the parent reads stderr
    finally:
        for worker_id in list(server.running_pids):
            server.kill(worker_id)
        server.reap()
        remove_scratch(root)
        os._exit(0)


class _Server:
    def __init__(self, control: socket.socket, root: str) -> None:
        self.control, self.root = control, root
        self.files_directory = f"{root}/files"
        self.pid = os.getpid()
        self.sandbox: Sandbox | None = None
        self.running_pids: dict[int, int] = {}
        self.killed_pids: dict[int, int] = {}

    def start(self, preload: list[str], protect: list[str] | None) -> None:
        main_loop.preload_modules(preload)
        threading.stack_size(_THREAD_STACK_BYTES)
        sandbox_error = ""
        if protect is not None:
            try:
                self.sandbox = Sandbox(protect, self.files_directory)
                self._test_sandbox(self.sandbox)
                install_thread_semaphores()
            except SandboxUnavailable as error:
                self.sandbox, sandbox_error = None, str(error)
        gc.freeze()
        gc.enable()
        self.control.send(main_loop.encode_handshake(sandbox_error=sandbox_error))

    def _test_sandbox(self, sandbox: Sandbox) -> None:
        reader, writer = os.pipe()
        scratch_directory = f"{self.root}/0"
        os.mkdir(scratch_directory, 0o700)
        if (pid := os.fork()) == 0:
            try:
                sandbox.enter(scratch_directory)
                sandbox.install_seccomp_filter()
            except Exception as error:
                os.write(writer, str(error).encode(errors="replace"))
            finally:
                os._exit(0)
        os.close(writer)
        with open(reader, "rb") as pipe:
            sandbox_error = pipe.read().decode()
        self.killed_pids[0] = pid
        if sandbox_error:
            raise SandboxUnavailable(sandbox_error)

    def serve(self) -> None:
        while True:
            message, descriptors, _, _ = socket.recv_fds(self.control, 4096, 1)
            if not message:
                return
            match msgpack.decode(message):
                case ["fork", worker_id, memory_mb, modules]:
                    self._fork(worker_id, descriptors[0], memory_mb, modules)
                case ["kill", worker_id]:
                    self.kill(worker_id)
                    if descriptors:  # the grader requests the exit code
                        os.write(descriptors[0], str(self.reap(worker_id)).encode())
            for descriptor in descriptors:
                os.close(descriptor)
            self.reap(wait=False)

    def _fork(self, worker_id: int, channel: int, memory_mb: int, modules: list[str]) -> None:
        try:
            for module in modules:
                importlib.import_module(module)
                gc.freeze()  # or each worker would copy the pages that its first collection visits
        except Exception as error:
            with suppress(OSError), open(channel, "wb", closefd=False) as replies:
                protocol.write_frame(replies, main_loop.encode_handshake(error))
            return
        scratch_directory = f"{self.root}/{worker_id}"
        if pid := os.fork():
            self.running_pids[worker_id] = pid
            return

        def set_up() -> None:
            _set_limits(memory_mb)
            if self.sandbox:
                self.sandbox.enter(scratch_directory)
            else:
                os.setpgid(0, 0)  # unsandboxed code can fork, so its group is killed
            # After entering, because a change of user clears it.
            libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
            if os.getppid() != self.pid:
                os._exit(0)
            if self.sandbox:
                self.sandbox.install_seccomp_filter()

        self.control.close()
        requests, replies = open(channel, "rb"), open(channel, "wb")  # noqa: SIM115
        main_loop.run_worker(
            requests,
            replies,
            scratch_directory,
            set_up,
            is_sandboxed=bool(self.sandbox),
            files_directory=self.files_directory,
        )

    def kill(self, worker_id: int) -> None:
        if pid := self.running_pids.pop(worker_id, None):
            os.kill(pid, signal.SIGKILL)
            if not self.sandbox:
                with suppress(ProcessLookupError):
                    os.killpg(pid, signal.SIGKILL)
            self.killed_pids[worker_id] = pid

    def reap(self, only_id: int | None = None, wait: bool = True) -> int:
        """Reap killed workers and remove their scratch directories. Returns the last exit code."""
        status = 0
        for worker_id in (
            list(self.killed_pids) if only_id is None else self.killed_pids.keys() & {only_id}
        ):
            reaped_pid, status = os.waitpid(self.killed_pids[worker_id], 0 if wait else os.WNOHANG)
            if reaped_pid:
                del self.killed_pids[worker_id]
                remove_scratch(f"{self.root}/{worker_id}")
        return os.waitstatus_to_exitcode(status)


def _set_limits(memory_mb: int) -> None:
    with open("/proc/self/statm", "rb", buffering=0) as statm:
        mapped_bytes = int(statm.read(64).split()[0]) * resource.getpagesize()
    for limit, value in (
        (resource.RLIMIT_AS, mapped_bytes + memory_mb * 2**20),
        (resource.RLIMIT_FSIZE, MAX_FILE_BYTES),
        (resource.RLIMIT_NOFILE, MAX_OPEN_FILE_COUNT),
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError):  # the hard limit is already lower
            resource.setrlimit(limit, (value, value))
