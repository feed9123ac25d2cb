"""Reads a local submission and its dependencies, ignoring unrelated files in its directory."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from grader.submission.files.documents import read_document
from grader.submission.files.filenames import is_code
from grader.submission.files.upload import Member, list_members, read_members, read_path
from grader.submission.limits import LimitExceeded
from grader.submission.records import File, Upload

# Captures the modules of an import statement or a %run magic.
_IMPORT_PATTERN = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+\.[ \t]+import|import|from|%run)[ \t]+([\w., \t]+)", re.MULTILINE
)
_RUN_NOTEBOOK_PATTERN = re.compile(r"%run[ \t]+(\w+\.ipynb)")
_QUOTED_FILENAME_PATTERN = re.compile(r"""["'](?:\./)?(\w[\w ./-]{0,200}\.\w{1,8})["']""")


def read_submission(path: Path) -> Upload:
    upload = read_path(path)
    if path.is_file() and is_code(path.name) and upload.files:
        return read_with_dependencies(upload.files[0], path.parent)
    return upload


def read_with_dependencies(file: File, directory: Path) -> Upload:
    """Return `file` with the modules and data files in `directory` that it refers to."""
    members = [Member(file.name, len(file.data), lambda: file.data)]
    seen_names = {file.name}
    for member in members:
        for dependency in _find_dependencies(_extract_code(member), directory):
            if dependency.name not in seen_names:
                seen_names.add(dependency.name)
                members.append(Member(dependency.name, dependency.size, cache(dependency.read)))
    return read_members(members)


def _extract_code(member: Member) -> str:
    if is_code(member.name):
        with suppress(OSError, LimitExceeded):  # the loader reports these errors
            document = read_document(File(member.name, member.read()))
            return "\n".join(source.text for source in document.code)
    return ""


def _find_dependencies(code: str, directory: Path) -> Iterator[Member]:
    module_lists = (line.partition(" import")[0] for line in _IMPORT_PATTERN.findall(code))
    modules = {name for line in module_lists for name in re.findall(r"(?:^|,)[ .]*(\w+)", line)}
    modules -= {"grader"}  # a notebook imports it, and may be saved in a checkout of it
    names = [f"{module}.py" for module in modules] + _RUN_NOTEBOOK_PATTERN.findall(code)
    names += [
        name
        for name in _QUOTED_FILENAME_PATTERN.findall(code)
        if not (is_code(name) or ".." in name or name.lower().endswith(".zip"))
    ]
    for name in sorted(names):
        if os.path.isfile(file := directory / name):
            yield Member(name, file.stat().st_size, file.read_bytes)
    for package in sorted(modules):
        if os.path.isdir(directory / package) and not os.path.isfile(directory / f"{package}.py"):
            with list_members(directory / package) as package_members:
                code_files = (member for member in package_members if is_code(member.name))
                yield from (
                    Member(f"{package}/{member.name}", member.size, member.read)
                    for member in code_files
                )
