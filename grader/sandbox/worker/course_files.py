"""Makes the course's data files and support modules appear in a worker's directory."""

import builtins
import errno
import functools
import io
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from grader.sandbox import scratch

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_TRUNC


def link_course_files(files: Mapping[str, str], files_directory: str, is_sandboxed: bool) -> None:
    """Link each path in `files` to the copy in `files_directory` that its checksum names."""
    if not files:
        return
    create_link = os.link if scratch.USES_HARD_LINKS else os.symlink
    # The course's own paths come last in `files`. A student's alias may collide with them.
    for path, checksum in reversed(list(files.items())):
        target = os.path.join(files_directory, checksum)
        os.stat(target)
        with suppress(FileExistsError, NotADirectoryError):
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            create_link(target, path)
    sys.path.insert(0, os.getcwd())
    sys.dont_write_bytecode = True
    _PathRedirector(files, files_directory).install_wrappers()
    if not is_sandboxed:
        _reject_writes([os.stat(os.path.join(files_directory, name)) for name in files.values()])


def _split_path(path: str) -> list[str]:
    """The components of `path`, last first, whichever system it was written for."""
    return path.lower().replace("\\", "/").split("/")[::-1]


def _count_shared_components(first_path: str, second_path: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, _split_path(first_path), _split_path(second_path))))


class _PathRedirector:
    """Makes the linked `files` behave as the student's own copies do, on Colab or elsewhere."""

    def __init__(self, files: Mapping[str, str], files_directory: str) -> None:
        self._targets = {
            os.path.abspath(path): os.path.join(files_directory, checksum)
            for path, checksum in files.items()
        }
        self._unwritten_links = set(self._targets)
        self._links_by_name: dict[str, list[str]] = {}
        for link in self._targets:
            self._links_by_name.setdefault(_split_path(link)[0], []).append(link)

    def install_wrappers(self) -> None:
        builtins.open = io.open = self._wrap_function(builtins.open)
        os.stat = self._wrap_function(os.stat)  # for `exists` and `getsize`
        if datasource := sys.modules.get("numpy.lib._datasource"):  # for `loadtxt` and `genfromtxt`
            vars(datasource)["open"] = self._wrap_function(datasource.open)

    def _wrap_function(self, function: Callable[..., Any]) -> Any:
        """`function` takes a path, and then perhaps the mode in which to open it."""

        @functools.wraps(function)
        def call_with_redirection(*arguments: Any, **keywords: Any) -> Any:
            if arguments and isinstance(arguments[0], str | os.PathLike):
                mode = arguments[1] if len(arguments) > 1 else keywords.get("mode", "r")
                if set(str(mode)) <= set("rbt"):
                    arguments = (
                        self._find_link(os.fsdecode(arguments[0])) or arguments[0],
                        *arguments[1:],
                    )
                else:
                    self._detach_link(os.path.abspath(arguments[0]), keeps_content="w" not in mode)
            return function(*arguments, **keywords)

        return call_with_redirection

    def _find_link(self, path: str) -> str | None:
        """The course file that shares most trailing components with `path`, if only one does."""
        name = _split_path(path)[0]
        links = self._links_by_name.get(name)
        if not links or name.endswith(".py") or _is_local_file(path):
            return None
        lengths = {link: _count_shared_components(path, link) for link in links}
        best = [link for link in links if lengths[link] == max(lengths.values())]
        return best[0] if len({self._targets[link] for link in best}) == 1 else None

    def _detach_link(self, path: str, *, keeps_content: bool) -> None:
        """Replace the link at `path`, so that a write changes only this worker's copy."""
        if path in self._unwritten_links:
            self._unwritten_links.remove(path)
            with suppress(FileNotFoundError):
                scratch.remove_file(path)
                if keeps_content:
                    shutil.copyfile(self._targets[path], path)


def _is_local_file(path: str) -> bool:
    """Whether `path` exists in the worker's directory or in a library, which are on `sys.path`."""
    directories = tuple(os.path.join(directory, "") for directory in sys.path if directory)
    return os.path.abspath(path).startswith(directories) and os.access(path, os.F_OK)


def _reject_writes(statuses: list[os.stat_result]) -> None:
    """All workers share the files with these `statuses`.

    Their read-only mode does not stop root, and on Windows, removing a link to one clears it.
    """

    def check_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int) and arguments[2] & _WRITE_FLAGS:
            path = os.fsdecode(arguments[0])
            if os.path.exists(path) and any(os.path.samestat(os.stat(path), s) for s in statuses):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)

    sys.addaudithook(check_event)
