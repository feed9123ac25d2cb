"""Detects a worker that exceeds its limits. Time spent waiting for a CPU is not counted."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from grader.sandbox import scratch

POLL_SECONDS = 0.05
_GRACE_POLL_COUNT = 10  # between SIGTERM, on which a worker reports its stack, and SIGKILL
_MAPPING_POLL_INTERVAL = 5  # reading a process's memory map takes about a millisecond
_LIBRARY_MEMORY_BYTES = 200 * 2**20

Violation = Literal["computing", "waiting", "memory"]


class ResourceMonitor:
    """The time and memory limits on one reply. `poll` is called until the reply arrives."""

    def __init__(
        self, pid: int, scratch_directory: str, timeout_seconds: float, memory_mb: int
    ) -> None:
        self.violation: Violation | None = None
        self._pid, self._timeout_seconds = pid, timeout_seconds
        self._scratch_directory = scratch_directory
        self._max_memory_bytes = memory_mb * 2**20 + _LIBRARY_MEMORY_BYTES
        self._poll_count = self._grace_poll_count = self._idle_poll_count = 0
        self._first_cpu_seconds = self._last_cpu_seconds = -1.0

    def poll(self) -> None:
        self._poll_count += 1
        if self._poll_count == 1:  # nearly every reply arrives before a second poll
            return
        import psutil

        with suppress(psutil.Error):
            process = psutil.Process(self._pid)
            if self.violation:
                self._grace_poll_count += 1
                if self._grace_poll_count > _GRACE_POLL_COUNT:
                    process.kill()
                return
            with process.oneshot():
                cpu_seconds, status = sum(process.cpu_times()[:2]), process.status()
                memory_bytes = process.memory_info().rss
            # Only Linux distinguishes a sleeping process from one that waits for a CPU.
            is_runnable = sys.platform == "linux" and status in ("running", "disk-sleep")
            self._check_limits(cpu_seconds, is_runnable, memory_bytes)
            if self.violation and sys.platform == "win32":
                with suppress(OSError):
                    Path(self._scratch_directory, scratch.STOP_FILENAME).touch()
            elif self.violation:
                process.terminate()

    def _check_limits(self, cpu_seconds: float, is_runnable: bool, memory_bytes: int) -> None:
        if self._first_cpu_seconds < 0:
            self._first_cpu_seconds = cpu_seconds
        self._idle_poll_count += cpu_seconds == self._last_cpu_seconds and not is_runnable
        self._last_cpu_seconds = cpu_seconds
        if memory_bytes > self._max_memory_bytes:
            self.violation = "memory"
        elif cpu_seconds - self._first_cpu_seconds > self._timeout_seconds:
            self.violation = "computing"
        elif self._idle_poll_count * POLL_SECONDS > self._timeout_seconds + 1:
            self.violation = "waiting"


class QuotaMonitor:
    """The scratch quota, over a worker's lifetime: its threads can write between requests."""

    def __init__(self, pid: int, scratch_directory: str) -> None:
        self.exceeded = False
        self._pid, self._scratch_directory = pid, scratch_directory
        self._poll_count = 0

    def poll(self) -> None:
        self._poll_count += 1
        if not self.exceeded and self._measure_usage().exceeds_quota:
            import psutil

            self.exceeded = True
            with suppress(psutil.Error):
                psutil.Process(self._pid).kill()

    def _measure_usage(self) -> scratch.Usage:
        pid, directory = self._pid, self._scratch_directory
        open_files = list(scratch.stat_open_files(pid))
        usage = scratch.measure_usage(directory, open_files)
        if self._poll_count % _MAPPING_POLL_INTERVAL:
            return usage
        # The size of a file that only a mapping keeps alive is unknown, so assume the maximum.
        inodes = scratch.find_unlinked_mappings(pid, directory)
        inodes -= {status.st_ino for status in open_files}
        if inodes:  # it may have opened or closed files since the first listing
            inodes -= {status.st_ino for status in scratch.stat_open_files(pid)}
            inodes &= scratch.find_unlinked_mappings(pid, directory)
        return usage._replace(byte_count=usage.byte_count + len(inodes) * scratch.MAX_FILE_BYTES)
