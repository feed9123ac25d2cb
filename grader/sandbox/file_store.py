"""Stores the course's files once for all the workers of a pool, which cannot read the course."""

import os
import shutil
import threading
from collections.abc import Mapping
from pathlib import Path

from grader.assignment.course import require_intact_file


class FileStore:
    """Thread-safe. A stored file is read-only, and is named after its checksum."""

    def __init__(self) -> None:
        self._sources: dict[str, Path] = {}  # by checksum
        self._lock = threading.Lock()

    def add_files(self, source_directory: str, files: Mapping[str, str]) -> None:
        """`files` holds a checksum by each path in `source_directory`."""
        with self._lock:
            self._sources |= {sha: Path(source_directory, name) for name, sha in files.items()}

    def copy_missing_files(self, files_directory: str) -> None:
        """Raises UsageError if a source is missing or does not match its checksum."""
        with self._lock:
            for checksum, source in self._sources.items():
                if not (target := Path(files_directory, checksum)).exists():
                    require_intact_file(source, checksum)
                    os.makedirs(files_directory, exist_ok=True)
                    partial = shutil.copyfile(source, target.with_suffix(".partial"))
                    partial.chmod(0o444)
                    partial.replace(target)
