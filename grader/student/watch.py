"""Watches a submission for changes, for `grader check --watch`."""

import os
import threading
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from grader.student.check import Checker
from grader.student.reading import read_submission
from grader.submission.files.filenames import get_base_name, is_code
from grader.submission.records import Upload

_QUIET_PERIOD_MS = 10  # an editor's save is a burst of writes and renames
_MAX_DEBOUNCE_MS = 60  # so that a file that is written continuously cannot delay a check for ever
_POLL_INTERVAL_MS = 500


def watch_saves(path: Path, checker: Checker) -> Generator[Upload, None, None]:
    """Yield the submission at `path` now and after each save. A save interrupts `checker`."""
    pending: list[Upload | Exception] = []
    condition, stop_event = threading.Condition(), threading.Event()

    def publish(item: Upload | Exception) -> None:
        with condition:
            pending[:] = [item]
            checker.interrupt()
            condition.notify()

    def run_watcher() -> None:
        try:
            for upload in _read_on_change(path, stop_event):
                publish(upload)
        except Exception as error:
            publish(error)

    watcher = threading.Thread(target=run_watcher, daemon=True)
    watcher.start()
    try:
        while True:
            with condition:
                while not pending:
                    condition.wait(0.5)  # on Windows, Ctrl-C interrupts only a timed wait
                item = pending.pop()
                checker.resume()
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        stop_event.set()
        watcher.join()


def _read_on_change(path: Path, stop_event: threading.Event) -> Iterator[Upload]:
    # The directory is watched, since an editor that saves by renaming replaces the file itself.
    events = watchfiles.watch(
        path if path.is_dir() else path.parent,
        watch_filter=lambda _, file: is_code(file) or Path(file).name == path.name,
        recursive=path.is_dir(),
        step=_QUIET_PERIOD_MS,
        debounce=_MAX_DEBOUNCE_MS,
        rust_timeout=_POLL_INTERVAL_MS,  # covers a save made before the watch began
        yield_on_timeout=True,
        stop_event=stop_event,
        ignore_permission_denied=True,
    )
    previous_code_files = None
    changed_names: set[str] = set()
    while not stop_event.is_set():
        upload = None
        with suppress(OSError):  # an editor is replacing the file
            upload = read_submission(path) if path.exists() else None
        if upload:
            code_files = [file for file in upload.files if is_code(file.name)]
            if code_files != previous_code_files or any(
                get_base_name(file.name) in changed_names for file in code_files
            ):
                previous_code_files = code_files
                yield upload
        changed_names = {os.path.basename(file) for _, file in next(events, ())}
