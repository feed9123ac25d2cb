"""A worker's scratch directory: its quota, and its removal."""

import errno
import itertools
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

MAX_FILE_BYTES = 64 * 2**20
MAX_SCRATCH_BYTES = 128 * 2**20
MAX_SCRATCH_FILE_COUNT = 10_000
MAX_OPEN_FILE_COUNT = 256
MIN_FREE_BYTES = 8 * 2**20  # a file system with less than this for one submission is full
USES_HARD_LINKS = sys.platform == "win32"  # to course files: a symbolic link needs privileges there
STOP_FILENAME = ".grader-stop"  # stands in for SIGTERM, which a Windows process cannot handle


class Usage(NamedTuple):
    byte_count: int
    file_count: int

    @property
    def exceeds_quota(self) -> bool:
        return self.byte_count > MAX_SCRATCH_BYTES or self.file_count > MAX_SCRATCH_FILE_COUNT


def measure_usage(directory: str, open_files: Iterable[os.stat_result]) -> Usage:
    """The usage of `directory` and of the unlinked `open_files`, counted up to the quota."""
    unlinked = {s.st_ino: s for s in open_files if stat.S_ISREG(s.st_mode) and not s.st_nlink}
    statuses = itertools.chain(unlinked.values(), _stat_tree(directory))
    try:
        sizes = [s.st_size for s in itertools.islice(statuses, MAX_SCRATCH_FILE_COUNT + 1)]
    except OSError as error:
        # A subdirectory that is unreadable, or too deep, could hide any amount.
        is_hidden = error.errno in (errno.EACCES, errno.ENAMETOOLONG)
        return Usage(0, MAX_SCRATCH_FILE_COUNT + 1 if is_hidden else 0)
    return Usage(sum(sizes), len(sizes))


def _stat_tree(directory: str) -> Iterator[os.stat_result]:
    pending = [directory]
    for current in pending:
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(current) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):  # the worker is still running
                    status = os.lstat(entry.path)
                    if not (USES_HARD_LINKS and status.st_nlink > 1):
                        yield status
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)


def stat_open_files(pid: int) -> Iterator[os.stat_result]:
    """The open files of process `pid`. Empty on a system without /proc."""
    with suppress(OSError):
        for descriptor in os.listdir(f"/proc/{pid}/fd"):
            with suppress(OSError):
                yield os.stat(f"/proc/{pid}/fd/{descriptor}")


def stat_own_open_files() -> Iterator[os.stat_result]:
    for descriptor in range(MAX_OPEN_FILE_COUNT):
        with suppress(OSError):
            yield os.fstat(descriptor)


def find_unlinked_mappings(pid: int, directory: str) -> set[int]:
    """The inodes of the files unlinked from `directory` that process `pid` has memory-mapped."""
    with suppress(OSError), open(f"/proc/{pid}/maps", "rb") as maps:
        prefix = os.fsencode(directory) + b"/"
        lines = (line for line in maps if line.endswith(b" (deleted)\n") and prefix in line)
        return {int(line.split()[4]) for line in lines}
    return set()


def remove_scratch(directory: str) -> None:
    """Unlike shutil.rmtree, handles any depth and unreadable subdirectories of `directory`."""
    with suppress(OSError):
        os.rmdir(directory)
        return
    unused_paths = (os.path.join(directory, f".{os.getpid()}-{n}") for n in itertools.count())
    pending = [directory]
    with suppress(OSError):
        for current in pending:
            entries = list(os.scandir(current))
            # Files first: on a full disk, a rename may need the space that they free.
            for entry in sorted(entries, key=lambda entry: entry.is_dir(follow_symlinks=False)):
                if entry.is_dir(follow_symlinks=False):
                    # Moved to the top level, so that no path exceeds PATH_MAX.
                    os.chmod(entry.path, 0o700)
                    pending.append(next(unused_paths))
                    os.rename(entry.path, pending[-1])
                else:
                    remove_file(entry.path)
        for current in reversed(pending):
            os.rmdir(current)


def remove_file(path: str) -> None:
    try:
        os.unlink(path)
    except PermissionError:
        if sys.platform != "win32":
            raise
        os.chmod(path, stat.S_IWRITE)  # Windows does not remove a read-only file
        os.unlink(path)
