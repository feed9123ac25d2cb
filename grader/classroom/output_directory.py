"""The output directory: atomic writes that never replace a file which someone else wrote."""

import errno
import hashlib
import itertools
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from grader.classroom.hashing import HASH_LENGTH, compute_hash
from grader.classroom.store import Store
from grader.errors import UsageError

STORE_DIRECTORY = "grader-store"
SUMMARY_FILES = ("results.json", "grades.csv", "files.csv", "index.html")
_RESUME_HINT = "then run the same command again: it resumes where it stopped."
_WRITE_ERROR_CODES = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
)
_LOCK_ERROR_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)


class OutputDirectory:
    """Paths are relative to `root`, with forward slashes."""

    def __init__(self, root: Path, store: Store, *, is_external: bool = False) -> None:
        """If `is_external`, `root` does not hold `store`, which records its files by full path."""
        self.root = root
        self.store = store
        self.backup_paths: list[Path] = []  # where outputs that someone had edited were moved
        self._key_prefix = f"{root.resolve().as_uri()}/" if is_external else ""
        self._temporary_prefix = ".grader-" if is_external else f"{STORE_DIRECTORY}/"

    def acquire_class_lock(self) -> AbstractContextManager[object]:
        """Wait for the lock on the class-wide files, which excludes other threads and processes."""
        return FileLock(self.root / STORE_DIRECTORY / "class.lock").acquire(poll_interval=0.005)

    def has_files(self, hashes: dict[str, str]) -> bool:
        """Return whether each path in `hashes` exists and has that content hash."""
        return all(self.hash_file(path) == expected for path, expected in hashes.items())

    def replace_files(
        self, old_paths: Iterable[str], files: dict[str, bytes], is_current: Callable[[], bool]
    ) -> dict[str, str] | None:
        """Replace `old_paths` with `files`, and return their content hashes by path.

        Returns None, and writes nothing, unless `is_current()`. The store's write lock is held from
        that call until the files are written, so that no edit comes between.
        """
        hashes = {path: compute_hash(data) for path, data in files.items()}
        changed = [path for path in files if self._prepare_overwrite(path, hashes[path])]
        # Recorded first, so that a killed run still recognises its own files afterwards.
        self.store.add_written_hashes({self._key_prefix + path: hashes[path] for path in changed})
        temporary_path = self._temporary_prefix + "partial"
        with self.store.transaction(durable=False):
            if not is_current():
                return None
            for path in set(old_paths).difference(files):
                self.remove_file(path)
            for path in changed:
                with open(self._resolve_path(temporary_path), "wb") as file:
                    file.write(files[path])
                self._move_file(temporary_path, path)
        return hashes

    @contextmanager
    def create_file(self, path: str) -> Iterator[BinaryIO]:
        """Open `path` for content too large for memory."""
        temporary_path = self._temporary_prefix + "large"
        try:
            with open(self._resolve_path(temporary_path), "wb") as file:
                yield file
            new_hash = self.hash_file(temporary_path) or ""
            if self._prepare_overwrite(path, new_hash):
                self.store.add_written_hashes({self._key_prefix + path: new_hash})
                self._move_file(temporary_path, path)
        finally:
            with suppress(FileNotFoundError):
                os.remove(self._resolve_path(temporary_path))

    def write_chunks(self, path: str, chunks: Iterable[bytes]) -> None:
        with self.create_file(path) as file:
            file.writelines(chunks)

    def remove_file(self, path: str) -> None:
        """Remove `path` and the directories that this empties, unless someone has edited it."""
        content_hash = self.hash_file(path)
        if content_hash and self.store.has_written(self._key_prefix + path, content_hash):
            os.remove(self._resolve_path(path))
            with suppress(OSError):
                while path := path.rpartition("/")[0]:
                    os.rmdir(self._resolve_path(path))

    def _resolve_path(self, path: str) -> str:
        # Names are UTF-8 on disk whatever the locale, as the links to them are.
        return os.path.join(self.root, os.fsdecode(path.encode()))

    def hash_file(self, path: str) -> str | None:
        try:
            with open(self._resolve_path(path), "rb") as file:
                hasher = hashlib.sha256()
                while chunk := file.read(1 << 16):
                    hasher.update(chunk)
                return hasher.hexdigest()[:HASH_LENGTH]
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _prepare_overwrite(self, path: str, new_hash: str) -> bool:
        """Back `path` up if it was edited. Return False if it already has `new_hash`."""
        old_hash = self.hash_file(path)
        if old_hash is None or old_hash == new_hash:
            return old_hash is None
        if self.store.has_written(self._key_prefix + path, old_hash):
            return True
        if not self.store.has_written(self._key_prefix + path):
            raise _make_overwrite_error(Path(self._resolve_path(path)))
        if old_hash != compute_hash(b""):  # a power cut can empty a file
            candidates = (
                Path(self._resolve_path(f"edited/{index}/{path}")) for index in itertools.count(1)
            )
            backup_path = next(candidate for candidate in candidates if not candidate.exists())
            backup_path.parent.mkdir(parents=True, exist_ok=True)
            os.rename(self._resolve_path(path), backup_path)
            self.backup_paths.append(backup_path)
        return True

    def _move_file(self, temporary_path: str, path: str) -> None:
        target = self._resolve_path(path)
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.replace(self._resolve_path(temporary_path), target)


