"""Reading a file, directory or zip into an `Upload`. Nothing is ever extracted to disk."""

import io
import os
import re
import stat
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import UsageError
from grader.submission import limits
from grader.submission.files import filenames
from grader.submission.files.path_names import (
    PathNamer,
    decode_disk_name,
    get_display_name,
    is_altered,
    name_zip_entries,
)
from grader.submission.limits import LimitExceeded, format_megabytes
from grader.submission.records import File, Upload

TOO_LARGE = "it is too large to keep, and is not code"
_LINK_REASON = "it is a link, and links are not followed"
_DAMAGED_ZIP_REASON = "it is damaged, or is not a zip file"
# Marks a virtual environment, unless code lies right beside it, as it does after `venv .`.
_ENVIRONMENT = re.compile(r"(.+?)/(?:pyvenv\.cfg|conda-meta)(?:/|$)")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


class Member(Struct, frozen=True):
    """A file in a directory or zip. `read` raises OSError, with the reason, if it is unreadable."""

    name: str
    size: int
    read: Callable[[], bytes]
    upload_index: int = 0  # see `File`


def read_path(path: Path) -> Upload:
    """Read one student's file, directory or zip at `path`."""
    try:
        if path.is_dir():
            return read_members(_walk_directory(path))
        if path.suffix.lower() == ".zip" and path.is_file():
            with list_members(path) as members:
                return read_members(members)
        return read_members([_make_file_member(get_display_name(path), path, path.stat())])
    except OSError as error:
        return Upload(
            rejection_reason=f"{get_display_name(path)} could not be read: "
            f"{_describe_error(error)}."
        )
    except UsageError as error:
        return Upload(rejection_reason=str(error))


def read_members(members: Iterable[Member]) -> Upload:
    """Read one student's `members`, within the limits."""
    reader = _UploadReader()
    try:
        reader.add_members(members, depth=0)
    except LimitExceeded as error:
        return Upload(rejection_reason=f"The submission was not read because {error}.")
    files = tuple(reader.files[name] for name in sorted(reader.files))
    return Upload(files, tuple(sorted(reader.skipped)))


@contextmanager
def list_members(path: Path) -> Iterator[list[Member]]:
    """List the directory or zip at `path` by name. Raises UsageError for an unreadable zip."""
    if path.is_dir():
        yield sorted(_walk_directory(path), key=_get_name)
        return
    try:
        archive = zipfile.ZipFile(path)
    except _ZIP_ERRORS as error:
        reason = getattr(error, "strerror", None) or _DAMAGED_ZIP_REASON
        raise UsageError(f"{get_display_name(path)} could not be opened: {reason}.") from error
    with archive:
        yield _list_zip_members(archive)


def list_zip_paths(path: Path) -> list[str]:
    """Name every entry of the zip at `path` as `list_members` does, directories included."""
    with zipfile.ZipFile(path) as archive:
        return list(name_zip_entries(archive))


class _UploadReader:
    def __init__(self) -> None:
        self.files: dict[str, File] = {}
        self.skipped: list[tuple[str, str]] = []
        self.file_count = self.code_file_count = self.code_bytes = self.data_bytes = 0

    def add_members(self, members: Iterable[Member], depth: int) -> None:
        # Every limit is checked against the listing, before anything in it is read.
        accepted_members = [
            self._check_limits(member)
            for member in members
            if not filenames.is_ignored(member.name)
        ]
        for member in sorted(accepted_members, key=_get_name):
            try:
                if _is_zip(member.name):
                    self._read_nested_zip(member, depth + 1)
                elif filenames.is_code(member.name) or self._reserve_data_bytes(member):
                    self.files[member.name] = File(member.name, member.read(), member.upload_index)
                else:
                    self.skipped.append((member.name, TOO_LARGE))
            except OSError as error:
                self.skipped.append((member.name, _describe_error(error)))

    def _check_limits(self, member: Member) -> Member:
        is_code = filenames.is_code(member.name)
        self.file_count += 1
        self.code_file_count += is_code
        if is_code or _is_zip(member.name):
            self.code_bytes += member.size
        if self.file_count > limits.MAX_FILE_COUNT:
            raise LimitExceeded(f"it holds more than {limits.MAX_FILE_COUNT:,} files")
        if self.code_file_count > limits.MAX_CODE_FILE_COUNT:
            raise LimitExceeded(f"it holds more than {limits.MAX_CODE_FILE_COUNT:,} code files")
        if member.name.count("/") > limits.MAX_DIRECTORY_DEPTH:
            raise LimitExceeded(
                f"its directories are nested more than {limits.MAX_DIRECTORY_DEPTH} deep"
            )
        if (
            is_code
            and not filenames.is_notebook(member.name)
            and member.size > limits.MAX_SOURCE_BYTES
        ):
            raise LimitExceeded(
                f"{member.name} is larger than {format_megabytes(limits.MAX_SOURCE_BYTES)}"
            )
        if self.code_bytes > limits.MAX_TOTAL_BYTES:
            raise LimitExceeded(
                f"its code and zips come to more than {format_megabytes(limits.MAX_TOTAL_BYTES)}"
            )
        return member

    def _reserve_data_bytes(self, member: Member) -> bool:
        if member.size > min(
            limits.MAX_DATA_FILE_BYTES, limits.MAX_TOTAL_DATA_BYTES - self.data_bytes
        ):
            return False
        self.data_bytes += member.size
        return True

    def _read_nested_zip(self, member: Member, depth: int) -> None:
        if depth > limits.MAX_ZIP_DEPTH:
            raise LimitExceeded(f"its zips are nested more than {limits.MAX_ZIP_DEPTH} deep")
        data = member.read()
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS as error:
            raise OSError(_DAMAGED_ZIP_REASON) from error
        with archive:
            entries = _list_zip_members(archive, prefix=member.name + "/")
            self.add_members(
                (replace(entry, upload_index=member.upload_index) for entry in entries), depth
            )


