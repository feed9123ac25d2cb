"""Opening a directory or zip of submissions: detecting its LMS, and accounting for every file."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from grader.assignment.records import Exercise
from grader.errors import UsageError, format_suggestion
from grader.lms.adapter import AttributedFile, Listing, LmsAdapter
from grader.lms.attempts import Attempt, group_attempts
from grader.lms.plain_layout import get_top_level_entry, parse_plain_download
from grader.lms.records import LMS_RECORD_REASON, PLAIN_ORIGIN, FileStatus, Student
from grader.lms.registry import iterate_adapters
from grader.submission.files.filenames import is_code, is_ignored, normalise_stem
from grader.submission.files.upload import Member, list_members, list_zip_paths, read_path

_MAX_WRAPPER_DEPTH = 4  # directories that a zip may add above the students
_IGNORED_REASON = "it is a hidden file, or was made by an editor or the operating system"
_UNMATCHED_REASON = (
    "it is not named like the other files of this download, so its student is unknown"
)


class Download(Struct, frozen=True):
    source: str  # its absolute path
    origin: str  # the name of its adapter, or PLAIN_ORIGIN
    attempts: list[Attempt]  # a team's attempt is listed once
    unmatched_files: list[FileStatus]  # those that belong to no student


class _Layout(Struct, frozen=True):
    adapter: LmsAdapter | None  # None for a plain download
    root: str  # the directory that holds the students, with a trailing slash; or empty
    files: list[AttributedFile]


@contextmanager
def open_download(
    path: Path, exercise: Exercise, output_directory: Path | None = None
) -> Iterator[Download]:
    """Parse the submissions for `exercise` at `path`, except anything in `output_directory`."""
    if not path.exists():
        siblings = os.listdir(path.parent) if path.parent.is_dir() else []
        hint = format_suggestion(path.name, siblings)
        raise UsageError(f"There is no directory or zip at {path}.{hint}")
    if not path.is_dir() and is_code(path.name):
        raise UsageError(
            f"{path} is one file. Give the directory or zip that holds the submissions."
        )
    with list_members(path) as members:
        if output_directory and output_directory.resolve().is_relative_to(path.resolve()):
            relative_path = output_directory.resolve().relative_to(path.resolve())
            prefix = _normalise_path(relative_path.as_posix()) + "/"
            members = [member for member in members if not member.name.startswith(prefix)]
        download = _parse_download(path, members, exercise, output_directory)
        if not download.attempts:
            raise UsageError(f"{path} holds no submissions.")
        yield download


def _parse_download(
    path: Path, members: list[Member], exercise: Exercise, output_directory: Path | None
) -> Download:
    listing = [(member.name, member) for member in members if not _is_ignored(member.name)]
    layout = _detect_layout(listing, path, exercise)
    adapter = layout.adapter
    attributed_names = {file.member.name for file in layout.files}
    unmatched_files = [
        FileStatus(member.name, "ignored", _IGNORED_REASON)
        if _is_ignored(member.name)
        else FileStatus(member.name, "skipped", _UNMATCHED_REASON)
        for member in members
        if member.name not in attributed_names
    ]
    unmatched_files += [
        FileStatus(file.member.name, "ignored", LMS_RECORD_REASON)
        for file in layout.files
        if not file.students
    ]
    attempts = group_attempts(
        layout.files, flag_similar_ids=not (adapter and adapter.has_internal_ids)
    )
    if not adapter:
        student_ids = {attempt.students[0].id for attempt in attempts}
        attempts += [
            Attempt((Student(name),), ())
            for name in _list_empty_directories(path, layout.root, student_ids, output_directory)
        ]
    origin = adapter.name if adapter else PLAIN_ORIGIN
    return Download(_normalise_path(str(path.resolve())), origin, attempts, unmatched_files)


def _is_ignored(name: str) -> bool:
    return is_ignored(name) or name.startswith(".")


def _detect_layout(listing: Listing, download_path: Path, exercise: Exercise) -> _Layout:
    """Try every adapter on `listing`, then on the contents of its only directory, and so on."""
    root, plain_root, plain_listing = "", "", listing
    for _ in range(_MAX_WRAPPER_DEPTH):
        entries = _list_submission_entries(listing)
        for adapter in iterate_adapters():
            files = adapter.parse_download(listing)
            attributed_names = {file.member.name for file in files}
            matched_entries = {
                get_top_level_entry(path)
                for path, member in listing
                if member.name in attributed_names
            }
            margin = len(matched_entries) - len(entries - matched_entries)
            if files and margin >= int(adapter.has_ambiguous_filenames):
                return _Layout(adapter, root, files)
        if len(entries) != 1 or not (directory := entries.pop()).endswith("/"):
            break
        listing = [
            (path.removeprefix(directory), member)
            for path, member in listing
            if path.startswith(directory)
        ]
        if root == plain_root and _is_wrapper(directory, listing, download_path, exercise):
            plain_root, plain_listing = root + directory, listing
        root += directory
    return _Layout(None, plain_root, parse_plain_download(plain_listing))


def _list_submission_entries(listing: Listing) -> set[str]:
    """Return the top-level entries of `listing` that can hold code."""
    return {
        get_top_level_entry(path)
        for path, _ in listing
        if "/" in path or is_code(path) or path.lower().endswith(".zip")
    }


def _is_wrapper(directory: str, listing: Listing, download_path: Path, exercise: Exercise) -> bool:
    """Whether a download's only `directory`, which holds `listing`, is a class or one student."""
    if "submissions" in directory.lower():
        return True
    titles = {
        normalise_stem(name) for name in (exercise.name, *(part.name for part in exercise.parts))
    }
    entries = _list_submission_entries(listing)
    if download_path.is_dir() or any(
        normalise_stem(entry.rstrip("/")) in titles for entry in entries
    ):
        return False
    return len(entries) > 1 or directory == download_path.stem + "/"


def _list_empty_directories(
    path: Path, root: str, student_ids: set[str], output_directory: Path | None
) -> list[str]:
    """Return the directories in `root` of `path` that hold no files and are not `student_ids`."""
    if path.is_dir():
        names = [
            _normalise_path(entry.name)
            for entry in ((path / root).iterdir() if (path / root).is_dir() else ())
            if _normalise_path(entry.name) not in student_ids
            if entry.is_dir() and not read_path(entry).files
            if not (output_directory and output_directory.resolve().is_relative_to(entry.resolve()))
        ]
    else:
        paths = [name[len(root) :] for name in list_zip_paths(path) if name.startswith(root)]
        directories = {get_top_level_entry(name) for name in paths if "/" in name}
        directories -= {
            get_top_level_entry(name) for name in paths if name[-1:] != "/" and not is_ignored(name)
        }
        names = [name[:-1] for name in directories]
    return sorted(
        name for name in set(names) - student_ids if name and not _is_ignored(name + "/x")
    )


def _normalise_path(path: str) -> str:
    text = path.encode(errors="surrogateescape").decode(errors="replace")
    return unicodedata.normalize("NFC", text)
