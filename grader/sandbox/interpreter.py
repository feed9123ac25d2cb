"""Starts the Python process of a fork server or a worker.

It imports little, so that a command can start the fork server before its own imports.
"""

import atexit
import os
import socket
import subprocess
import sys
from typing import Any

import grader
from grader.sandbox.threads import ONE_THREAD

_ServerProcess = tuple[socket.socket, "subprocess.Popen[bytes]"]  # with its control socket
_INHERITED_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_", "OPENBLAS_", "CONDA_DLL_")
# Each further malloc arena would take 64 MB of a threaded program's address space limit.
_FIXED_VARIABLES = ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"}
# The counterpart of a new session on Windows: the console's Ctrl-C does not reach the process.
_CREATION_FLAGS = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
_BOOTSTRAP = """\
import gc, sys
gc.disable()
sys.path.insert(0, {package_parent!a})
import grader
del sys.path[0]
sys.path += [entry for entry in {search_path!a} if entry not in sys.path]
from grader.sandbox.worker.{module} import main
main(*{arguments!a})
"""
_prestarted: list[_ServerProcess] = []


def uses_fork_server() -> bool:
    return sys.platform == "linux" and not os.environ.get("GRADER_PORTABLE")


def start_python(
    module: str, arguments: tuple[object, ...], **options: Any
) -> "subprocess.Popen[bytes]":
    """Run `module.main(*arguments)` in a new interpreter that inherits no secrets."""
    environment = {k: v for k, v in os.environ.items() if k.startswith(_INHERITED_VARIABLES)}
    # Libraries come from the parent's sys.path, but never from its working directory.
    working_directory = os.getcwd()
    search_path = [entry for entry in map(os.path.abspath, sys.path) if entry != working_directory]
    package_parent = os.path.dirname(os.path.abspath(grader.__path__[0]))
    code = _BOOTSTRAP.format(
        package_parent=package_parent,
        search_path=[*search_path, package_parent],
        module=module,
        arguments=arguments,
    )
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code],
        env=environment | _FIXED_VARIABLES,
        stderr=subprocess.PIPE,
        start_new_session=True,  # so that it outlives a killed grader, and cleans up
        creationflags=_CREATION_FLAGS,
        **options,
    )


def acquire_server_process() -> _ServerProcess:
    """A fork server that imports NumPy, and then waits for its configuration."""
    if _prestarted:
        return _prestarted.pop()
    control, server_socket = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    with server_socket:
        return control, start_python(
            "fork_server",
            (server_socket.fileno(),),
            pass_fds=[server_socket.fileno()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            cwd="/",
        )


def prestart_server_process() -> None:
    """Start now the process that the next `acquire_server_process` returns."""
    if uses_fork_server():
        _prestarted.append(acquire_server_process())
        atexit.register(_kill_unused_process)


def _kill_unused_process() -> None:
    for control, process in _prestarted:
        with control, process:
            process.kill()