def _walk_directory(root: Path) -> Iterator[Member]:
    """Yield the files below `root` lazily, so that a limit can stop the walk."""
    namer = PathNamer()
    pending = [("", os.fspath(root))]
    while pending:
        prefix, directory = pending.pop()
        try:
            with os.scandir(directory) as listing:
                entries = [(entry, entry.stat(follow_symlinks=False)) for entry in listing]
        except OSError as error:
            name = namer.assign_name(prefix).rstrip("/") or get_display_name(root)
            yield _make_unreadable_member(name, _describe_error(error))
            continue
        names = [prefix + entry.name for entry, _ in entries]
        if any(map(_ENVIRONMENT.match, names)) and not any(map(filenames.is_code, names)):
            continue
        entries.sort(key=lambda pair: (is_altered(pair[0].name), pair[0].name))
        for entry, status in entries:
            path = prefix + decode_disk_name(entry.name)
            if _is_link(status):
                yield _make_unreadable_member(namer.assign_name(path) or "_", _LINK_REASON)
            elif not stat.S_ISDIR(status.st_mode):
                yield _make_file_member(namer.assign_name(path) or "_", Path(entry.path), status)
            elif not filenames.is_ignored_directory(entry.name):
                namer.assign_name(path + "/")  # now, while the entries are in order
                pending.append((path + "/", entry.path))


def _is_link(status: os.stat_result) -> bool:
    junction = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT, which `stat` has on Windows only
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == junction


def _make_file_member(name: str, path: Path, status: os.stat_result) -> Member:
    if not stat.S_ISREG(status.st_mode):
        return _make_unreadable_member(name, "it is not an ordinary file")
    return Member(name, status.st_size, path.read_bytes)


def _list_zip_members(archive: zipfile.ZipFile, prefix: str = "") -> list[Member]:
    lock = threading.Lock()
    entries = {name: info for name, info in name_zip_entries(archive).items() if name[-1] != "/"}
    marked_directories = {match[1] for name in entries if (match := _ENVIRONMENT.match(name))}
    environments = marked_directories - {
        filenames.get_directory(name) for name in entries if filenames.is_code(name)
    }
    return [
        Member(prefix + name, info.file_size, partial(_read_zip_entry, archive, info, lock))
        for name, info in sorted(entries.items())
        if not _is_in_ignored_directory(name, environments)
    ]


def _is_in_ignored_directory(name: str, environments: set[str]) -> bool:
    """Whether the file `name` is below one of `environments` or a tool's directory."""
    components = name.split("/", limits.MAX_DIRECTORY_DEPTH)[:-1]
    return any(map(filenames.is_ignored_directory, components)) or (
        bool(environments)
        and any("/".join(components[: end + 1]) in environments for end in range(len(components)))
    )


def _read_zip_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, lock: threading.Lock) -> bytes:
    if stat.S_ISLNK(info.external_attr >> 16):
        raise OSError(_LINK_REASON)
    if info.flag_bits & 1:
        raise OSError("it is locked with a password")
    # zipfile cannot bound what the other methods expand to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError("its zip uses an unusual kind of compression")
    try:
        with lock, archive.open(info) as stream:
            return stream.read(info.file_size)
    except _ZIP_ERRORS as error:
        raise OSError("its zip is damaged") from error


def _make_unreadable_member(name: str, reason: str) -> Member:
    def read() -> bytes:
        raise OSError(reason)

    return Member(name, 0, read)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _get_name(member: Member) -> str:
    return member.name


def _describe_error(error: OSError) -> str:
    return error.strerror.lower() if error.strerror else str(error)