@contextmanager
def open_output_directory(
    root: Path, *, create: bool = False, lock: bool = True
) -> Iterator[OutputDirectory]:
    """Open `root` and its store, which may be new if `create`.

    Only one `grade` or `export` runs at a time, and holds the `lock` to do so.
    """
    database_path = root / STORE_DIRECTORY / "results.sqlite"
    with translate_storage_errors(root), ExitStack() as stack:
        if not database_path.exists():
            if not create:
                raise UsageError(
                    f"{root} holds no results. Give the --out directory of grader grade."
                )
            if root.exists() and not root.is_dir():
                raise UsageError(f"{root} is a file. --out needs a directory.")
            for name in SUMMARY_FILES:
                if os.path.lexists(root / name) and not database_path.exists():
                    raise _make_overwrite_error(root / name)
            database_path.parent.mkdir(parents=True, exist_ok=True)
        if lock:
            try:
                stack.enter_context(FileLock(root / STORE_DIRECTORY / "lock", timeout=0))
            except Timeout:
                raise _make_lock_error(root) from None
        yield OutputDirectory(root, stack.enter_context(closing(Store(database_path))))


@contextmanager
def translate_storage_errors(root: Path) -> Iterator[None]:
    """Raise a UsageError that names the cause of a database or file error under `root`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in _LOCK_ERROR_CODES:
            raise _make_lock_error(root) from error
        if primary_code in _WRITE_ERROR_CODES:
            raise UsageError(
                f"Cannot save to {root}: {error}. Check that it is writable, on a local disk "
                f"with free space, {_RESUME_HINT}"
            ) from error
        raise UsageError(
            f"The results in {root / STORE_DIRECTORY} are damaged ({error}). Grade into a new "
            "--out directory, and copy adjustments.csv there."
        ) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise UsageError(
                f"Cannot save to {root}: {error.strerror}. Free some space, {_RESUME_HINT}"
            ) from error
        raise UsageError(
            f"Cannot use {error.filename2 or error.filename or root}: {error.strerror or error}. "
            f"If it is open in another program, close it, {_RESUME_HINT}"
        ) from error


def _make_lock_error(root: Path) -> UsageError:
    return UsageError(f"Another grader is using {root}. Wait for it to finish.")


def _make_overwrite_error(path: Path) -> UsageError:
    return UsageError(
        f"grader did not write {path}, and will not replace it. Move it, or choose another --out."
    )
