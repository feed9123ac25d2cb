"""A worker that is a subprocess, on a platform without a fork server."""

import gc
import os
import signal
import threading
import time
from typing import NoReturn

import psutil

from grader.sandbox.scratch import STOP_FILENAME, measure_usage, remove_scratch, stat_own_open_files
from grader.sandbox.worker import main_loop

_POLL_SECONDS = 0.1


def main(
    parent_pid: int, scratch_directory: str, files_directory: str, preload: list[str]
) -> NoReturn:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # a library that prints on import must not corrupt the handshake
    parent = psutil.Process(parent_pid)

    def exit_with_parent() -> None:
        parent.wait()
        os.chdir(os.path.dirname(scratch_directory))  # Windows does not remove a working directory
        remove_scratch(scratch_directory)
        os._exit(0)

    def stop_on_request_or_quota() -> None:
        """Without /proc, the parent cannot see this process's unlinked files."""
        while not (
            os.path.exists(os.path.join(scratch_directory, STOP_FILENAME))
            or measure_usage(scratch_directory, stat_own_open_files()).exceeds_quota
        ):
            time.sleep(_POLL_SECONDS)
        signal.raise_signal(signal.SIGTERM)

    def set_up() -> None:
        # Windows reads these instead of HOME and TMPDIR.
        os.environ.update(dict.fromkeys(("USERPROFILE", "TEMP", "TMP"), scratch_directory))
        main_loop.preload_modules(preload)
        gc.enable()
        threading.Thread(target=stop_on_request_or_quota, daemon=True).start()

    threading.Thread(target=exit_with_parent, daemon=True).start()
    main_loop.run_worker(
        requests,
        replies,
        scratch_directory,
        set_up,
        is_sandboxed=False,
        files_directory=files_directory,
    )
